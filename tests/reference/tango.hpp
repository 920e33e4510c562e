// The Tango rules with strings.
#pragma once

#include "reference/binario.hpp"

namespace reference {

// Each sign is '=', 'x' or '.'.
struct Tango {
  Cells cells, right, down;

  [[nodiscard]] std::string line() const {
    return join(cells, "/") + ":" + join(right, "/") + ":" + join(down, "/");
  }
  [[nodiscard]] Tango transposed() const {
    return {transpose(cells), transpose(down), transpose(right)};
  }
  [[nodiscard]] Tango flipped() const {
    return {{cells.rbegin(), cells.rend()},
            {right.rbegin(), right.rend()},
            {down.rbegin(), down.rend()}};
  }
};

inline bool breaks(char sign, char a, char b) {
  return sign != '.' && a != '.' && b != '.' && (a == b) != (sign == '=');
}

// The verdict line of a grid, or of a puzzle's givens.
inline std::string tango_verdict(const Tango& puzzle) {
  const auto& [cells, right, down] = puzzle;
  std::string by_lines = binario_verdict(cells, true);
  if (by_lines != "valid") return by_lines;
  for (std::size_t r = 0; r < cells.size(); ++r) {
    for (std::size_t c = 0; c < cells[r].size(); ++c) {
      if ((c + 1 < cells[r].size() && breaks(right[r][c], cells[r][c], cells[r][c + 1])) ||
          (r + 1 < cells.size() && breaks(down[r][c], cells[r][c], cells[r + 1][c])))
        return "invalid sign cell " + std::to_string(r) + " " + std::to_string(c);
    }
  }
  return "valid";
}

inline std::string tango_verdict(const Tango& puzzle, const Cells& solution) {
  std::string by_rules = tango_verdict({solution, puzzle.right, puzzle.down});
  for (std::size_t r = 0; r < solution.size() && by_rules == "valid"; ++r) {
    for (std::size_t c = 0; c < solution[r].size(); ++c) {
      if (breaks('=', puzzle.cells[r][c], solution[r][c]))
        return "invalid given cell " + std::to_string(r) + " " + std::to_string(c);
    }
  }
  return by_rules;
}

}  // namespace reference
