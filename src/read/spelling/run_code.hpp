// Spellings that leave out the blanks: a byte is one cell, with some blanks before or behind it.
#pragma once

#include <array>
#include <cstdint>

#include "core/board/cell_table.hpp"
#include "gridsieve/size.hpp"

namespace gridsieve {

struct RunCode {
  struct Step {
    std::uint16_t before;
    std::uint16_t after;  // with the cell itself
  };
  static constexpr Step of_stray{max_side * max_side + 1, 0};  // it ends past every grid

  constexpr RunCode() {
    steps.fill(of_stray);
    table.define('\0', Symbol::blank);
  }

  constexpr void define(char c, CellValue cell, int before = 0, int behind = 0) {
    table.define_clue(c, cell.clue);
    table.define(c, cell.symbol);
    steps[static_cast<std::uint8_t>(c)] = {static_cast<std::uint16_t>(before),
                                           static_cast<std::uint16_t>(1 + behind)};
  }
  // The letters from `first` to z are one blank, two, and so on.
  constexpr void define_gaps(char first) {
    for (char c = first; c <= 'z'; ++c) define(c, {Symbol::blank}, c - first);
  }
  [[nodiscard]] constexpr Step step_of(char c) const { return steps[static_cast<std::uint8_t>(c)]; }
  [[nodiscard]] constexpr bool has(char c) const { return step_of(c).before != of_stray.before; }

  CellTable table;
  std::array<Step, 256> steps{};
  int spare_cells = 0;  // that a text may have past the end of its grid
};

// How far a text was read.
struct RunsRead {
  const char* stop = nullptr;  // a stray byte, or one whose cell is past the end
  int cells = 0;               // with the blanks behind the last
};

}  // namespace gridsieve
