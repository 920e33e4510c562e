#include "core/board/cell_reader.hpp"
#include "core/board/batch_calls.hpp"

#include <algorithm>

namespace gridsieve {
namespace {

constexpr int cells_in_lanes = 16;
constexpr std::uint64_t stray_lanes = std::uint64_t{CellTable::is_no_cell} << CellTable::flags_at;

using ClueBuffer = std::array<std::uint16_t, max_side * max_side>;

constexpr bool is_decimal(char c) { return c >= '0' && c <= '9'; }

// Fills the rows of a board that has its size, and returns the lanes of all its cells together.
// `Width` is its columns, or 0 for any number. A cell then takes four instructions and no branch.
template <int Width>
std::uint64_t pack_bytes(const char* text, const CellTable& table, char after_row, Board& board) {
  const int rows = board.size.rows;
  const int columns = Width > 0 ? Width : board.size.columns;
  std::uint64_t all = 0;
  for (int r = 0;;) {
    PackedCells row;
    do {
      const int count = Width > 0 ? Width : std::min(columns - row.count, cells_in_lanes);
      std::uint64_t sum = 0;
#pragma GCC unroll 16
      for (int c = count - 1; c >= 0; --c) {
        const std::uint64_t lanes = table.lanes(text[c]);
        sum = 2 * sum + lanes;
        all |= lanes;
      }
      row.add(sum, count);
      text += count;
    } while (row.count < columns);
    board.ones[r] = row.ones;
    board.known[r] = row.known;
    board.clue_cells[r] = row.clue_cells;
    if (++r == rows) return all;
    if (after_row != '\0' && *text++ != after_row) return stray_lanes;
  }
}

constexpr auto packers = []<int... Widths>(std::integer_sequence<int, Widths...>) {
  return std::array{&pack_bytes<Widths>...};
}
(std::make_integer_sequence<int, cells_in_lanes + 1>());

// Of rows that are `stride` bytes apart. Several go in a word, since the end of each loop is hard
// to predict.
void gather_clues(const char* text, int stride, const CellTable& table, Board& board) {
  ClueBuffer clues;
  std::uint16_t* next = clues.data();
  const auto [rows, columns] = board.size;
  for (int r = 0; r < rows;) {
    const char* first = text + r * stride;
    std::uint64_t cells = 0;
    for (int shift = 0; r < rows && shift + columns <= 64; shift += stride, ++r)
      cells |= board.clue_cells[r] << shift;
    for (; cells != 0; cells &= cells - 1) *next++ = table.clue_of(first[std::countr_zero(cells)]);
  }
  board.clues.assign(clues.data(), next);
}

// Goes through cells that are one byte or a number, and the bytes that part them.
class FieldScan {
 public:
  FieldScan(std::string_view text, const CellTable& table, RowStyle style, ClueBuffer& clues)
      : next_clue(clues.data()),
        at_(text.begin()),
        end_(text.end()),
        table_(table),
        style_(style) {}

  [[nodiscard]] bool is_done() const { return at_ == end_; }

  // False if it is no row.
  bool take_row(PackedCells& row) {
    do {
      std::uint64_t sum = 0;
      int count = 0;
      do {
        if (is_done()) return false;
        sum |= take_cell() << count;
      } while (++count < cells_in_lanes && stop_ == style_.between_cells);
      row.add(sum, count);
    } while (stop_ == style_.between_cells && row.count < max_side);
    return stop_ == style_.after_row;
  }

  std::uint64_t all = 0;  // the lanes of the cells together
  std::uint16_t* next_clue;

 private:
  void take_stop() { stop_ = is_done() ? style_.after_row : *at_++; }

  std::uint64_t take_cell() {
    const char first = *at_++;
    std::uint64_t lanes = table_.lanes(first);
    int clue = table_.clue_of(first);
    take_stop();
    if (is_decimal(stop_)) {
      for (clue = first - '0'; is_decimal(stop_) && clue <= UINT16_MAX; take_stop())
        clue = 10 * clue + (stop_ - '0');
      lanes = is_decimal(first) && table_.has_number(clue) ? CellTable::lanes_of(Symbol::clue)
                                                           : stray_lanes;
    }
    *next_clue = static_cast<std::uint16_t>(clue);
    next_clue += lanes >> 32 & 1;
    all |= lanes;
    return lanes;
  }

  const char* at_;
  const char* const end_;
  const CellTable& table_;
  const RowStyle style_;
  char stop_ = '\0';  // what followed the last cell
};

}  // namespace

bool CellReader::take_packed(std::string_view text, const CellTable& table, char after_row) {
  Size size = flat_;
  const int gap = after_row != '\0' ? 1 : 0;
  if (gap > 0) {
    if (text.size() > max_side * (max_side + 1)) return false;
    if (text.ends_with(after_row)) text.remove_suffix(1);
    size.columns = static_cast<int>(std::min(text.find(after_row), text.size()));
    size.rows = static_cast<int>(text.size() + 1) / (size.columns + 1);
  }
  const int stride = size.columns + gap;
  if (!fits<std::uint64_t>(size) || size.rows * stride - gap != std::ssize(text)) return false;
  board_->size = size;
  const std::uint64_t all = packers[size.columns <= cells_in_lanes ? size.columns : 0](
      text.data(), table, after_row, *board_);
  if (!CellTable::go_together(all >> CellTable::flags_at)) {
    board_->size = {};
    return false;
  }
  flags_ = all >> CellTable::flags_at;
  if (has_bit(all, 32)) gather_clues(text.data(), stride, table, *board_);
  return true;
}

template <bool AreLines>
[[gnu::flatten]] bool CellReader::take_fields(std::string_view text, const CellTable& table,
                                              RowStyle style) {
  ClueBuffer clues;
  FieldScan scan(text, table, style, clues);
  Size size;
  do {
    PackedCells row;
    if (size.rows == max_side || !scan.take_row(row) ||
        (AreLines ? !is_line(row) : size.rows > 0 && row.count != size.columns))
      return false;
    set_row(size.rows++, row);
    size.columns = row.count;
  } while (!scan.is_done());
  if (!CellTable::go_together(scan.all >> CellTable::flags_at)) return false;
  flags_ = scan.all >> CellTable::flags_at;
  board_->size = size;
  board_->clues.assign(clues.data(), scan.next_clue);
  return true;
}

bool CellReader::take_grid(std::string_view text, const CellTable& table, RowStyle style) {
  return style.between_cells == '\0' ? take_packed(text, table, style.after_row)
                                     : take_fields<false>(text, table, style);
}

bool CellReader::take_lines(std::string_view text, const CellTable& table) {
  return take_fields<true>(text, table, {',', '/'});
}

std::size_t CellReader::take_cells(std::string_view text, const CellTable& table, char separator) {
  if (!has_room()) return 0;
  const std::size_t step = separator == '\0' ? 1 : 2;
  const std::size_t room = (flat_.columns > 0 ? flat_.columns : max_side) - column();
  const PackedCells cells = table.pack(text, separator, std::min(room, text.size() / step));
  if (cells.count == 0 || !CellTable::go_together(flags_ | cells.flags)) return 0;
  for (std::uint64_t left = cells.clue_cells; left != 0; left &= left - 1)
    board_->clues.push_back(table.clue_of(text[std::countr_zero(left) * step]));
  put(cells);
  return cells.count * step;
}

}  // namespace gridsieve
