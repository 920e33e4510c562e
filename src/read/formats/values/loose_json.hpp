// JSON as Python writes it, and the literals that Python and NumPy print.
#pragma once

#include <simdjson.h>
#include <string>
#include <string_view>

namespace gridsieve {

// Whether the text starts like an object or a list, in any of those spellings.
bool may_hold_json(std::string_view text);

// The same values in strict JSON. NaN and None become null. An infinity, or a number that is too
// large, becomes a string. Half a surrogate pair becomes U+FFFD. What is damaged stays damaged.
std::string as_strict_json(std::string_view text);

// The start of a document, up to its last comma, with its brackets closed.
std::string closed_json(std::string_view start);

// A document with its long lists cut to their first items. Nothing if it is not JSON.
std::string abridged_json(std::string_view text);

struct ParsedJson {
  simdjson::dom::element value;
  simdjson::error_code error;  // of the text as it was
  bool was_loose = false;
};

// Tries the text as it is first. If it `is_padded`, simdjson may read past its end.
ParsedJson parse_json(simdjson::dom::parser& parser, std::string_view text, bool is_padded = false);

}  // namespace gridsieve
