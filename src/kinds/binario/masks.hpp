// The row masks of many puzzles of one size, in the type that `with_line_type` gives.
#pragma once

#include <vector>

#include "core/board/board.hpp"
#include "core/board/by_width.hpp"
#include "gridsieve/binario_solver.hpp"
#include "kinds/binario/sliced/kernels.hpp"

namespace gridsieve::binario {

class PuzzleMasks {
 public:
  explicit PuzzleMasks(Size size) : size_(size) {}

  void resize(std::size_t count) {
    with_line_type(size_, [&]<class Line>(Line) {
      for (auto* plane : {&givens_, &ones_}) plane->template of<Line>().resize(count * size_.rows);
    });
  }

  // Sets the puzzles from `place` on. Bits of `ones` at blanks are dropped.
  template <class Row>
  void set(std::size_t place, std::span<const Row> givens, std::span<const Row> ones) {
    with_line_type(size_, [&]<class Line>(Line) {
      Line* const own_givens = &givens_.of<Line>()[place * size_.rows];
      Line* const own_ones = &ones_.of<Line>()[place * size_.rows];
      for (std::size_t i = 0; i < givens.size(); ++i) {
        own_givens[i] = static_cast<Line>(givens[i]);
        own_ones[i] = static_cast<Line>(givens[i] & ones[i]);
      }
    });
  }

  void get(std::size_t place, Puzzle& puzzle) const {
    puzzle.size = size_;
    with_line_type(size_, [&]<class Line>(Line) {
      std::copy_n(&givens_.of<Line>()[place * size_.rows], size_.rows, puzzle.givens.begin());
      std::copy_n(&ones_.of<Line>()[place * size_.rows], size_.rows, puzzle.ones.begin());
    });
  }

  [[nodiscard]] RowMasks<void> view() {
    return with_line_type(size_, [&]<class Line>(Line) {
      return RowMasks<void>{givens_.of<Line>().data(), ones_.of<Line>().data()};
    });
  }

 private:
  template <class Line>
  using Plane = std::vector<Line>;

  Size size_;
  ByWidth<Plane> givens_;
  ByWidth<Plane> ones_;
};

}  // namespace gridsieve::binario
