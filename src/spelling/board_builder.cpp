#include "spelling/board_builder.hpp"

#include <fmt/format.h>

#include <limits>
#include <utility>

#include "grid/batch_calls.hpp"
#include "io/escape.hpp"
#include "spelling/cell_words.hpp"
#include "spelling/plain_row.hpp"

namespace gridsieve {
namespace {

bool is_address(std::string_view text) {
  return text.starts_with("http:") || text.starts_with("https:");
}

constexpr bool is_mixture(unsigned pairs) {
  pairs %= Alphabet::black_as_hash;
  return (pairs & (pairs - 1)) != 0;
}

std::string advice_on(std::string_view text, const ReadOptions& options) {
  if (contains(text, '\0')) return "This is binary data, not text.";
  if (contains(text, '\r'))
    return "Lines end in a lone carriage return; convert them with tr '\\r' '\\n'.";
  if (text == "`") return "Remove the Markdown fence, and keep only the data.";
  if (options.exercise) return "The cells are 0 and 1.";
  if (options.alphabet.is_custom())
    return "The symbols are " + in_quotes(options.alphabet.custom()) + ".";
  if (options.traits().has_clues && text.size() == 1 && is_letter(text[0]))
    return "A clue from 10 up is written as a number, with spaces between the cells.";
  if (options.traits().has_clues)
    return "Cells are clues up to 65535, ?, # or x for black, and . for the rest.";
  return options.traits().has_puzzles ? "Cells are 0 and 1, and . for a blank."
                                      : "A path's cells are 0 and 1.";
}

}  // namespace

Size flat_size(std::size_t cells, std::optional<Size> expected) {
  if (expected && cells == static_cast<std::size_t>(expected->cells())) return *expected;
  const int side = square_side(cells);
  return {side, side};
}

bool BoardBuilder::fail(std::string message, const char* at) {
  problem = {std::move(message), at};
  return false;
}

bool BoardBuilder::accept_address(std::string_view address) {
  const std::size_t zero = address.find('\0');
  return zero == npos || fail("the link has a zero byte. Is the file damaged?", &address[zero]);
}

bool BoardBuilder::not_a_cell(std::string_view text) {
  return fail(in_quotes(text) + " is not a cell. " + advice_on(text, options), text.data());
}

void BoardBuilder::start(Board& board) {
  board_ = &board;
  board.size = flat_ = {};
  board.clues.clear();
  row_ = column_ = 0;
  has_packed_number_ = false;
  ones_ = known_ = clue_cells_ = pairs_ = 0;
}

bool BoardBuilder::start(Board& board, Size size) {
  start(board);
  flat_ = size;
  return fits<std::uint64_t>(size) || fail(size_problem(size, options.kind, options.rules));
}

bool BoardBuilder::start_flat(Board& board, std::size_t cells, std::optional<Size> expected) {
  if (const Size size = flat_size(cells, expected); size != Size{}) return start(board, size);
  options.propose_sizes_of(cells);
  if (expected)
    return fail(fmt::format("there are {} cells, but a {} grid has {}.", cells,
                            to_string(*expected), expected->cells()));
  return fail(fmt::format("{} cells do not make a square. Is it cut off?", cells));
}

bool BoardBuilder::has_room() {
  if (row_ == (flat_.rows > 0 ? flat_.rows : max_side)) {
    return fail(flat_.rows > 0
                    ? fmt::format("there are more cells than a {} grid has.", to_string(flat_))
                    : fmt::format("the grid has more than {} rows, which is the limit.", max_side));
  }
  return column_ < max_side ||
         fail(fmt::format("row {} has more than {} cells, which is the limit.", row_, max_side));
}

bool BoardBuilder::add(Symbol symbol, int clue) {
  if (!has_room()) return false;

  ones_ |= std::uint64_t{symbol == Symbol::one} << column_;
  known_ |= std::uint64_t{symbol != Symbol::blank} << column_;
  clue_cells_ |= std::uint64_t{symbol == Symbol::clue} << column_;
  if (symbol == Symbol::clue) board_->clues.push_back(static_cast<std::uint16_t>(clue));
  return ++column_ != flat_.columns || end_row();
}

bool BoardBuilder::add_character(const char* cell) {
  const Symbol symbol = options.alphabet[*cell];
  if (symbol == Symbol::none || symbol == Symbol::part || (options.exercise && !is_digit(*cell)))
    return not_a_cell({cell, 1});
  pairs_ |= options.alphabet.pair(*cell);
  if (is_mixture(pairs_)) {
    return fail(
        fmt::format("'{}' is from another pair of colours than the cells before it.", *cell), cell);
  }
  return add(symbol, is_digit(*cell) ? *cell - '0' : 0);
}

// Takes one-character cells, each followed by the separator if there is one, without a branch on
// their colours. It leaves anything unusual, and the end of a row, to the calls that check.
std::size_t BoardBuilder::add_characters(std::string_view text, char separator) {
  if (row_ >= (flat_.rows > 0 ? flat_.rows : max_side) || options.exercise ||
      options.general_reader_only)
    return 0;
  const std::size_t step = separator == RowText::packed ? 1 : 2;
  const std::size_t room = (flat_.columns > 0 ? flat_.columns - 1 : max_side) - column_;
  const std::size_t most = std::min(room, text.size() / step);
  std::uint64_t ones = 0;
  std::uint64_t blanks = 0;
  std::uint64_t clues = 0;
  unsigned pairs = pairs_;
  std::size_t count = 0;
  for (; count < most; ++count) {
    const char cell = text[count * step];
    const Symbol symbol = options.alphabet[cell];
    if (symbol == Symbol::none || (step == 2 && text[count * step + 1] != separator)) break;
    ones |= std::uint64_t{symbol == Symbol::one} << count;
    blanks |= std::uint64_t{symbol == Symbol::blank} << count;
    clues |= std::uint64_t{symbol == Symbol::clue} << count;
    pairs |= options.alphabet.pair(cell);
  }
  if (count == 0 || is_mixture(pairs)) return 0;
  pairs_ = pairs;
  ones_ |= ones << column_;
  known_ |= (~blanks & low_bits(static_cast<int>(count))) << column_;
  clue_cells_ |= clues << column_;
  column_ += static_cast<int>(count);
  for (; clues != 0; clues &= clues - 1) {
    const char clue = text[std::countr_zero(clues) * step];
    board_->clues.push_back(static_cast<std::uint16_t>(is_digit(clue) ? clue - '0' : 0));
  }
  return count * step;
}

bool BoardBuilder::add_long_character(std::string_view character) {
  const Symbol symbol = options.alphabet[character];
  return symbol == Symbol::none ? not_a_cell(character) : add(symbol);
}

bool BoardBuilder::add_packed(std::string_view cells) {
  if (is_address(cells)) return fail("this is a link, and not one to a puzzle that can be read.");
  while (true) {
    cells.remove_prefix(add_characters(cells, RowText::packed));
    if (cells.empty()) return true;
    const std::string_view cell = take_character(cells);
    if (!(cell.size() == 1 ? add_character(cell.data()) : add_long_character(cell))) return false;
  }
}

bool BoardBuilder::add_field(std::string_view field) {
  if (field.size() == 1) return add_character(field.data());
  if (options.exercise) return not_a_cell(field);
  const bool minus_one = field == "-1" && !options.traits().has_clues;
  if (options.traits().has_puzzles && (field.empty() || minus_one || is_blank_word(field)))
    return add(Symbol::blank);
  if (options.traits().has_clues) {
    if (const auto clue = parse_number<std::uint16_t>(field))
      return add(*clue == 0 ? Symbol::blank : Symbol::clue, *clue);
  }
  // A mask of booleans is no set of clues.
  const auto number =
      options.traits().has_clues && !contains(field, '.') ? std::nullopt : whole_number_in(field);
  if (!number) return add_long_character(field);
  if (add_integer(*number)) return true;
  problem.at = field.data();
  return false;
}

bool BoardBuilder::add_integer(std::int64_t value) {
  const fmt::format_int digits(value);
  if (add_field({digits.data(), digits.size()})) return true;
  problem.at = nullptr;
  return false;
}

bool BoardBuilder::add_cells(const RowText& row) {
  if (row.separator == RowText::packed) {
    const auto are_digits = [](char a, char b) { return is_digit(a) && is_digit(b); };
    has_packed_number_ =
        has_packed_number_ || (options.traits().has_clues &&
                               std::ranges::adjacent_find(row.text, are_digits) != row.text.end());
    return add_packed(row.text);
  }
  return row.all_fields([&](std::string_view field) { return add_field(field); },
                        [&](std::string_view left) { return add_characters(left, row.separator); });
}

bool BoardBuilder::add_plain_row(std::string_view line) {
  if (options.general_reader_only || options.traits().has_narrow_grids() ||
      options.alphabet.is_custom() || options.exercise || row_ == max_side)
    return false;
  const std::optional<PlainRow> row = as_plain_row(line);
  if (!row || (row_ > 0 && row->width != board_->size.columns)) return false;
  pairs_ |= row->known != 0 ? options.alphabet.pair('0') : 0;
  ones_ = row->ones;
  known_ = row->known;
  column_ = row->width;
  return end_row();
}

bool BoardBuilder::end_row() {
  if (row_ == max_side) return has_room();
  if (row_ > 0 && column_ != board_->size.columns) {
    return fail(fmt::format(
        "row {} has {} cells, but row 0 has {}. {}", row_, column_, board_->size.columns,
        has_packed_number_             ? "In a packed row each digit is a cell, so a clue "
                                         "from 10 up needs spaces between the cells."
        : options.alphabet.has_space() ? "Have the spaces at their ends been stripped?"
                                       : "Make them equal."));
  }
  board_->ones[row_] = std::exchange(ones_, 0);
  board_->known[row_] = std::exchange(known_, 0);
  board_->clue_cells[row_] = std::exchange(clue_cells_, 0);
  board_->size = {++row_, std::exchange(column_, 0)};
  return true;
}

bool BoardBuilder::finish() {
  if (row_ < flat_.rows) {
    return fail(fmt::format("the grid ends after {} cells, but a {} grid has {}. Is it cut off?",
                            row_ * flat_.columns + column_, to_string(flat_), flat_.cells()));
  }
  return board_->size.cells() > 0 || fail("the grid has no cells.");
}

}  // namespace gridsieve
