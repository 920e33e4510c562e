// The one reader of cells. It fills a board, or a part of one, for every kind and format.
#pragma once

#include <string_view>
#include <utility>

#include "core/board/board.hpp"
#include "core/board/cell_table.hpp"

namespace gridsieve {

class ShortNumbers;

struct RowStyle {
  char between_cells = '\0';  // none
  char after_row = '\n';      // likewise
};

// It takes what a table knows, many cells at a time. What an odd cell means, and what to say about
// a wrong one, is for its caller, who gives it the cells one by one.
class CellReader {
 public:
  // With a size, the rows end by themselves.
  void start(Board& board, Size size = {}) {
    board_ = &board;
    board.size = {};
    board.clues.clear();
    flat_ = size;
    row_ = {};
    flags_ = CellTable::may_spoil_a_puzzle;  // unless a table shows otherwise
  }

  // These three take all of the text, right after the start. If anything in it is odd they take
  // nothing, and return false. Only a board with a size may have nothing after its rows;
  // any other must have that byte at least once.
  bool take_grid(std::string_view text, const CellTable& table, RowStyle style);
  // Rows of any length, each of clues or of one blank, with commas and slashes. The board gets the
  // width of the longest.
  bool take_lines(std::string_view text, const CellTable& table);
  // The same for a grid of nothing but 0 and 1, which are its zeros and ones.
  bool take_mask(std::string_view text, char after_row);
  // Takes cells of one byte, up to the end of a row, and returns how many bytes it took. Unless
  // `separator` is zero, it follows each.
  std::size_t take_cells(std::string_view text, const CellTable& table, char separator);

  [[nodiscard]] int rows() const { return board_->size.rows; }
  [[nodiscard]] int column() const { return row_.count; }
  [[nodiscard]] bool has_all_rows() const {
    return rows() == (flat_.rows > 0 ? flat_.rows : max_side);
  }
  [[nodiscard]] bool has_room() const { return !has_all_rows() && column() < max_side; }
  // Whether the open row is as long as those above it.
  [[nodiscard]] bool is_even() const { return rows() == 0 || column() == board_->size.columns; }
  // Whether it is as `take_lines` wants it.
  [[nodiscard]] bool is_line() const { return is_line(row_); }

  // These need room.
  void put(CellValue cell) {
    row_.ones |= std::uint64_t{cell.symbol == Symbol::one} << row_.count;
    row_.known |= std::uint64_t{cell.symbol != Symbol::blank} << row_.count;
    row_.clue_cells |= std::uint64_t{cell.symbol == Symbol::clue} << row_.count;
    if (cell.symbol == Symbol::clue) board_->clues.push_back(cell.clue);
    if (++row_.count == flat_.columns) close_row();
  }
  void put(const PackedCells& cells) {
    flags_ |= cells.flags;
    row_.ones |= cells.ones << row_.count;
    row_.known |= cells.known << row_.count;
    row_.clue_cells |= cells.clue_cells << row_.count;
    row_.count += cells.count;
    if (row_.count == flat_.columns) close_row();
  }
  void close_row() {
    set_row(rows(), row_);
    board_->size = {rows() + 1, std::max(board_->size.columns, std::exchange(row_, {}).count)};
  }
  // In a board with a size. False if they go past its end.
  bool put_blanks(int count) {
    for (count += row_.count; count >= flat_.columns && !has_all_rows(); count -= flat_.columns) {
      row_.count = flat_.columns;
      close_row();
    }
    row_.count = has_all_rows() ? 0 : count;
    return row_.count == count;
  }

 protected:
  Board* board_ = nullptr;
  Size flat_;           // the size to fill, if rows end by themselves
  unsigned flags_ = 0;  // of the cells since the start

 private:
  static bool is_line(const PackedCells& row) {
    return row.clue_cells == low_bits(row.count) || row.count < 2;
  }
  void set_row(int r, const PackedCells& row) {
    board_->ones[r] = row.ones;
    board_->known[r] = row.known;
    board_->clue_cells[r] = row.clue_cells;
  }
  template <class Cells>
  bool take_packed(std::string_view text, Cells cells, char after_row);
  bool take_numbers(const ShortNumbers& numbers, bool are_lines);
  template <bool AreLines>
  bool take_fields(std::string_view text, const CellTable& table, RowStyle style);

  PackedCells row_;  // that is open
};

}  // namespace gridsieve
