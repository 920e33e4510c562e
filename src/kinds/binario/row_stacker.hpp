#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/board/board.hpp"
#include "core/board/random.hpp"
#include "gridsieve/binario.hpp"

namespace gridsieve::binario {

// Makes random valid grids up to max_table_length wide by stacking legal rows. The rows that fit
// the cells which the columns force are found by ANDing bitsets.
class RowStacker {
 public:
  RowStacker(Size size, Rules rules);

  // Returns false if it found no grid within its budget.
  bool stack(Random& random, Lines& rows) const;

 private:
  static constexpr int max_words = 32;
  using RowSet = std::array<std::uint64_t, max_words>;  // a bit for each of legal_rows_

  // The columns after some rows.
  struct Level {
    std::array<std::uint16_t, max_side / 2 + 1> with_ones;  // the columns that have so many
    RowSet unused;
  };

  // The place in legal_rows_ of a random row that can follow the first `depth`, or -1.
  int pick(const Lines& rows, int depth, const Level& level, Random& random) const;

  [[nodiscard]] std::size_t rows_without(int colour, int first_column,
                                         std::uint64_t columns) const {
    return ((first_column / 4 * 2 + colour) * 16 + (columns >> first_column & 15)) * words_;
  }

  Size size_;
  Rules rules_;
  std::vector<std::uint16_t> legal_rows_;
  int words_ = 0;
  RowSet all_rows_{};
  // For each four columns and each colour, the rows that have it in none of some of those columns.
  std::vector<std::uint64_t> without_;
  // Bit n of [row][s] is set if a column that has a colour n times, and ends in s of them, can
  // take it again in that row.
  std::array<std::array<std::uint64_t, 2>, max_side> fits_{};
};

}  // namespace gridsieve::binario
