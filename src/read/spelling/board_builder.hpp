#pragma once

#include <memory>
#include <string_view>
#include <utility>

#include "core/board/cell_reader.hpp"
#include "read/records/records.hpp"
#include "read/spelling/read_options.hpp"
#include "read/spelling/row_text.hpp"
#include "read/spelling/run_code.hpp"

namespace gridsieve {

// The size of so many cells without rows. Empty if they fit neither that one nor a square.
Size flat_size(std::size_t cells, std::optional<Size> expected);

inline constexpr std::string_view missing_clue = "?";

// Puts a board together from cells in reading order. The CellReader takes the plain ones; this says
// what any other means. Every call returns false on a problem, which `problem` then describes.
class BoardBuilder : CellReader {
 public:
  explicit BoardBuilder(const ReadOptions& read_options) : options(read_options) {}

  // For rows that the caller ends, or adds whole.
  void start(Board& board);
  // For cells that fill rows by themselves.
  bool start(Board& board, Size size);
  // The same for `cells` cells: of the size `expected` if they fit it, else a square.
  bool start_flat(Board& board, std::size_t cells, std::optional<Size> expected);

  // These two take a whole grid right after the start. If anything in it is odd, they take
  // nothing and return false with no problem.
  bool add_plain_grid(std::string_view text, RowStyle style);
  bool add_plain_list(std::string_view list_bytes);
  // Right after a start with a size. If it stops at a byte, it takes nothing. Whether the text had
  // too few cells is for `finish` to say.
  RunsRead add_runs(std::string_view text, const RunCode& code);
  bool refuse_more();
  // For one that the text states.
  bool refuse_size(Size size);

  bool add_packed(std::string_view cells);
  bool add_field(std::string_view field);
  // For a cell that is a number in JSON or in an array, and not text.
  bool add_number(std::int64_t value);
  bool add_number(double value);
  bool add(Symbol symbol, int clue = 0) {
    if (!has_room()) return refuse_more();
    put({symbol, static_cast<std::uint16_t>(clue)});
    return true;
  }
  bool add(CellValue cell) { return add(options.as_read(cell).symbol, cell.clue); }
  // After a start with a size.
  bool add_blanks(int count) { return put_blanks(count) || refuse_more(); }
  bool end_row();
  bool add_cells(const RowText& row);
  bool add_row(const RowText& row) { return add_cells(row) && end_row(); }
  // For a board that has only such rows so far. It takes only a row as `pack_plain_row` does, and
  // for any other line returns false with no problem.
  bool add_plain_row(std::string_view line);
  bool finish();
  // After the cells, for a kind with parts.
  bool add_part(std::string_view text);
  // The same for numbers: `fill(reader)` gives a CellReader the lines of the part, and returns
  // false at one that is wrong.
  template <class Fill>
  bool add_part_by(Fill fill) {
    const Part& part = next_part();
    CellReader reader;
    reader.start(board_->parts.add());
    return end_part(part, fill(reader) ? std::nullopt : std::optional(reader.rows()));
  }
  // A whole puzzle that has no grid, from the text of its two parts.
  bool start_between(Board& board, std::string_view rows, std::string_view columns);

  // For a spelling in which the marks of a solution come with their puzzle.
  void set_answer(const Lines& marks) { answer_ = marks; }
  [[nodiscard]] const std::optional<Lines>& answer() const { return answer_; }

  // Whether the board that was read last may be one of 1 and -1, whose -1 is no blank.
  [[nodiscard]] bool may_be_of_signed_colours(const Board& board) const {
    return minus_ones_ > 0 && has_signed_look(board);
  }
  // False if it surely has no mark, and no number that is too large for a puzzle.
  [[nodiscard]] bool may_have_spoilt_a_puzzle() const {
    return (flags_ & CellTable::may_spoil_a_puzzle) != 0;
  }
  // Whether it has -1 beside other blanks, so that it may mean something else.
  [[nodiscard]] bool has_two_blanks(const Board& board) const {
    return minus_ones_ > 0 &&
           count_cells(board.known, board.size.rows) + minus_ones_ < board.size.cells();
  }

  // Whether it has more -2 than -1. Some corpora write an open cell as -2, and a bare wall as -1.
  [[nodiscard]] bool may_have_walls_swapped() const {
    return options.kind->cells == CellsAre::clues && numbered_walls_ > minus_ones_;
  }
  // The `Alphabet::flags` of the cells since the last start. They are forgotten.
  unsigned take_flags() { return std::exchange(flags_, CellTable::may_spoil_a_puzzle); }

  void note_comments_in(std::string_view text) {
    passed_over_text = passed_over_text || (options.may_have_comments() &&
                                            contains(text, options.has_comments() ? "#" : "# "));
  }

  // What stands before the puzzle in a link is not read, but it must be text.
  bool accept_address(std::string_view address);

  // Always false.
  bool not_a_cell(std::string_view text);
  bool fail(std::string_view message, const char* at = nullptr);

  const ReadOptions& options;
  Problem problem;
  bool is_for_solution = options.is_solutions_file;  // so a block has no clues above its rows
  bool passed_over_text = false;  // such as a comment among the rows; the caller clears it
  bool settles_masks = false;     // a plain grid of 0 and 1 is read as the marks that it stands for
  bool is_probing = false;        // nobody will hear of a problem, so the usual ones get no words
  bool allows_repeats = false;    // the last grid said that its lines may repeat
  // If set, it gets the text of each cell of the last grid, under `cell_by_cell`.
  std::vector<std::string_view>* cell_texts = nullptr;

 private:
  void trace(std::string_view cell) const {
    // A number such as 1.0 comes a second time, as its digits.
    if (cell_texts != nullptr &&
        std::ssize(*cell_texts) == rows() * board_->size.columns + column())
      cell_texts->push_back(cell);
  }
  bool add_character(const char* cell);
  bool add_marking_field(std::string_view field);
  bool add_long_character(std::string_view character);

  std::size_t add_characters(std::string_view text, char separator) {
    return options.packs_text() ? take_cells(text, options.alphabet, separator) : 0;
  }
  bool add_mask(std::string_view text, RowStyle style);
  bool add_digits(std::int64_t value);
  [[nodiscard]] bool has_signed_look(const Board& board) const;
  [[nodiscard]] const Part& next_part() const { return options.kind->parts[board_->parts.size()]; }
  bool end_part(const Part& part, std::optional<int> wrong_line);
  bool accept_part(const Part& part, std::string_view fault);

  std::unique_ptr<const CellTable> of_lists_;  // made when first needed
  std::optional<Lines> answer_;
  bool has_packed_number_ = false;
  bool has_zero_ = false;  // among the numbers
  int minus_ones_ = 0;
  int numbered_walls_ = 0;        // bare ones, written as a number
  unsigned parts_with_gaps_ = 0;  // a bit for each that has a missing clue
};

}  // namespace gridsieve
