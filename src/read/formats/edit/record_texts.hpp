// The parts of a record's bytes in which a grid may be written.
#pragma once

#include "read/formats/edit/literals.hpp"
#include "read/formats/reader.hpp"

namespace gridsieve {

struct RecordText {
  std::string_view path;  // of its field; empty if it is none
  const Unquoted& within;
  std::string_view text;  // in the text of that
  // Of a list or an object. Null for text, which comes without its quotes.
  const std::vector<LiteralItem>* items = nullptr;
};

// Calls `use` for each field or line, and then for each value within it, until that returns true.
bool any_text_of(std::string_view record, const Reader& reader,
                 const std::function<bool(const RecordText&)>& use);

}  // namespace gridsieve
