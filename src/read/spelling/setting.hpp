// An option of reading or writing, with its value. Readers speak of options only through this.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>
#include "core/board/kind.hpp"

namespace gridsieve {

struct Setting {
  enum Option : std::uint8_t {
    // About cells.
    kind,
    symbols,
    words,
    in_play,
    // About the layout.
    format,
    size,
    allow_odd,
    origin,
    records,
    where,
    puzzle_field,
    solution_field,
    // Choices that no trial could make for the user, so these are never proposed.
    field,
    id_field,
    stars,
    rows_first,
    only
  };
  Option option;
  std::variant<std::monostate, Kind, Size, std::string> value;

  friend bool operator==(const Setting&, const Setting&) = default;
};

// Options that might make an input readable.
using Remedy = std::vector<Setting>;

// Marked as an option of a message. The fields of references have options of their own.
std::string in_message(const Setting& setting, bool is_for_references = false);

}  // namespace gridsieve
