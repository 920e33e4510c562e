#include "core/board/cell_reader.hpp"

#include <algorithm>
#include <cstring>

#include "core/board/short_numbers.hpp"

namespace gridsieve {
namespace {

constexpr int cells_in_lanes = 16;
constexpr std::uint64_t stray_lanes = std::uint64_t{CellTable::is_no_cell} << CellTable::flags_at;

using ClueBuffer = std::array<std::uint16_t, max_side * max_side>;

constexpr bool is_decimal(char c) { return c >= '0' && c <= '9'; }

// These two give the sum of the lanes of `Count` bytes, and add their lanes to `all`.
struct InTable {
  // A cell takes four instructions, and no branch.
  template <int Count>
  std::uint64_t sum_of(const char* text, std::uint64_t& all) const {
    std::uint64_t sum = 0;
#pragma GCC unroll 16
    for (int c = Count - 1; c >= 0; --c) {
      const std::uint64_t lanes = table->lanes(text[c]);
      sum = 2 * sum + lanes;
      all |= lanes;
    }
    return sum;
  }

  const CellTable* table;
};

struct ZerosAndOnes {
  // A word at a time. Two that overlap serve for any count.
  template <int Count>
  std::uint64_t sum_of(const char* text, std::uint64_t& all) const {
    constexpr int length = std::min(std::bit_floor(unsigned{Count}), 8U);
    constexpr std::uint64_t lowest = 0x0101010101010101 & low_bits(8 * length);
    std::uint64_t sum = low_bits(Count) * CellTable::lanes_of(Symbol::zero);
    std::uint64_t strays = 0;
    for (const int first : {0, Count - length}) {
      std::uint64_t bytes = 0;
      std::memcpy(&bytes, text + first, length);
      bytes ^= '0' * lowest;
      strays |= bytes & ~lowest;
      sum |= bytes * 0x0102040810204080 >> 56 << first;
    }
    all |= strays != 0 ? stray_lanes : 0;
    return sum;
  }
};

// Fills the rows of a board, and returns the lanes of all their cells together. A row is
// `whole_lanes` times 16 cells, and `Rest` more.
template <int Rest, class Cells>
std::uint64_t pack_bytes(std::string_view text, Cells cells, int whole_lanes, char after_row,
                         Board& board) {
  const int columns = cells_in_lanes * whole_lanes + Rest;
  std::uint64_t all = 0;
  const char* at = text.begin();
  for (int r = 0; r < max_side && text.end() - at >= columns; ++r) {
    PackedCells row;
    if (whole_lanes > 0) [[unlikely]] {
      for (; row.count + Rest < columns; at += cells_in_lanes)
        row.add(cells.template sum_of<cells_in_lanes>(at, all), cells_in_lanes);
      row.add(cells.template sum_of<Rest>(at, all), Rest);
    } else {
      row.add(cells.template sum_of<Rest>(at, all), Rest);
    }
    board.ones[r] = row.ones;
    board.known[r] = row.known;
    board.clue_cells[r] = row.clue_cells;
    at += Rest;
    if (at == text.end()) {
      board.size = {r + 1, columns};
      return all;
    }
    if (after_row != '\0' && *at++ != after_row) break;
  }
  return stray_lanes;
}

// Of a board with a clue in every cell, and up to 16 columns.
template <int Columns>
void copy_clues(const char* text, int stride, const CellTable& table, Board& board) {
  ClueBuffer clues;
  std::uint16_t* next = clues.data();
  for (int r = board.size.rows; r > 0; --r, text += stride, next += Columns) {
#pragma GCC unroll 16
    for (int c = 0; c < Columns; ++c) next[c] = table.clue_of(text[c]);
  }
  board.clues.assign(clues.data(), next);
}

template <class Cells>
constexpr auto packers = []<int... Counts>(std::integer_sequence<int, Counts...>) {
  return std::array{&pack_bytes<Counts + 1, Cells>...};
}
(std::make_integer_sequence<int, cells_in_lanes>());

constexpr auto copiers = []<int... Counts>(std::integer_sequence<int, Counts...>) {
  return std::array{&copy_clues<Counts + 1>...};
}
(std::make_integer_sequence<int, cells_in_lanes>());

// Of rows that are `stride` bytes apart. Several go in a word, since the end of each loop is hard
// to predict.
void gather_clues(const char* text, int stride, const CellTable& table, Board& board) {
  const auto [rows, columns] = board.size;
  const auto is_full = [full = low_bits(columns)](std::uint64_t row) { return row == full; };
  if (columns <= cells_in_lanes &&
      std::ranges::all_of(first_lines(board.clue_cells, rows), is_full))
    return copiers[columns - 1](text, stride, table, board);
  ClueBuffer clues;
  std::uint16_t* next = clues.data();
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
      if (is_done() || row.count == max_side) return false;
      const CellValue cell = take_cell();
      if (cell.symbol == Symbol::none) return false;
      if (cell.symbol == Symbol::clue) *next_clue++ = cell.clue;
      row.add(CellTable::lanes_of(cell.symbol), 1);
    } while (stop_ == style_.between_cells);
    return stop_ == style_.after_row;
  }

