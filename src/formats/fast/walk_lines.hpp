// Part of the walk; see walk.hpp.
#pragma once

#include "formats/fast/walk_grids.hpp"

namespace gridsieve {
namespace {

// For records that are a line with one grid. Which size comes next
// cannot be predicted, so a window of lines is first found, and then matched and packed size by
// size.
template <class Bytes>
class LoneGrids {
 public:
  explicit LoneGrids(Walk& walk) : walk_(walk) {}

  // Whether records along these two edges are such lines.
  static bool suits(const Edge& edge, const Edge& last_edge) {
    return edge.rule.hole == Hole::puzzle && edge.grids->lengths > 0 && edge.length <= 8 &&
           last_edge.length <= 8 && last_edge.ending->lines == 1 && last_edge.ending->gap == 0 &&
           last_edge.ending->ends_itself && last_edge.length > 0 &&
           last_edge.literal[last_edge.length - 1] == '\n';
  }

  void take(const Edge& edge, const Edge& last_edge) {
    // A window that is cut short is mostly wasted, so they start small.
    for (std::size_t most = 4; walk_.at != walk_.end && walk_.items != walk_.items_end;
         most = most < Window::most_lines ? 2 * most : most) {
      Window window{};
      const auto room = static_cast<std::size_t>(walk_.items_end - walk_.items);
      const std::size_t lines = Bytes::find_line_ends(walk_.at, walk_.end - walk_.at, window.ends,
                                                      most < room ? most : room);
      const std::size_t found = find_grids(edge, last_edge, lines, window);
      const std::size_t taken = pack_grids(edge, found, window);
      if (taken == 0) return;
      walk_.items += taken;
      walk_.line += static_cast<std::uint32_t>(taken);
      walk_.at += window.ends[taken - 1];
      // Lines of one size are left to a tile, which is made from a record that goes the long way.
      const bool is_one_size =
          (window.sizes & (window.sizes - 1)) == 0 && taken >= streak_for_a_run;
      walk_.streak = is_one_size ? streak_for_a_run - 1 : 0;
      walk_.last.place = likely_place(*edge.grids->by_size[window.size_numbers[taken - 1]]);
      if (taken < lines || is_one_size) return;
    }
  }

 private:
  // Some whole lines, from the walk's place on.
  struct Window {
    static constexpr std::size_t most_lines = 64;

    std::uint32_t ends[most_lines + write_slack];  // behind their line ends
    std::uint8_t size_numbers[most_lines];
    std::uint64_t sizes;  // a bit for each that occurs
  };

  static std::uint32_t likely_place(const LayoutNode& layout) {
    return layout.size_number * place_forms +
           (layout.bytes.telling != nullptr ? bare_puzzle : finished_grid);
  }

  // Gives each line a size by its length alone, and begins its item. Returns how many lines have
  // those.
  std::size_t find_grids(const Edge& edge, const Edge& last_edge, std::size_t lines,
                         Window& window) const {
    const auto has_text = [](const Edge& of, const char* at) {
      std::uint64_t found = 0;
      std::memcpy(&found, at, sizeof(found));
      return ((found ^ of.head[0]) & of.head_mask[0]) == 0;
    };
    const GridHole& hole = *edge.grids;
    const char* const at = walk_.at;
    const auto offset = static_cast<std::uint32_t>(at - walk_.text);
    const std::uint32_t first_line = walk_.line;
    Item* const items = walk_.items;
    const std::uint32_t fixed = edge.length + last_edge.length;
    std::uint64_t sizes = 0;
    std::uint32_t line = 0;
    for (std::uint32_t begin = 0; line < lines; begin = window.ends[line++]) {
      const std::uint32_t length = window.ends[line] - begin;
      const LayoutNode* layout =
          length - fixed < hole.lengths ? hole.by_length[length - fixed] : nullptr;
      if (layout == nullptr || layout != hole.by_size[layout->size_number]) break;
      if (fixed > 1 && (!has_text(edge, at + begin) ||
                        !has_text(last_edge, at + begin + length - last_edge.length)))
        break;
      items[line] = {offset + begin, length, first_line + line, 0, 0, 0, {0, 0}};
      window.size_numbers[line] = static_cast<std::uint8_t>(layout->size_number);
      sizes |= std::uint64_t{1} << layout->size_number;
    }
    window.sizes = sizes;
    return line;
  }

  // Returns how many of the first lines fit, and takes back the places of the others.
  std::size_t pack_grids(const Edge& edge, std::size_t found, const Window& window) const {
    const std::uint64_t all_found =
        found == 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << found) - 1;
    const char* const first_cells = walk_.text + edge.length;
    Item* const items = walk_.items;
    std::size_t fitting = found;
    for (std::uint64_t sizes = window.sizes; sizes != 0; sizes &= sizes - 1) {
      const LayoutNode layout = *edge.grids->by_size[__builtin_ctzll(sizes)];
      const bool has_blanks = layout.bytes.telling != nullptr;
      std::uint64_t lines = Bytes::places_of(reinterpret_cast<const char*>(window.size_numbers),
                                             static_cast<char>(layout.size_number)) &
                            all_found;
      BatchPlace& place = with_room(walk_, likely_place(layout), __builtin_popcountll(lines));
      BatchPlace to = place;
      for (; lines != 0; lines &= lines - 1, ++to.count) {
        const std::size_t line = __builtin_ctzll(lines);
        Item& item = items[line];
        const char* cells = first_cells + item.begin;
        item.batch = to.batch;
        item.first = to.count;
        if (Bytes::match_colours(layout.bytes, cells) !=
                (has_blanks ? Fit::with_telling_cell : Fit::plain) &&
            line < fitting)
          fitting = line;
        const std::size_t at = std::size_t{to.count} * to.board_bytes;
        Bytes::pack(layout.segments, cells, layout.one, layout.blank, layout.blank, to.ones[0] + at,
                    has_blanks ? to.others[0] + at : nullptr);
      }
      place.count = to.count;
    }
    for (std::size_t line = fitting; line < found; ++line)
      --walk_.places[likely_place(*edge.grids->by_size[window.size_numbers[line]])].count;
    return fitting;
  }

  Walk& walk_;
};

}  // namespace
}  // namespace gridsieve
