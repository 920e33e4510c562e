// The walk of a Pattern, written once. Each back end includes it behind its own searches and
// kernels. It is all in a namespace without a name, and uses nothing of the standard library, so
// that no build lends its code to another.
//
// 1. It compares the fixed text, and scans each hole. scan_json.hpp verifies any JSON value, 64
//    bytes at a time.
// 2. At a grid, it finds where the first row ends, and looks up a `GridLayout` by that offset.
// 3. If cells are wider than a byte (null, 1.0, or 12 beside #), it narrows each to one. That is
//    done by byte shuffles, since pext is slow on some processors and NEON has none.
// 4. It verifies every byte against the layout, and packs the cells straight into their batch.
#pragma once

#include <cstring>
#include "read/formats/fast/scan_structure.hpp"
#include "read/formats/fast/walk_holes.hpp"
#include "read/formats/fast/walk_lines.hpp"

namespace gridsieve {
namespace {

// Besides those of PatternKernels, a back end has these:
//
//   Block               64 bytes, with a bit for each that is `equal` to a byte or `within` two
//   special_bits        a bit for each of `width` bytes that is one of two, or a control
//   find                the first of a byte, or a place that is not before the end; likewise
//                       find_other_than_digit
//   among               the same for those in a ByteSet
//   copy_kept           writes those of `width` bytes whose bits are set, and returns how many
//   copy_unescaped      likewise with \n and quotes for their escapes, or returns 0
//   find_line_ends      writes the offset behind each of the first few, and returns how many
//   match_colours       how a grid's text fits its template, and likewise match_clues
//   pack                sets the bits of the ones, and of the cells that are neither of two symbols
//   gather_clues        writes their numbers, and returns how many there are
template <Layers With, bool InJson>
class Walker {
 public:
  explicit Walker(Walk& walk)
      : walk_(walk),
        grids_(walk),
        text_(walk.text),
        end_(walk.end),
        items_end_(walk.items_end),
        at_(walk.at),
        items_(walk.items),
        line_(walk.line),
        streak_(walk.streak) {}

  // Returns whether another may go on from where this one stops.
  bool run() {
    while (may_go_on() && !are_lines_next_ && take_next()) continue;
    walk_.at = at_;
    walk_.items = items_;
    walk_.line = line_;
    walk_.streak = streak_;
    if (are_lines_next_) LineWindow<With>::take_lines(walk_);
    return are_lines_next_;
  }

 private:
  using Grids = GridMatcher<With>;
  static constexpr bool has_clues = With == Layers::clues;

  // What the edges of one record have found.
  struct Found {
    const char* record_start;  // below any title
    const char* end;
    FromHoles holes;
    bool is_only_grids;
    Grid* grids;  // the puzzle and the solution
  };

  [[nodiscard]] bool starts(const Edge& edge, const char* at) const {
    std::uint64_t found[2];
    std::memcpy(found, at, sizeof(found));
    if ((((found[0] ^ edge.head[0]) & edge.head_mask[0]) |
         ((found[1] ^ edge.head[1]) & edge.head_mask[1])) != 0 ||
        end_ - at < edge.length)
      return false;
    return edge.length <= sizeof(found) || std::memcmp(at, edge.literal, edge.length) == 0;
  }

  void pack(const Grid& grid, const BatchPlace& to, std::uint32_t place, int number) const {
    const std::size_t at = std::size_t{to.count} * to.board_bytes;
    std::uint8_t clues[has_clues ? most_cells + write_slack : 1];
    const std::size_t clue_count = pack_cells<has_clues>(
        grid, to.ones[number] + at, to.others[number] != nullptr ? to.others[number] + at : nullptr,
        clues);
    if constexpr (has_clues) walk_.host->add_clues(place, number, clues, clue_count);
    if (With == Layers::colours_and_edges && number == 0)
      pack_signs(*grid.layout, grid.cells, to, at);
  }

