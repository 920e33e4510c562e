// Tango's signs. Code that takes a pointer to them is Binario's where that is null.
#pragma once

#include "core/board/board.hpp"
#include "gridsieve/tango.hpp"

namespace gridsieve::binario {

// By axis and line. Bit p is about the cells p and p + 1 of its line.
struct Signs {
  std::array<Lines, 2> known{};
  std::array<Lines, 2> differ{};  // where there is no sign, these bits are ignored

  [[nodiscard]] std::uint64_t equal_in(int axis, int line) const {
    return known[axis][line] & ~differ[axis][line];
  }
  [[nodiscard]] std::uint64_t different_in(int axis, int line) const {
    return known[axis][line] & differ[axis][line];
  }
  [[nodiscard]] bool empty() const { return known == std::array<Lines, 2>{}; }
};

Signs signs_of(const tango::Puzzle& puzzle);
// Of a board that has them as its parts.
Signs signs_of(const Board& board);

// The signs that are known, as row masks: those right of the cells, and those below them.
std::array<tango::Edges, 2> edges_of(const Signs& signs, Size size);
void set_parts(Board& board, const std::array<tango::Edges, 2>& edges);

// Whether no sign is past the edge of the grid.
bool has_room_for_signs(const tango::Puzzle& puzzle);

// The first sign in reading order that two known cells break.
Verdict check_signs(const Lines& known, const Lines& ones, Size size, const Signs& signs);

}  // namespace gridsieve::binario
