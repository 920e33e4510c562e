// What a kind of puzzle declares about its boards. Each does so in `kind.hpp` of its own folder.
#pragma once

#include "core/board/board.hpp"
#include "core/board/cell_table.hpp"

namespace gridsieve {

// What a puzzle has besides its cells. A board keeps each part as a board of its own. One of edges
// has no bit in the row past its last.
struct Part {
  // This says how it turns and mirrors. No part changes when colours are swapped.
  enum class Lies : std::uint8_t {
    right_of_cells,  // a cell for each edge; the next part lies below the cells
    below_cells,
    beside_rows,  // a row of numbers for each line; the next part lies beside the columns
    beside_columns,
    apart  // one row of numbers
  };

  Lies lies;
  Codec codec;
  std::span<const std::string_view> fields;  // that may hold it; messages use the first
  bool follows_its_line = false;             // its numbers are reversed when the line is
  int usual = 0;                // unless 0, its one number where a record leaves it out
  bool may_be_missing = false;  // and then it is blank
  CellTable written{codec};

  [[nodiscard]] constexpr bool is_of_edges() const { return lies <= Lies::below_cells; }
  [[nodiscard]] constexpr Size size_beside(Size cells) const {
    switch (lies) {
      case Lies::right_of_cells: return {cells.rows, cells.columns - 1};
      case Lies::below_cells: return {cells.rows - 1, cells.columns};
      case Lies::beside_rows: return {cells.rows, max_side};
      case Lies::beside_columns: return {cells.columns, max_side};
      default: return {1, max_side};
    }
  }
};

// When a grid without a solution is finished, and so is no puzzle.
enum class Finished : std::uint8_t { without_blank, with_a_mark, never };

// What the numbers in the cells of a marking kind are. Keys ignore what labels and regions are
// called.
enum class CellsAre : std::uint8_t { clues, labels, regions, none };

// The fields that may hold a puzzle, best first.
inline constexpr std::array<std::string_view, 6> usual_puzzle_fields{
    "puzzle", "problem", "question", "grid", "board", "url"};

struct KindTraits {
  static constexpr std::uint8_t keyed_by_name = 3;

  std::string_view name;
  std::span<const std::string_view> other_names;
  Codec codec;
  std::span<const Part> parts;
  std::span<const std::string_view> fields = usual_puzzle_fields;
  Finished finished = Finished::without_blank;
  CellsAre cells = CellsAre::clues;
  // In a picture. Without them, a mark and a solid cell are shaded.
  std::string_view drawn_mark, drawn_solid;
  int min_side = 1;
  bool needs_even_sides = false;   // unless odd sides are allowed
  bool lets_lines_repeat = false;  // whatever the options say

  unsigned symmetries = 0xFF;  // a bit for each that keeps the rules; see symmetry_kernels.hpp
  bool swaps_colours = false;  // and the rules still hold
  std::uint8_t number_in_keys = keyed_by_name;
  // Brings a position into the two planes that a key has. Null if it is in them already.
  void (*fold_position)(Board& board) = nullptr;
  // Tells a narrow puzzle from a list of numbers. Null if none is made of numbers.
  bool (*is_likely_puzzle)(const Board& board) = nullptr;

  CellTable written{codec};

  // A grid may have blanks, and come with a solution.
  [[nodiscard]] constexpr bool has_puzzles() const { return !codec.blanks.empty(); }
  // If not, a blank may be a cell of a finished grid.
  [[nodiscard]] constexpr bool has_open_blanks() const {
    return has_puzzles() && finished == Finished::without_blank;
  }
  // Its solution marks some cells, and is always a grid of its own.
  [[nodiscard]] constexpr bool is_marking() const { return finished == Finished::never; }
  [[nodiscard]] constexpr bool has_names() const {
    return cells == CellsAre::labels || cells == CellsAre::regions;
  }
  [[nodiscard]] constexpr bool may_lack_parts() const {
    return std::ranges::any_of(parts, &Part::may_be_missing);
  }
  // If so, a short line such as "2 3" may be a row as well as a size header.
  [[nodiscard]] constexpr bool has_narrow_grids() const { return min_side < 3; }
  // If so, a comma on a line does not end a grid.
  [[nodiscard]] constexpr bool has_commas() const {
    return codec.has_numbers() || !std::ranges::all_of(parts, &Part::is_of_edges);
  }
  // Its two parts are the signs right of and below its cells: a zero between equal cells, and a one
  // between different ones. A record may have none.
  [[nodiscard]] constexpr bool has_signs() const {
    return parts.size() == 2 && parts[0].is_of_edges() && !parts[0].codec.colours.empty();
  }
};

using Kind = const KindTraits*;

// Gives the board each part of its kind, with nothing in it.
inline void clear_parts(Board& board, Kind kind) {
  board.parts.clear();
  for (const Part& part : kind->parts) board.parts.add().set_blank(part.size_beside(board.size));
}

// Where there are clues, a finished grid has no zeros, and its other cells are blank.
inline void forget_unmarked(Board& board, Kind kind) {
  if (kind->codec.has_numbers()) board.know_ones_and_clues();
}

// Of a part that lies apart.
inline void set_usual_number(Board& part, int number) {
  part.size = {1, max_side};
  part.ones[0] = 0;
  part.known[0] = part.clue_cells[0] = 1;
  part.clues.clear();
  part.clues.push_back(static_cast<std::uint16_t>(number));
}

}  // namespace gridsieve
