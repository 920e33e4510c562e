// Finds the layout of the grid in a hole. Part of the walk; see walk.hpp.
#pragma once

#include <cstring>
#include "formats/fast/graph.hpp"

namespace gridsieve {
namespace {

struct Grid {
  const LayoutNode* layout;
  const char* cells;  // in the text, or narrowed
  Fit fit;
};

inline BatchPlace& with_room(const Walk& walk, std::uint32_t place, std::uint32_t records) {
  BatchPlace& to = walk.places[place];
  if (to.room - to.count < records) walk.host->make_room(place, records);
  return to;
}

template <bool HasNumbers>
class GridMatcher {
 public:
  explicit GridMatcher(const Walk& walk) : walk_(walk), end_(walk.end) {}

  static Fit match(const LayoutNode& layout, const char* cells) {
    return HasNumbers ? match_clues(layout.bytes, cells) : match_colours(layout.bytes, cells);
  }

  // `other` is the layout of the record's other grid, if that has come.
  const char* match_grid(const GridHole& hole, const char* at, const LayoutNode* other, int number,
                         Grid& grid) const {
    const LayoutNode* guess = other != nullptr ? hole.by_size[other->size_number] : nullptr;
    if (guess != nullptr && fits(*guess, at, grid)) return at + guess->bytes.length;
    for (const Spelling* spelling = hole.first; spelling != nullptr; spelling = spelling->other) {
      const char* after = spelling->wide.length > 0
                              ? match_wide(*spelling, at, end_ - at, walk_.narrowed[number], grid)
                              : match_narrow(*spelling, at, grid);
      if (after != nullptr) return after;
    }
    grid.layout = nullptr;
    return nullptr;
  }

  // A grid of nothing but clues is numbers alone, which could be read as `classic`.
  static bool is_all_clues(const Grid& grid) {
    return HasNumbers && grid.fit == Fit::unfinished &&
           std::memchr(grid.cells, grid.layout->blank, grid.layout->bytes.length) == nullptr;
  }

 private:
  bool fits(const LayoutNode& layout, const char* at, Grid& grid) const {
    if (layout.bytes.length > static_cast<std::size_t>(end_ - at)) return false;
    grid = {&layout, at, match(layout, at)};
    return grid.fit != Fit::no;
  }

  [[gnu::noinline]] static const char* match_wide(const Spelling& spelling, const char* at,
                                                  std::size_t left, char* cells, Grid& grid) {
    const std::size_t most = std::size_t{spelling.stop_offsets} * spelling.wide.length;
    const std::size_t reach = left < most ? left : most;
    const std::size_t stop = find(at + spelling.search_from, at + reach, spelling.stop) - at;
    if (stop >= reach) return nullptr;
    std::size_t narrowed = narrow(at, stop + 1, spelling.wide, cells, spelling.stop_offsets + 1);
    if (narrowed > spelling.stop_offsets) return nullptr;
    for (const LayoutNode* layout = spelling.by_stop_offset[narrowed - 1]; layout != nullptr;
         layout = layout->shorter) {
      const std::size_t length = layout->bytes.length;
      if (narrowed < length) narrowed = narrow(at, left, spelling.wide, cells, length);
      if (narrowed < length) continue;
      grid = {layout, cells, match(*layout, cells)};
      if (grid.fit == Fit::no) continue;
      const std::size_t wide_length =
          length + (spelling.wide.length - 1) * count_narrowed(cells, length);
      return wide_length <= left ? at + wide_length : nullptr;
    }
    return nullptr;
  }

  const char* match_narrow(const Spelling& spelling, const char* at, Grid& grid) const {
    const std::size_t left = end_ - at;
    const std::size_t reach = left < spelling.stop_offsets ? left : spelling.stop_offsets;
    const std::size_t stop = find(at + spelling.search_from, at + reach, spelling.stop) - at;
    for (const LayoutNode* layout = stop < reach ? spelling.by_stop_offset[stop] : nullptr;
         layout != nullptr; layout = layout->shorter) {
      if (fits(*layout, at, grid)) return at + layout->bytes.length;
    }
    return nullptr;
  }

  const Walk& walk_;
  const char* const end_;
};

}  // namespace
}  // namespace gridsieve
