// The techniques that reason on one line. Each says which of its blanks take which colour. A blank
// that gets both shows that the line cannot be finished.
#pragma once

#include "binario/sheet.hpp"
#include "gridsieve/binario_difficulty.hpp"

namespace gridsieve::binario {

struct Finding {
  Colours cells{};
  int parallel = -1;  // a line that this one must not equal, if that is the reason

  [[nodiscard]] bool is_empty() const { return (cells[0] | cells[1]) == 0; }
  [[nodiscard]] bool is_impossible() const { return (cells[0] & cells[1]) != 0; }
};

// The cells next to two of a colour, and those between two.
constexpr std::uint64_t beside_pairs(std::uint64_t colour) {
  return (colour << 1 & colour << 2) | (colour >> 1 & colour >> 2);
}
constexpr std::uint64_t between_pairs(std::uint64_t colour) { return colour << 1 & colour >> 1; }

inline Finding find_by_count(const Sheet& sheet, LineAt line) {
  const std::uint64_t blanks = sheet.blanks(line);
  return {{sheet.lacks(line, 1) <= 0 ? blanks : 0, sheet.lacks(line, 0) <= 0 ? blanks : 0}};
}

inline Finding find_by_pairs(const Sheet& sheet, LineAt line) {
  const auto [zeros, ones] = sheet.cells(line);
  const std::uint64_t blanks = sheet.blanks(line);
  const Colours forced{(beside_pairs(ones) | between_pairs(ones)) & blanks,
                       (beside_pairs(zeros) | between_pairs(zeros)) & blanks};
  const bool is_last = (forced[0] | forced[1] | (blanks & (blanks - 1))) == 0;
  return is_last ? find_by_count(sheet, line) : Finding{forced};
}

Finding find_by_twin(const Sheet& sheet, LineAt line);
// The cells that are equal in all completions.
Finding find_by_line(const Sheet& sheet, LineAt line);
Finding find_by_repeat(const Sheet& sheet, LineAt line);

// For the rungs up to `repeat`.
inline Finding find_by(Difficulty technique, const Sheet& sheet, LineAt line) {
  switch (technique) {
    case Difficulty::pairs: return find_by_pairs(sheet, line);
    case Difficulty::count: return find_by_count(sheet, line);
    case Difficulty::twin: return sheet.allows_repeats() ? Finding{} : find_by_twin(sheet, line);
    case Difficulty::last_one:
      return std::min(sheet.lacks(line, 0), sheet.lacks(line, 1)) == 1 && sheet.blanks(line) != 0
                 ? find_by_line(sheet, line)
                 : Finding{};
    case Difficulty::line: return find_by_line(sheet, line);
    default: return sheet.allows_repeats() ? Finding{} : find_by_repeat(sheet, line);
  }
}

}  // namespace gridsieve::binario
