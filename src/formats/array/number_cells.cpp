#include "formats/array/number_cells.hpp"

#include <fmt/format.h>
#include <cmath>
#include "spelling/cell_words.hpp"

namespace gridsieve {

bool NumberCells::add_integer(std::int64_t value) {
  if (!builder_.options.traits().has_clues || value > 0) return builder_.add_integer(value);
  has_zero_ |= value == 0;
  has_minus_one_ |= value == blank_cell;
  // Some corpora write black as -1, and their finished grids must not pass as starting positions.
  if (has_zero_ && has_minus_one_)
    return builder_.fail("it has both 0 and -1, and each is a blank. If -1 is black, write -2.");
  if (value == blank_cell) return builder_.add(Symbol::blank);
  if (value == black_cell) return builder_.add(Symbol::one);
  if (value == any_clue_cell) return builder_.add(Symbol::clue);
  if (value == white_cell)
    return builder_.add(builder_.options.in_play ? Symbol::zero : Symbol::blank);
  return builder_.add_integer(value);
}

bool NumberCells::add(const Number& number) {
  if (const auto* value = std::get_if<std::int64_t>(&number)) return add_integer(*value);
  if (const auto* value = std::get_if<bool>(&number)) return add_integer(*value ? 1 : 0);
  if (const auto* value = std::get_if<std::uint64_t>(&number))
    return add_integer(static_cast<std::int64_t>(std::min<std::uint64_t>(*value, INT64_MAX)));
  const double real = std::get<double>(number);
  if (const auto whole = as_whole_number(real)) return add_integer(*whole);
  if (std::isnan(real) && builder_.options.traits().has_puzzles) return builder_.add(Symbol::blank);
  return builder_.fail(fmt::format("{} is not a cell. Round the array, or mend it.", real));
}

// Eight cells at a time, as in plain_row.hpp.
bool read_plain_numbers(const NumberArray& grid, const ReadOptions& options, Narrower& narrower,
                        Board& board) {
  constexpr std::uint64_t lows = 0x0101010101010101;
  constexpr std::uint64_t gather = 0x0102040810204080;
  if (grid.axes != 2 || grid.count() == 0 || std::max(grid.shape[0], grid.shape[1]) > max_side ||
      options.traits().has_clues || options.alphabet.is_custom() || options.general_reader_only)
    return false;
  const Size size{static_cast<int>(grid.shape[0]), static_cast<int>(grid.shape[1])};
  const char* cells = narrower.narrow(grid);
  std::uint64_t differences = 0;
  for (int r = 0; r < size.rows; ++r, cells += size.columns) {
    board.ones[r] = board.known[r] = board.clue_cells[r] = 0;
    for (int c = 0; c < size.columns; c += 8) {
      std::uint64_t bytes = 0;
      std::memcpy(&bytes, cells + c, sizeof(bytes));
      const std::uint64_t in_row = low_bits(8 * std::min(size.columns - c, 8));
      const std::uint64_t known = ~bytes >> 7 & lows & in_row;
      differences |= (bytes ^ ((bytes & known) | (known ^ lows) * 0xFF)) & in_row;
      board.ones[r] |= (bytes & known) * gather >> 56 << c;
      board.known[r] |= known * gather >> 56 << c;
    }
  }
  board.size = size;
  board.clues.clear();
  return differences == 0 && (options.traits().has_puzzles || !board.has_blank());
}

}  // namespace gridsieve
