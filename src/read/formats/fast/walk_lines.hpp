// Part of the walk; see walk.hpp.
//
// Where a record is a line with one grid, it finds 64 lines first, and then takes them size by
// size.
#pragma once

#include "read/formats/fast/walk_grids.hpp"

namespace gridsieve {
namespace {

// For records that are a line with nothing but one grid. Which size comes next cannot be predicted,
// so a window of lines is first found, and then matched and packed size by size. Shuffled sizes
// take half as long again without this.
template <Layers With>
class LineWindow {
 public:
  // The edge has the grid, and the one after it the line end.
  static bool suits(const Edge& edge, const Edge& last) {
    constexpr unsigned crlf = '\n' * 256 + '\r';
    const bool ends_line = last.head[0] == '\n' || last.head[0] == crlf;
    return edge.rule.hole == Hole::puzzle && edge.length == 0 && last.ending->gap == 0 &&
           last.ending->ends_itself && ends_line;
  }

  [[gnu::noinline, gnu::flatten]] static void take_lines(Walk& walk) {
    // A window that is cut short is mostly wasted, so they start small.
    for (std::size_t most = 4; walk.at != walk.end && walk.items != walk.items_end;
         most = most < most_lines ? 2 * most : most) {
      const auto room = static_cast<std::size_t>(walk.items_end - walk.items);
      LineWindow window(walk);
      const std::size_t lines =
          find_line_ends(walk.at, walk.end - walk.at, window.ends_, most < room ? most : room);
      const std::size_t taken = window.pack(window.give_sizes(lines));
      if (taken == 0) return;
      walk.items += taken;
      walk.line += static_cast<std::uint32_t>(taken);
      walk.at += window.ends_[taken - 1];
      // Lines of one size are left to a tile, which is made from a record that goes the long way.
      const bool is_one_size =
          (window.sizes_ & (window.sizes_ - 1)) == 0 && taken >= streak_for_a_run;
      walk.streak = is_one_size ? streak_for_a_run - 1 : 0;
      walk.last.place = window.likely_place(window.size_numbers_[taken - 1]);
      if (taken < lines || is_one_size) return;
    }
  }

 private:
  static constexpr std::size_t most_lines = 64;

  explicit LineWindow(Walk& walk) : walk_(walk), hole_(*walk.first->grids) {}

  [[nodiscard]] std::uint32_t likely_place(std::uint32_t size) const {
    return size * place_forms +
           (hole_.by_size[size]->likely == Fit::unfinished ? bare_puzzle : finished_grid);
  }

  // By their lengths alone, and begins their items. Returns how many lines have one.
  std::size_t give_sizes(std::size_t lines) {
    const char* const at = walk_.at;
    const auto offset = static_cast<std::uint32_t>(at - walk_.text);
    const std::uint32_t ending = walk_.first->next->length;
    std::uint32_t line = 0;
    for (std::uint32_t begin = 0; line < lines; begin = ends_[line++]) {
      const std::uint32_t length = ends_[line] - begin;
      const LayoutNode* layout =
          length - ending < hole_.lengths ? hole_.by_length[length - ending] : nullptr;
      if (layout == nullptr || layout != hole_.by_size[layout->size_number] ||
          (ending == 2 && at[ends_[line] - 2] != '\r'))
        break;
      walk_.items[line] = {offset + begin, length, walk_.line + line, 0, 0, 0, {0, 0}};
      size_numbers_[line] = static_cast<char>(layout->size_number);
      sizes_ |= std::uint64_t{1} << layout->size_number;
    }
    return line;
  }

  // Returns how many of the first lines fit, and takes back the places of the others.
  std::size_t pack(std::size_t found) const {
    const std::uint64_t all_found =
        found == 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << found) - 1;
    const char* const text = walk_.text;
    Item* const items = walk_.items;
    std::size_t fitting = found;
    for (std::uint64_t sizes = sizes_; sizes != 0; sizes &= sizes - 1) {
      const LayoutNode& shared = *hole_.by_size[__builtin_ctzll(sizes)];
      // A copy that no store can change, and so can stay in registers.
      const LayoutNode layout = shared;
      const Fit likely = layout.likely;
      std::uint64_t lines =
          Block(size_numbers_).equal(static_cast<int>(layout.size_number)) & all_found;
      BatchPlace& place =
          with_room(walk_, likely_place(layout.size_number), __builtin_popcountll(lines));
      BatchPlace to = place;
      for (; lines != 0; lines &= lines - 1, ++to.count) {
        const std::size_t line = __builtin_ctzll(lines);
        const char* cells = text + items[line].begin;
        items[line].batch = to.batch;
        items[line].first = to.count;
        const std::size_t at = std::size_t{to.count} * to.board_bytes;
        Fit fit = match_colours(layout.bytes, cells);
        if constexpr (With == Layers::colours_and_edges) {
          if (fit == Fit::unfinished) fit = match_before_signs(shared, cells);
          pack_signs(shared, cells, place, at);
        }
        if (fit != likely && line < fitting) fitting = line;
        gridsieve::pack(layout.segments, cells, layout.one, layout.blank, layout.blank,
                        to.ones[0] + at, likely == Fit::unfinished ? to.others[0] + at : nullptr);
      }
      place.count = to.count;
    }
    for (std::size_t line = fitting; line < found; ++line)
      --walk_.places[likely_place(size_numbers_[line])].count;
    return fitting;
  }

  Walk& walk_;
  const GridHole& hole_;
  std::uint32_t ends_[most_lines + write_slack];  // behind the line ends
  char size_numbers_[most_lines]{};
  std::uint64_t sizes_ = 0;  // a bit for each that occurs
};

}  // namespace
}  // namespace gridsieve
