#include "formats/board_builder.hpp"

#include <fmt/format.h>

#include <limits>
#include <utility>

#include "io/escape.hpp"

namespace gridsieve {
namespace {

constexpr std::uint64_t each_byte = 0x0101010101010101;

// Bit i is the low bit of byte i.
std::uint64_t gather(std::uint64_t low_bits_of_bytes) {
  return low_bits_of_bytes * 0x0102040810204080 >> 56;
}

std::string advice_on(std::string_view text, const ReadOptions& options) {
  if (contains(text, '\r'))
    return "Lines end in a lone carriage return; convert them with tr '\\r' '\\n'.";
  if (text == "`") return "Remove the Markdown fence, and keep only the data.";
  if (options.exercise) return "The cells are 0 and 1.";
  if (options.kind == Kind::nurikabe)
    return "Cells are clues up to 65535, ?, # or x for black, and . for the rest.";
  if (options.kind == Kind::path) return "A path's cells are 0 and 1, or the two of --symbols.";
  std::string advice = "Mend it, or name the zero, the one and any blanks with --symbols.";
  if (text.size() == 1 && text[0] > ' ' && text[0] <= '~' && !contains(",;|/\"'", text[0]) &&
      !options.alphabet.is_custom()) {
    const bool plain = is_digit(text[0]) || is_lower(to_lower(text[0]));
    advice =
        fmt::format("If it marks a blank, pass --symbols {0}01{1}{0}.", plain ? "" : "'", text);
  }
  if (!options.kind_given && (text == "#" || parse_number<unsigned>(text))) {
    advice += " For Nurikabe, pass --kind nurikabe.";
  }
  return advice;
}

}  // namespace

bool BoardBuilder::fail(std::string message, const char* at) {
  problem = {std::move(message), at};
  return false;
}

bool BoardBuilder::not_a_cell(std::string_view text) {
  return fail(in_quotes(text) + " is not a cell. " + advice_on(text, options), text.data());
}

void BoardBuilder::start(Board& board) {
  board_ = &board;
  board.size = flat_ = {};
  board.clues.clear();
  row_ = column_ = 0;
  ones_ = givens_ = pairs_ = 0;
}

bool BoardBuilder::start(Board& board, Size size) {
  start(board);
  flat_ = size;
  if (std::min(size.rows, size.columns) >= 1 && std::max(size.rows, size.columns) <= max_side)
    return true;
  return fail(size_problem(size, options.kind, options.rules));
}

bool BoardBuilder::start_flat(Board& board, std::size_t cells, std::optional<Size> expected) {
  if (expected && cells == static_cast<std::size_t>(expected->cells()))
    return start(board, *expected);
  if (const int side = square_side(cells); side > 0) return start(board, {side, side});
  if (expected) {
    return fail(
        fmt::format("there are {} cells, but a {} grid has {}. Mend the record, or change --size.",
                    cells, to_string(*expected), expected->cells()));
  }
  return fail(fmt::format(
      "{} cells do not make a square. Mend the record, or pass --size ROWSxCOLUMNS.", cells));
}

bool BoardBuilder::has_room(std::size_t cells) {
  if (row_ == (flat_.rows > 0 ? flat_.rows : max_side)) {
    return fail(flat_.rows > 0
                    ? fmt::format("there are more cells than a {} grid has.", to_string(flat_))
                    : fmt::format("the grid has more than {} rows, which is the limit.", max_side));
  }
  return column_ + cells <= max_side ||
         fail(fmt::format("row {} has more than {} cells, which is the limit. If each line is a "
                          "whole grid, pass --format lines.",
                          row_, max_side));
}

bool BoardBuilder::add(Symbol symbol, int clue) {
  if (!has_room(1)) return false;
  const bool given =
      options.kind == Kind::nurikabe ? symbol == Symbol::clue : symbol != Symbol::blank;
  ones_ |= std::uint64_t{symbol == Symbol::one} << column_;
  givens_ |= std::uint64_t{given} << column_;
  if (symbol == Symbol::clue) board_->clues.push_back(static_cast<std::uint16_t>(clue));
  return ++column_ != flat_.columns || end_row();
}

bool BoardBuilder::add_character(const char* cell) {
  const Symbol symbol = options.alphabet[*cell];
  if (symbol == Symbol::none || (options.exercise && !is_digit(*cell)))
    return not_a_cell({cell, 1});
  pairs_ |= options.alphabet.pair(*cell);
  if (!std::has_single_bit(pairs_) && pairs_ != 0) {
    return fail(
        fmt::format("'{}' is from another pair of colours than the cells before it. Name the "
                    "zero, the one and any blanks with --symbols, as in 01x.",
                    *cell),
        cell);
  }
  return add(symbol, is_digit(*cell) ? *cell - '0' : 0);
}

// Takes 8 or more of `0`, `1` and `.` eight at a time, or else takes nothing.
bool BoardBuilder::add_usual(std::string_view cells) {
  std::uint64_t ones = 0;
  std::uint64_t givens = 0;
  for (std::size_t next = 0; next < cells.size(); next += 8) {
    const std::size_t at = std::min(next, cells.size() - 8);
    std::uint64_t word = 0;
    std::memcpy(&word, cells.data() + at, 8);
    // '.' is 0x2E, '0' is 0x30 and '1' is 0x31.
    const std::uint64_t given = word >> 4 & each_byte;
    const std::uint64_t one = word & given;
    if (word != '.' * each_byte + 2 * given + one) return false;
    ones |= gather(one) << at;
    givens |= gather(given) << at;
  }
  const auto count = static_cast<int>(cells.size());
  if (givens != low_bits(count) && options.alphabet['.'] != Symbol::blank) return false;
  pairs_ |= givens != 0 ? 1 : 0;
  ones_ |= ones << column_;
  givens_ |= givens << column_;
  column_ += count;
  return true;
}

bool BoardBuilder::add_packed(std::string_view cells) {
  for (std::size_t done = 0; done < cells.size();) {
    const std::string_view part =
        cells.substr(done, flat_.columns > 0 ? flat_.columns - column_ : npos);
    if (!has_room(part.size())) return false;
    if (part.size() >= 8 && pairs_ <= 1 && options.alphabet.is_usual() && add_usual(part)) {
      if (column_ == flat_.columns && !end_row()) return false;
    } else {
      for (const char& cell : part) {
        if (!add_character(&cell)) return false;
      }
    }
    done += part.size();
  }
  return true;
}

bool BoardBuilder::add_field(std::string_view field) {
  if (field.size() == 1) return add_character(field.data());
  const bool may_be_blank = options.kind != Kind::path && !options.exercise;
  const bool minus_one = field == "-1" && options.kind == Kind::binario;
  if (may_be_blank && (field.empty() || minus_one || equal_ignoring_case(field, "null")))
    return add(Symbol::blank);
  if (options.kind == Kind::nurikabe) {
    if (const auto clue = parse_number<std::uint16_t>(field))
      return add(*clue == 0 ? Symbol::blank : Symbol::clue, *clue);
  }
  return not_a_cell(field);
}

bool BoardBuilder::add_integer(std::int64_t value) {
  const fmt::format_int digits(value);
  if (add_field({digits.data(), digits.size()})) return true;
  problem.at = nullptr;
  return false;
}

bool BoardBuilder::add_cells(const RowText& row) {
  if (row.separator == RowText::packed) return add_packed(row.text);
  return row.all_fields([&](std::string_view field) { return add_field(field); });
}

bool BoardBuilder::end_row() {
  if (row_ == max_side) return has_room(0);
  if (row_ > 0 && column_ != board_->size.columns) {
    return fail(fmt::format("row {} has {} cells, but row 0 has {}. Make them equal.", row_,
                            column_, board_->size.columns));
  }
  board_->ones[row_] = std::exchange(ones_, 0);
  board_->givens[row_] = std::exchange(givens_, 0);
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
