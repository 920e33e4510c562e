#pragma once

#include "formats/array/numbers.hpp"
#include "formats/fast/tile.hpp"
#include "records/records.hpp"

namespace gridsieve {

// The fast path for arrays. It packs many grids at once, from a byte for each cell.
class ArrayPacker {
 public:
  // The arrays have the axes count, rows and columns. It takes those of the same size and type.
  ArrayPacker(const NumberArray& grids, const NumberArray* solutions, const ReadOptions& options);

  // Brings the records that `take` will look at. `readable` is how many bytes can be read at the
  // start of the grids; with enough of them, an array of bytes is not copied.
  void load(const NumberArray& grids, const NumberArray* solutions, std::size_t readable);

  // Adds the records from `first` on that fit and are of one form, and returns how many those are.
  // `location` is that of the first.
  std::size_t take(std::size_t first, Location location, Records& records) const;

 private:
  Shape shape_;
  std::vector<std::pair<Form, Tile>> tiles_;  // none if the general reader must read them all
  Narrower narrower_;
  Buffer pairs_;
  std::string_view cells_;
};

}  // namespace gridsieve
