// The cells in a row of an answer, whatever their symbols.
#pragma once

#include <string_view>
#include <vector>
#include "io/text.hpp"
#include "spelling/read_options.hpp"

namespace gridsieve {

using Cells = std::vector<std::string_view>;

// Returns false if the text has a word. A row too long for any grid is cut short.
bool split_cells(std::string_view row, const ReadOptions& options, Cells& cells);

inline bool is_barred(std::string_view row) { return contains(row, '|') || contains(row, "│"); }
inline bool is_bullet(std::string_view cell) { return cell == "-" || cell == "*" || cell == "•"; }

// Whether the cells are 0, 1, 2 or 1, 2, 3 or a, b, c, and so on.
template <class CellAt>
bool are_counting(std::size_t count, CellAt cell_at) {
  const auto number_at = [&](std::size_t index) {
    const std::string_view cell = cell_at(index);
    if (cell.size() == 1 && is_letter(cell[0])) return to_lower(cell[0]) - 'a' + 1;
    return parse_number(cell.substr(0, cell.find('.'))).value_or(-1);
  };
  const int first = count > 1 ? number_at(0) : -1;
  for (std::size_t index = 1; index < count && first >= 0; ++index) {
    if (number_at(index) != first + static_cast<int>(index)) return false;
  }
  return first == 0 || first == 1;
}

}  // namespace gridsieve
