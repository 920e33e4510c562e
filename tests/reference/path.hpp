#pragma once

#include "reference/cells.hpp"

namespace reference {

// Cell by cell: a one is reached if the cell above it or to its left is.
inline bool has_path(const Cells& cells) {
  char reached[64] = {1};
  for (const std::string& row : cells) {
    for (std::size_t c = 0; c < row.size(); ++c) {
      reached[c] =
          static_cast<char>(int{row[c] == '1'} & (reached[c] | (c > 0 ? reached[c - 1] : 0)));
    }
  }
  return reached[cells[0].size() - 1] != 0;
}

}  // namespace reference
