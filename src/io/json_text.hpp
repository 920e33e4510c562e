// Where JSON's strings and escapes end, which simdjson does not tell.
#pragma once

#include "io/text.hpp"

namespace gridsieve {

// The offset of the quote that closes the one at `open`, or of the end. In JSON that is itself in a
// string, `depth` is 1, and each of the two stands behind a backslash.
inline std::size_t end_of_string(std::string_view text, std::size_t open, int depth = 0) {
  const std::size_t own = (std::size_t{1} << depth) - 1;
  for (std::size_t quote = open; (quote = text.find(text[open], quote + 1)) != npos;) {
    const std::size_t backslashes = quote - 1 - text.find_last_not_of('\\', quote - 1);
    if (backslashes % (2 * own + 2) == own) return quote;
  }
  return text.size();
}

inline std::optional<unsigned> code_unit_at(std::string_view text) {
  return text.size() >= 6 && text.starts_with("\\u") ? parse_number<unsigned>(text.substr(2, 4), 16)
                                                     : std::nullopt;
}

// Of the escape that starts the text, or 0 if JSON does not allow it.
inline std::size_t escape_length(std::string_view text) {
  if (text.size() >= 2 && contains("\"\\/bfnrt", text[1])) return 2;
  const std::optional<unsigned> unit = code_unit_at(text);
  if (!unit) return 0;
  if (*unit < 0xD800 || *unit > 0xDFFF) return 6;
  const unsigned low = code_unit_at(text.substr(6)).value_or(0);
  return *unit < 0xDC00 && low >= 0xDC00 && low <= 0xDFFF ? 12 : 0;
}

}  // namespace gridsieve
