// The numbers beside a grid, as the editor behind puzz.link places them in links and files.
#pragma once

#include "read/spelling/board_builder.hpp"

namespace gridsieve {

// The columns' come first, and each line has its places from the grid outwards. A Nonogram's line
// has one for each run that it has room for.
class OuterClues {
 public:
  static constexpr int empty = -1;

  // It has no places in a kind without such numbers.
  OuterClues(Kind kind, Size size);
  // Throws CannotHold if a line has too many runs.
  OuterClues(Kind kind, const Board& puzzle);

  // The rows above the grid, and the columns left of it.
  [[nodiscard]] Size margin() const { return margin_; }
  [[nodiscard]] std::span<int> places() {
    return std::span(places_).first(start_of(0, size_.rows));
  }
  // Of a cell with one coordinate below 0.
  int& operator[](Cell cell) {
    return places_[cell.row < 0 ? start_of(1, cell.column) - 1 - cell.row
                                : start_of(0, cell.row) - 1 - cell.column];
  }

  // After the cells.
  bool add_to(BoardBuilder& builder) const;

 private:
  [[nodiscard]] int start_of(int part, int line) const {
    return part == 1 ? line * margin_.rows : size_.columns * margin_.rows + line * margin_.columns;
  }

  Size size_;
  Size margin_;
  std::array<int, max_side * max_side> places_;
};

}  // namespace gridsieve