  [[nodiscard]] std::uint32_t offset_of(const char* at) const {
    return static_cast<std::uint32_t>(at - text_);
  }

  [[nodiscard]] bool may_go_on() const {
    return at_ != end_ && items_ != items_end_ && streak_ < streak_for_a_run;
  }

  static std::uint32_t place_of(const Grid& puzzle, bool is_pair) {
    const bool is_finished = puzzle.fit == Fit::finished;
    return puzzle.layout->size_number * place_forms + (is_pair       ? pair_of_grids
                                                       : is_finished ? finished_grid
                                                                     : bare_puzzle);
  }

  // Follows the edges that fit from `at_`. Returns the one that ends the record, or null.
  const Edge* follow(const Edge* edge, Found& found) const {
    const char* at = at_;
    walk_.doubts.count = 0;
    while (edge != nullptr) {
      if (!starts(*edge, at)) {
        edge = edge->other;
        continue;
      }
      if (edge->rule.hole == Hole::end) {
        found.end = at + edge->length;
        return edge;
      }
      if (const char* after = fill(*edge, at + edge->length, found)) {
        at = after;
        edge = edge->next;
      } else {
        edge = edge->other;
      }
    }
    return nullptr;
  }

  // Returns where the edge's hole ends, or null if what is at `at` does not fit it.
  const char* fill(const Edge& edge, const char* at, Found& found) const {
    const HoleRule& rule = edge.rule;
    const auto fill_grid = [&](int number) {
      Grid& grid = found.grids[number];
      at = grids_.match_grid(*edge.grids, at, found.grids[1 - number].layout, number, grid);
      if (at != nullptr) found.holes.lines += grid.layout->line_ends;
      return at;
    };
    // Each has its own branches, which are then easier to predict.
    if (rule.hole == Hole::puzzle) return fill_grid(0);
    if (rule.hole == Hole::solution) return fill_grid(1);
    if constexpr (InJson) {
      if (const char* after = end_of_short_value(rule, at, end_, walk_)) {
        found.is_only_grids = false;
        return after;
      }
    }
    if (rule.hole == Hole::record_start) found.record_start = at;
    if (rule.hole == Hole::record_start || rule.hole == Hole::none) return at;
    found.is_only_grids = false;
    if constexpr (!InJson) {
      if (rule.hole == Hole::csv_fields)
        return fill_hole_as(Hole::csv_fields, rule, at, walk_, found.holes);
      if (const char* after = end_of_usual_title(rule, at, end_, walk_)) return after;
      if (rule.hole == Hole::rest_of_line)
        return fill_hole_as(Hole::rest_of_line, rule, at, walk_, found.holes);
    }
    // A copy, so that what was found can stay in registers.
    FromHoles own = found.holes;
    const char* after = fill_hole(rule, at, walk_, own);
    found.holes = own;
    return after;
  }

  // A record that is skipped may hold anything, so those have a graph of their own.
  bool take_next() {
    const Edge* first = walk_.first;
    for (bool is_of_skipped = false;; is_of_skipped = true, first = walk_.first_of_skipped) {
      Grid grids[2];
      grids[0].layout = grids[1].layout = nullptr;
      Found found{.record_start = at_, .is_only_grids = !has_clues, .grids = grids};
      const Edge* last_edge = follow(first, found);
      if (last_edge != nullptr && (found.holes.is_skipped || last_edge->ending->lacks_a_condition))
        return skip(*last_edge->ending, found);
      if (is_of_skipped) return false;
      if (last_edge != nullptr) return take_record(last_edge, found);
    }
  }

  [[nodiscard]] Item item_of(const Ending& ending, const Found& found, std::uint32_t batch,
                             std::uint32_t index) const {
    return {offset_of(found.record_start),
            static_cast<std::uint32_t>(found.end - found.record_start) - ending.gap,
            line_ + ending.title_lines,
            batch,
            index,
            0,
            found.holes.id};
  }

