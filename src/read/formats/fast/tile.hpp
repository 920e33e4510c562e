// When eight records in a row differ only in their cells, a tile matches and packs those that
// follow, many at a time.
#pragma once

#include <span>
#include "read/formats/fast/grid_layout.hpp"

namespace gridsieve {

// A record that repeats with nothing but its cells changed. Many such are matched and packed at
// once.
class Tile {
 public:
  struct Placed {
    const GridLayout* layout;
    std::size_t offset;  // in the record
  };

  // Nothing for grids that have clues or must be narrowed. Without `blanks`, none may have one.
  static std::optional<Tile> of(std::string_view record, std::span<const Placed> grids,
                                bool blanks);

  [[nodiscard]] std::size_t length() const { return length_; }

  // How many whole records at the start of `text` fit.
  [[nodiscard]] std::size_t count_fitting(std::string_view text) const;

  // Writes the records at the start of `text` that fit and belong to the batch, as a puzzle without
  // a blank does not. Returns how many those are; the caller commits them.
  std::size_t take(std::string_view text, Batch& batch) const;

 private:
  struct Grid {
    GridLayout layout;
    std::size_t offset;
  };

  // Behind the `pending` records, which the batch does not count yet.
  std::size_t pack(const char* text, std::size_t count, Batch& batch, std::size_t pending) const;

  std::size_t length_ = 0;
  std::size_t period_ = 0;
  bool has_blanks_ = false;
  std::string zeros_, ones_, blanks_;
  std::vector<Grid> grids_;
};

// Learning costs more than reading a record. It is paid for with credit, which records earn:
// quickly on the fast path, and slowly off it, so that a file which changes its ways is still
// learnt.
class Credit {
 public:
  bool spend() {
    if (++credit_ < price) return false;
    credit_ -= price;
    return true;
  }
  void earn(std::size_t records) { credit_ = std::min(credit_ + records * price / 8, most); }

 private:
  static constexpr std::size_t price = 512;
  static constexpr std::size_t most = 128 * price;
  std::size_t credit_ = most;
};

}  // namespace gridsieve
