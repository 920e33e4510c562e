#pragma once

#include <string_view>
#include <utility>

#include "records/records.hpp"
#include "spelling/read_options.hpp"
#include "spelling/row_text.hpp"

namespace gridsieve {

// The size of so many cells without rows. Empty if they fit neither that one nor a square.
Size flat_size(std::size_t cells, std::optional<Size> expected);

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
  bool add_integer(std::int64_t value);
  bool add(Symbol symbol, int clue = 0);
  bool add_many(Symbol symbol, int count) {
    while (count > 0 && add(symbol)) --count;
    return count == 0;
  }
  bool end_row();
  bool add_cells(const RowText& row);
  bool add_row(const RowText& row) { return add_cells(row) && end_row(); }
  // For a board that has only such rows so far; see plain_row.hpp. For any other line it adds
  // nothing, and returns false with no problem.
  bool add_plain_row(std::string_view line);
  bool finish();

  // The bits of `Alphabet::pair` for the cells since the last start. They are forgotten.
  unsigned take_pairs() { return std::exchange(pairs_, 0); }

  void note_comments_in(std::string_view text) {
    passed_over_text = passed_over_text || (options.has_comments() && contains(text, '#'));
  }

  // What stands before the puzzle in a link is not read, but it must be text.
  bool accept_address(std::string_view address);

  // Always false.
  bool not_a_cell(std::string_view text);
  bool fail(std::string message, const char* at = nullptr);

  const ReadOptions& options;
  Problem problem;
  bool passed_over_text = false;  // such as a comment among the rows; the caller clears it

 private:
  bool add_character(const char* cell);
  bool add_long_character(std::string_view character);

  std::size_t add_characters(std::string_view text, char separator);
  bool has_room();

  Board* board_ = nullptr;
  Size flat_;  // the size to fill, if rows end by themselves
  int row_ = 0;
  int column_ = 0;
  std::uint64_t ones_ = 0;
  std::uint64_t known_ = 0;
  std::uint64_t clue_cells_ = 0;
  unsigned pairs_ = 0;
  bool has_packed_number_ = false;
};

}  // namespace gridsieve
