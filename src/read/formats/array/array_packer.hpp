// Arrays need no pattern. Their numbers are narrowed to bytes, which are verified and packed in one
// pass.
#pragma once

#include <optional>
#include "read/formats/array/numbers.hpp"
#include "read/records/records.hpp"
#include "read/spelling/read_options.hpp"

namespace gridsieve {

// The fast path for arrays. It packs many grids at once, from a byte for each cell.
class ArrayPacker {
 public:
  explicit ArrayPacker(const ReadOptions& options);

  // Brings the records that `take` will look at. The arrays have the axes count, rows and columns,
  // and the solutions may be null. If `read_slack` bytes behind an array `can_be_read`, and it is
  // of bytes, it is not copied.
  void load(const NumberArray& grids, const NumberArray* solutions, bool can_be_read);

  // Adds the records from `first` on that fit and are of one form, and returns how many those are.
  // `location` is that of the first.
  std::size_t take(std::size_t first, Location location, Records& records) const;

 private:
  // The cells of the grids or of their solutions, as 0, 1 and -1.
  struct Half {
    Narrower narrower;
    const char* cells = nullptr;
    bool may_have_blanks = false;
  };

  void load(const NumberArray& numbers, bool can_be_read, Half& half) const;
  // Behind the `pending` records, which the batch does not count yet. Returns how many belong
  // there, or 0 if any does not fit.
  std::size_t pack(std::size_t first, std::size_t count, Batch& batch, std::size_t pending) const;

  const ReadOptions& options_;
  std::optional<char> zero_, one_, blank_;  // the digits that stand for them
  Size size_;
  std::size_t count_ = 0;  // 0 if the general reader must read them all
  Half grids_;
  Half solutions_;
};

}  // namespace gridsieve
