// Finds the layout of the grid in a hole. Part of the walk; see walk.hpp.
#pragma once

#include <cstring>
#include "read/formats/fast/scan_text.hpp"

namespace gridsieve {
namespace {

inline BatchPlace& with_room(const Walk& walk, std::uint32_t place, std::uint32_t records) {
  BatchPlace& to = walk.places[place];
  if (to.room - to.count < records) walk.host->make_room(place, records);
  return to;
}

inline std::size_t length_when_wide(const char* narrowed, std::size_t length,
                                    const WideCells& wide) {
  std::size_t total = length;
  for (std::size_t at = 0; at < length; at += 64) {
    const Block block(narrowed + at);
    const std::uint64_t within = lowest_bits(length - at);
    if (wide.word_count == 0) total += __builtin_popcountll(block.within(high_byte, 0xFF) & within);
    for (int i = 0; i < wide.word_count; ++i) {
      total += static_cast<std::size_t>(wide.words[i].length - 1) *
               __builtin_popcountll(block.equal(narrowed_word - i) & within);
    }
  }
  return total;
}

// A missing sign does not make a grid unfinished.
[[gnu::noinline]] inline Fit match_before_signs(const LayoutNode& layout, const char* text) {
  if (layout.likely == Fit::finished) return Fit::finished;
  ByteTemplate cells = layout.bytes;
  cells.length = layout.cells_length;
  return match_colours(cells, text);
}

template <Layers With>
Fit match_layout(const LayoutNode& layout, const char* text) {
  if constexpr (With == Layers::clues) return match_clues(layout.bytes, text);
  const Fit fit = match_colours(layout.bytes, text);
  return With == Layers::colours_and_edges && fit == Fit::unfinished && layout.edge_parts > 0
             ? match_before_signs(layout, text)
             : fit;
}

[[gnu::noinline]] inline void pack_signs(const LayoutNode& layout, const char* text,
                                         const BatchPlace& to, std::size_t at) {
  for (int part = 0; part < layout.edge_parts; ++part)
    pack(layout.signs[part], text, layout.different, layout.no_sign, layout.no_sign,
         to.differ[part] + at, to.signs[part] + at);
}

template <bool HasNumbers>
std::size_t pack_cells(const Grid& grid, char* ones, char* others, std::uint8_t* clues) {
  const LayoutNode& layout = *grid.layout;
  const char blank = layout.blank;
  pack(layout.segments, grid.cells, layout.one, blank, HasNumbers ? layout.one : blank, ones,
       others);
  return HasNumbers ? gather_clues(grid.cells, layout.bytes.length, clues) : 0;
}

template <Layers With>
class GridMatcher {
 public:
  explicit GridMatcher(const Walk& walk) : walk_(walk), end_(walk.end) {}

  // `other` is the layout of the record's other grid, if that has come.
  const char* match_grid(const GridHole& hole, const char* at, const LayoutNode* other, int number,
                         Grid& grid) const {
    const LayoutNode* guess = other != nullptr ? hole.by_size[other->size_number] : nullptr;
    if (guess != nullptr && fits(*guess, at, grid)) return at + guess->bytes.length;
    for (const Spelling* spelling = hole.first; spelling != nullptr; spelling = spelling->other) {
      const char* after = spelling->wide.longest > 0
                              ? match_wide(*spelling, at, end_ - at, walk_.narrowed[number], grid)
                              : match_narrow(*spelling, at, grid);
      if (after != nullptr) return after;
    }
    grid.layout = nullptr;
    return nullptr;
  }

  // A grid of nothing but clues is numbers alone, which could be read as `classic`.
  static bool is_all_clues(const Grid& grid) {
    return With == Layers::clues && grid.fit == Fit::unfinished &&
           std::memchr(grid.cells, grid.layout->blank, grid.layout->bytes.length) == nullptr;
  }

 private:
  bool fits(const LayoutNode& layout, const char* at, Grid& grid) const {
    if (layout.bytes.length > static_cast<std::size_t>(end_ - at)) return false;
    grid = {&layout, at, match_layout<With>(layout, at)};
    return grid.fit != Fit::no;
  }

  [[gnu::noinline]] static const char* match_wide(const Spelling& spelling, const char* at,
                                                  std::size_t left, char* cells, Grid& grid) {
    const std::size_t most = std::size_t{spelling.stop_offsets} * spelling.wide.longest;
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
      grid = {layout, cells, match_layout<With>(*layout, cells)};
      if (grid.fit == Fit::no) continue;
      const std::size_t wide_length = length_when_wide(cells, length, spelling.wide);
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

template <Layers With>
const char* find_grid_with(const Walk& walk, const GridHole& hole, const char* at, Grid& grid) {
  const char* after = GridMatcher<With>(walk).match_grid(hole, at, nullptr, 2, grid);
  return after == nullptr || GridMatcher<With>::is_all_clues(grid) ? nullptr : after;
}

inline const char* find_grid(const Walk& walk, const GridHole& hole, const char* at, Grid& grid) {
  static constexpr decltype(&find_grid) finders[] = {find_grid_with<Layers::colours>,
                                                     find_grid_with<Layers::colours_and_edges>,
                                                     find_grid_with<Layers::clues>};
  return finders[static_cast<int>(walk.layers)](walk, hole, at, grid);
}

inline std::size_t pack_grid(const Grid& grid, char* ones, char* others, std::uint8_t* clues) {
  return grid.layout->bytes.least_clues != nullptr ? pack_cells<true>(grid, ones, others, clues)
                                                   : pack_cells<false>(grid, ones, others, clues);
}

}  // namespace
}  // namespace gridsieve