  bool skip(const Ending& ending, Found& found) {
    found.holes.id = {};
    *items_++ = item_of(ending, found, Item::skipped, 0);
    ++walk_.skipped;
    streak_ = 0;
    at_ = found.end;
    line_ += found.holes.lines + ending.lines;
    return true;
  }

  bool take_record(const Edge* last_edge, const Found& found) {
    const Ending& ending = *last_edge->ending;
    const Grid& puzzle = found.grids[0];
    const Grid& solution = found.grids[1];
    const bool is_pair = solution.layout != nullptr;
    if (is_pair && (solution.layout->size_number != puzzle.layout->size_number ||
                    Grids::is_all_clues(solution)))
      return false;
    if (Grids::is_all_clues(puzzle) || (walk_.must_end_previous && !ending.ends_previous) ||
        (walk_.stride != 0 && at_ + walk_.stride != found.end))
      return false;
    if (found.holes.has_reply) {
      walk_.replied = {item_of(ending, found, 0, 0), found.holes.lines + ending.lines, &ending,
                       puzzle, walk_.replied.reply};
      return false;
    }

    const std::uint32_t place = place_of(puzzle, is_pair);
    BatchPlace& to = with_room(walk_, place, 1);
    pack(puzzle, to, place, 0);
    if (is_pair) pack(solution, to, place, 1);
    if ((walk_.doubts.count | unsigned{walk_.has_minus_ones}) != 0 &&
        !walk_.host->settle_doubts(place))
      return false;
    if ((ending.sightings & walk_.sightings_due) != 0) walk_.host->note_sightings(ending, line_);
    *items_++ = item_of(ending, found, to.batch, to.count);
    ++to.count;
    walk_.titles += ending.titles;
    walk_.must_end_previous = !ending.ends_itself;
    walk_.width_above = ending.ends_itself ? 0 : puzzle.layout->columns;
    // Without a branch on the size, which may be unpredictable.
    streak_ = found.is_only_grids ? (streak_ + 1) * (unsigned{&ending == walk_.last.ending} &
                                                     unsigned{place == walk_.last.place})
                                  : 0;
    if (found.is_only_grids || !ending.ends_itself)
      walk_.last = {at_,
                    &ending,
                    line_,
                    place,
                    {puzzle.layout, solution.layout},
                    {puzzle.cells, is_pair ? solution.cells : nullptr}};
    at_ = found.end;
    line_ += found.holes.lines + ending.lines;
    are_lines_next_ = found.is_only_grids && last_edge == walk_.first->next &&
                      walk_.first->other == nullptr && walk_.stride == 0 && may_go_on() &&
                      LineWindow<With>::suits(*walk_.first, *last_edge);
    return true;
  }

  Walk& walk_;
  const Grids grids_;
  const char* const text_;
  const char* const end_;
  const Item* const items_end_;
  // Copies of what advances in `walk_`, which the compiler can keep in registers.
  const char* at_;
  Item* items_;
  std::uint32_t line_;
  unsigned streak_;
  bool are_lines_next_ = false;
};

// Either walk takes any hole. Each has the scans of its own formats at hand.
template <Layers With, bool InJson>
[[gnu::flatten]] void walk_with(Walk& walk) {
  while (Walker<With, InJson>(walk).run()) continue;
}

void walk_records(Walk& walk) {
  static constexpr decltype(&walk_records) walks[][2] = {
      {walk_with<Layers::colours, false>, walk_with<Layers::colours, true>},
      {walk_with<Layers::colours_and_edges, false>, walk_with<Layers::colours_and_edges, true>},
      {walk_with<Layers::clues, false>, walk_with<Layers::clues, true>}};
  walks[static_cast<int>(walk.layers)][walk.is_in_json ? 1 : 0](walk);
}

constexpr PatternKernels these_kernels{walk_records,   scan_json,  find_grid, pack_grid,
                                       scan_structure, unescape,   narrow,    narrow_integers,
                                       narrow_floats,  match_many, pack_many, pack_array};

}  // namespace
}  // namespace gridsieve
