#pragma once

#include <string_view>
#include <utility>

#include "read/records/records.hpp"
#include "read/spelling/read_options.hpp"
#include "read/spelling/row_text.hpp"

namespace gridsieve {

// The size of so many cells without rows. Empty if they fit neither that one nor a square.
Size flat_size(std::size_t cells, std::optional<Size> expected);

inline constexpr std::string_view missing_clue = "?";

// Puts a board together from cells in reading order. Every call returns false on a problem, which
// `problem` then describes.
class BoardBuilder {
 public:
  explicit BoardBuilder(const ReadOptions& read_options) : options(read_options) {}

  // For rows that the caller ends, or adds whole.
  void start(Board& board);
  // For cells that fill rows by themselves.
  bool start(Board& board, Size size);
  // The same for `cells` cells: of the size `expected` if they fit it, else a square.
  bool start_flat(Board& board, std::size_t cells, std::optional<Size> expected);

  bool add_packed(std::string_view cells);
  bool add_field(std::string_view field);
  // For a cell that is a number in JSON or in an array, and not text.
  bool add_number(std::int64_t value);
  bool add_number(double value);
  bool add(Symbol symbol, int clue = 0);
  // Outside a position, a cell that is known to have no mark is a blank.
  bool add(CellValue cell) {
    return add(cell.symbol == Symbol::zero && !options.in_play ? Symbol::blank : cell.symbol,
               cell.clue);
  }
  bool add_many(Symbol symbol, int count) {
    while (count > 0 && add(symbol)) --count;
    return count == 0;
  }
  bool end_row();
  bool add_cells(const RowText& row);
  bool add_row(const RowText& row) { return add_cells(row) && end_row(); }
  // For a board that has only such rows so far. It takes only a row as `pack_plain_row` does, and
  // for any other line returns false with no problem.
  bool add_plain_row(std::string_view line);
  bool finish();
  // After the cells, for a kind with parts.
  bool add_part(std::string_view text);
  // A whole puzzle that has no grid, from the text of its two parts.
  bool start_between(Board& board, std::string_view rows, std::string_view columns);

  // Whether the board that was read last may be one of 1 and -1, whose -1 is no blank.
  [[nodiscard]] bool may_be_of_signed_colours(const Board& board) const;
  // Whether it has -1 beside other blanks, so that it may mean something else.
  [[nodiscard]] bool has_two_blanks(const Board& board) const;

  // Whether it has more -2 than -1. Some corpora write an open cell as -2, and a bare wall as -1.
  [[nodiscard]] bool may_have_walls_swapped() const {
    return options.kind->cells == CellsAre::clues && numbered_walls_ > minus_ones_;
  }
  // The `Alphabet::flags` of the cells since the last start. They are forgotten.
  unsigned take_flags() { return std::exchange(flags_, 0); }

  void note_comments_in(std::string_view text) {
    passed_over_text = passed_over_text || (options.may_have_comments() &&
                                            contains(text, options.has_comments() ? "#" : "# "));
  }

  // What stands before the puzzle in a link is not read, but it must be text.
  bool accept_address(std::string_view address);

  // Always false.
  bool not_a_cell(std::string_view text);
  bool fail(std::string message, const char* at = nullptr);

  const ReadOptions& options;
  Problem problem;
  bool is_for_solution = options.is_solutions_file;  // so a block has no clues above its rows
  bool passed_over_text = false;  // such as a comment among the rows; the caller clears it
  // If set, it gets the text of each cell of the last grid, under `general_reader_only`.
  std::vector<std::string_view>* cell_texts = nullptr;

 private:
  void trace(std::string_view cell) const {
    // A number such as 1.0 comes a second time, as its digits.
    if (cell_texts != nullptr && std::ssize(*cell_texts) == row_ * board_->size.columns + column_)
      cell_texts->push_back(cell);
  }
  bool add_character(const char* cell);
  bool add_marking_field(std::string_view field);
  bool add_long_character(std::string_view character);

  std::size_t add_characters(std::string_view text, char separator);
  void add_planes(const PackedCells& cells);
  bool add_digits(std::int64_t value);
  bool has_room();
  bool are_gaps_empty();

  Board* board_ = nullptr;
  Size flat_;  // the size to fill, if rows end by themselves
  int row_ = 0;
  int column_ = 0;
  std::uint64_t ones_ = 0;
  std::uint64_t known_ = 0;
  std::uint64_t clue_cells_ = 0;
  unsigned flags_ = 0;
  bool has_packed_number_ = false;
  bool has_zero_ = false;  // among the numbers
  int minus_ones_ = 0;
  int numbered_walls_ = 0;        // bare ones, written as a number
  unsigned parts_with_gaps_ = 0;  // a bit for each that has a missing clue
};

}  // namespace gridsieve
