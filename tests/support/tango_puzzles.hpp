// Seeded Tango puzzles of every sort, as the references take them.
#pragma once

#include "kinds/binario/generator.hpp"
#include "reference/tango.hpp"
#include "support/boards.hpp"

namespace gridsieve::tango {

inline std::vector<std::string> pieces_of(std::string_view text, char separator) {
  std::vector<std::string> pieces(1);
  for (const char c : text)
    c == separator ? void(pieces.emplace_back()) : pieces.back().push_back(c);
  return pieces;
}

inline reference::Tango plain_tango(std::string_view line) {
  const std::vector<std::string> pieces = pieces_of(line, ':');
  return {pieces_of(pieces.at(0), '/'), pieces_of(pieces.at(1), '/'), pieces_of(pieces.at(2), '/')};
}

struct Sample {
  reference::Tango puzzle;
  reference::Cells solution;
};

// It keeps about that share of a grid's cells and signs. Then `faults` of either may change.
inline Sample random_sample(Size size, double share, int faults, Random& random) {
  const Lines rows =
      binario::GridMaker(size, {.allow_repeats = true, .allow_odd = true}).grid(random);
  Sample sample{.solution = cells_of(rows, size)};
  auto& [cells, right, down] = sample.puzzle;
  cells = sample.solution;
  right.resize(size.rows);
  down.resize(size.rows - 1);
  const auto sign = [&](char a, char b) {
    return !random.chance(share) ? '.' : a == b ? '=' : 'x';
  };
  for (int r = 0; r < size.rows; ++r) {
    for (int c = 0; c < size.columns; ++c) {
      if (c + 1 < size.columns) right[r] += sign(cells[r][c], cells[r][c + 1]);
      if (r + 1 < size.rows) down[r] += sign(cells[r][c], cells[r + 1][c]);
      if (!random.chance(share)) cells[r][c] = '.';
    }
  }
  for (; faults > 0; --faults) {
    const int which = random.below(4);
    reference::Cells& plane = *std::array{&cells, &sample.solution, &right, &down}[which];
    std::string& row = plane[random.below(static_cast<int>(plane.size()))];
    const char symbol = (which < 2 ? "01" : "=x")[random.below(2)];
    row[random.below(static_cast<int>(row.size()))] = symbol;
  }
  return sample;
}

}  // namespace gridsieve::tango
