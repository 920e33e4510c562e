// A puzzle as its rules see it: a list of layers, which may lie in a board or in a batch.
#pragma once

#include <cstdint>

#include "gridsieve/size.hpp"

namespace gridsieve::marking {

// The row masks of one board, of the type that `with_line_type` gives. A whole plane's bytes may be
// read from there, whatever the board's height.
using RowMasks = const void*;

enum Axis : std::uint8_t { rows, columns };
inline constexpr Axis axes[]{rows, columns};

enum LayerName : std::uint8_t {
  // In cells. Trees are walls. A wall without a number is `solid`, and so is a hole among regions.
  walls,
  labels,
  regions,
  // One number.
  stars,
  // Beside lines. That of the columns follows that of the rows.
  row_counts,
  column_counts,
  row_sums,
  column_sums,
  row_runs,
  column_runs,
  layer_count
};

struct Layer {
  // In cells, the RowMasks of those that have a number. Beside lines, 64 bits for each line, with a
  // low one set for each of its numbers.
  const void* places;
  const std::uint16_t* numbers;  // in reading order
  int count;
};

// Only the layers that its rules ask for need be set.
struct Clues {
  Size size;
  Layer layers[layer_count];

  [[gnu::always_inline]] const Layer& operator[](LayerName name) const { return layers[name]; }
  [[nodiscard, gnu::always_inline]] const Layer& beside(LayerName of_rows, Axis axis) const {
    return layers[int{of_rows} + int{axis}];
  }
  [[nodiscard, gnu::always_inline]] int star_count() const { return layers[stars].numbers[0]; }
  [[nodiscard, gnu::always_inline]] int count_of(Axis axis) const {
    return axis == rows ? size.rows : size.columns;
  }
  [[nodiscard, gnu::always_inline]] int length_of(Axis axis) const {
    return axis == rows ? size.columns : size.rows;
  }
};

// The numbers beside one line.
struct LineClue {
  const std::uint16_t* numbers;
  int count;
};

// Calls `use(line, clue)` for each line.
template <class Use>
void for_each_line(const Clues& clues, LayerName of_rows, Axis axis, Use use) {
  const Layer& layer = clues.beside(of_rows, axis);
  const std::uint16_t* numbers = layer.numbers;
  for (int line = 0; line < clues.count_of(axis); ++line) {
    const int count = __builtin_popcountll(static_cast<const std::uint64_t*>(layer.places)[line]);
    use(line, LineClue{numbers, count});
    numbers += count;
  }
}

}  // namespace gridsieve::marking
