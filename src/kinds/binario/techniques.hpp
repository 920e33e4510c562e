// The techniques that reason on one line. Each says which of its blanks take which colour. A blank
// that gets both shows that the line cannot be finished.
#pragma once

#include <algorithm>

#include "core/simd/scalar_lanes.hpp"
#include "kinds/binario/line_techniques.hpp"
#include "kinds/binario/sheet.hpp"

namespace gridsieve::binario {

struct Finding {
  Colours cells{};
  int parallel = -1;  // a line that this one must not equal, if that is the reason

  [[nodiscard]] bool is_empty() const { return (cells[0] | cells[1]) == 0; }
  [[nodiscard]] bool is_impossible() const { return (cells[0] & cells[1]) != 0; }
};

using OneLine = LineTechniques<simd::ScalarLanes<std::uint64_t>>;

inline OneLine::Line line_of(const Sheet& sheet, LineAt line) {
  // A guess can give a line too many of a colour.
  const auto lacks = [&](int colour) {
    return static_cast<std::uint64_t>(std::max(sheet.lacks(line, colour), 0));
  };
  OneLine::Line found{
      {sheet.cells(line)[0], sheet.cells(line)[1]}, sheet.blanks(line), {lacks(0), lacks(1)}};
  if (const Signs* signs = sheet.signs())
    found.signs = {signs->equal_in(line.axis, line.index),
                   signs->different_in(line.axis, line.index)};
  return found;
}

inline Finding find_by_count(const Sheet& sheet, LineAt line) {
  const auto [zeros, ones] = OneLine::by_count(line_of(sheet, line));
  return {{zeros, ones}};
}

inline Finding find_by_pairs(const Sheet& sheet, LineAt line) {
  const auto [zeros, ones] = OneLine::by_pairs(line_of(sheet, line));
  return {{zeros, ones}};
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
      return OneLine::last_one_blanks(line_of(sheet, line)) != 0 ? find_by_line(sheet, line)
                                                                 : Finding{};
    case Difficulty::line: return find_by_line(sheet, line);
    default: return sheet.allows_repeats() ? Finding{} : find_by_repeat(sheet, line);
  }
}

}  // namespace gridsieve::binario
