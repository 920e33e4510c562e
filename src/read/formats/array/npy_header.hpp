// The header of a NumPy array file.
#pragma once

#include <string>

#include "gridsieve/size.hpp"
#include "read/formats/array/numbers.hpp"
#include "read/spelling/read_options.hpp"
#include "system/io/lookahead.hpp"

namespace gridsieve {

struct NpyHeader {
  std::string type = "|i1";  // byte order, then i, u, b or f, then the bytes of an item
  std::uint64_t count = 0;
  Size size;
  enum class Axes { count_rows_columns, rows_columns, count_cells } axes = Axes::count_rows_columns;

  [[nodiscard]] NumberType number_type() const { return NumberType::named(type); }
  [[nodiscard]] std::size_t record_bytes() const { return number_type().bytes * size.cells(); }

  // Always of the same length.
  [[nodiscard]] std::string to_bytes() const;
};

// Reads the header off the stream. Throws Failure for an array that does not hold grids.
// With two axes it holds one grid, unless each row has the cells of a grid of the size that is
// asked for, or the array cannot be one grid and each row is a square.
NpyHeader read_npy_header(Lookahead& stream, const ReadOptions& options);

}  // namespace gridsieve
