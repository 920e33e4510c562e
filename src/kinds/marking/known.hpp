// What the rules force before any guess, as row masks.
#pragma once

#include "kinds/marking/clues.hpp"

namespace gridsieve::marking {

// A set of cells. It has an empty row above the board and one below, so no loop tests for the rim.
class Plane {
 public:
  Plane() = default;
  Plane(const std::uint64_t* rows, int height) { std::copy_n(rows, height, &rows_[1]); }

  std::uint64_t& operator[](int r) { return rows_[r + 1]; }
  std::uint64_t operator[](int r) const { return rows_[r + 1]; }

  // The cells of the row that have one of the set on their left, on their right, above and below.
  [[nodiscard]] std::array<std::uint64_t, 4> beside(int r) const {
    return {rows_[r + 1] << 1, rows_[r + 1] >> 1, rows_[r], rows_[r + 2]};
  }
  [[nodiscard]] Lines lines() const {
    Lines lines;
    std::copy_n(&rows_[1], lines.size(), lines.begin());
    return lines;
  }
  [[nodiscard]] Plane transposed(Size size) const {
    return {gridsieve::transposed(lines(), size).data(), size.columns};
  }

 private:
  std::array<std::uint64_t, max_side + 2> rows_{};
};

// The cells that are in at least one of some sets, and in at least two.
struct Overlap {
  Overlap() = default;
  explicit Overlap(const std::array<std::uint64_t, 4>& sets) {
    for (const std::uint64_t cells : sets) add(cells);
  }
  void add(std::uint64_t cells) {
    twice |= once & cells;
    once |= cells;
  }

  std::uint64_t once = 0;
  std::uint64_t twice = 0;
};

// A cell is decided only once. So a contradiction shows as a broken rule, and not here.
struct Known {
  explicit Known(Size of) : size(of) {
    for (int r = 0; r < size.rows; ++r) possible[r] = low_bits(size.columns);
  }

  [[nodiscard]] std::uint64_t open(int r) const { return possible[r] & ~marked[r]; }
  [[nodiscard]] bool is_complete() const {
    std::uint64_t left = 0;
    for (int r = 0; r < size.rows; ++r) left |= open(r);
    return left == 0;
  }

  void mark(int r, std::uint64_t cells) {
    changes |= cells & open(r);
    marked[r] |= cells & open(r);
  }
  void clear(int r, std::uint64_t cells) {
    changes |= cells & open(r);
    possible[r] ^= cells & open(r);
  }
  // Of any two `choices` beside one of the cells, one has a mark. The corner between them has none.
  void clear_corners_between(int r, std::uint64_t cells, const Plane& choices) {
    const auto [left, right, above, below] = choices.beside(r);
    clear(r - 1, (cells & above & left) >> 1 | (cells & above & right) << 1);
    clear(r + 1, (cells & below & left) >> 1 | (cells & below & right) << 1);
  }

  void transpose() {
    marked = marked.transposed(size);
    possible = possible.transposed(size);
    std::swap(size.rows, size.columns);
  }

  Size size;
  Plane marked;
  Plane possible;             // the marked cells and the open ones
  std::uint64_t changes = 0;  // the columns in which a cell has been decided
};

}  // namespace gridsieve::marking