  unsigned flags = CellTable::may_spoil_a_puzzle;
  std::uint16_t* next_clue;

 private:
  CellValue take_cell() {
    const char* const first = at_++;
    while (!is_done() && is_decimal(*at_)) ++at_;
    const std::string_view cell(first, at_);
    stop_ = is_done() ? style_.after_row : *at_++;
    if (cell.size() > 1) return table_.cell_in(cell);
    flags |= table_.flags(*first);
    return table_.cell_of(*first);
  }

  const char* at_;
  const char* const end_;
  const CellTable& table_;
  const RowStyle style_;
  char stop_ = '\0';  // what followed the last cell
};

}  // namespace

template <class Cells>
bool CellReader::take_packed(std::string_view text, Cells cells, char after_row) {
  const bool is_flat = after_row == '\0';
  const std::size_t columns = flat_.columns > 0 ? flat_.columns : text.find(after_row);
  if (columns == 0 || columns > max_side || (is_flat && std::ssize(text) != flat_.cells()))
    return false;
  if (!is_flat && text.ends_with(after_row)) text.remove_suffix(1);
  const std::uint64_t all = packers<Cells>[(columns - 1) % cells_in_lanes](
      text, cells, static_cast<int>((columns - 1) / cells_in_lanes), after_row, *board_);
  if (!CellTable::go_together(all >> CellTable::flags_at)) {
    board_->size = {};
    return false;
  }
  flags_ = all >> CellTable::flags_at;
  if constexpr (std::is_same_v<Cells, InTable>) {
    if (has_bit(all, 32))
      gather_clues(text.data(), board_->size.columns + (is_flat ? 0 : 1), *cells.table, *board_);
  }
  return true;
}

bool CellReader::take_mask(std::string_view text, char after_row) {
  return take_packed(text, ZerosAndOnes(), after_row);
}

bool CellReader::take_numbers(const ShortNumbers& numbers, bool are_lines) {
  int shortest = max_side;
  int longest = 0;
  for (int r = 0; r < numbers.rows(); ++r) {
    const int length = numbers.length_of(r);
    shortest = std::min(shortest, length);
    longest = std::max(longest, length);
    const std::uint64_t cells = low_bits(std::min(length, max_side));
    set_row(r, {.known = cells, .clue_cells = cells});
  }
  if (longest > max_side || (!are_lines && shortest != longest)) return false;
  board_->size = {numbers.rows(), longest};
  board_->clues.assign(numbers.all().begin(), numbers.all().end());
  return true;
}

template <bool AreLines>
[[gnu::flatten]] bool CellReader::take_fields(std::string_view text, const CellTable& table,
                                              RowStyle style) {
  if (ShortNumbers numbers; numbers.read(text, table, style))
    return take_numbers(numbers, AreLines);
  ClueBuffer clues;
  FieldScan scan(text, table, style, clues);
  Size size;
  do {
    PackedCells row;
    if (size.rows == max_side || !scan.take_row(row) ||
        (AreLines ? !is_line(row) : size.rows > 0 && row.count != size.columns))
      return false;
    set_row(size.rows++, row);
    size.columns = std::max(size.columns, row.count);
  } while (!scan.is_done());
  if (!CellTable::go_together(scan.flags)) return false;
  flags_ = scan.flags;
  board_->size = size;
  board_->clues.assign(clues.data(), scan.next_clue);
  return true;
}

bool CellReader::take_grid(std::string_view text, const CellTable& table, RowStyle style) {
  return style.between_cells == '\0' ? take_packed(text, InTable{&table}, style.after_row)
                                     : take_fields<false>(text, table, style);
}

bool CellReader::take_lines(std::string_view text, const CellTable& table) {
  // Lines of one character each are a narrow grid.
  return (text.size() > 1 && text[1] == '/' && take_packed(text, InTable{&table}, '/')) ||
         take_fields<true>(text, table, {',', '/'});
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
