#include "read/spelling/board_builder.hpp"

#include <fmt/format.h>

#include <cstring>
#include <numeric>
#include "core/board/batch_calls.hpp"
#include "core/board/board_text.hpp"
#include "core/board/written_text.hpp"
#include "read/spelling/cell_words.hpp"
#include "read/spelling/list_bytes.hpp"
#include "system/io/escape.hpp"
#include "system/io/wording.hpp"

namespace gridsieve {
namespace {

bool is_address(std::string_view text) {
  return text.starts_with("http:") || text.starts_with("https:");
}

int count_of(char byte, std::string_view text) {
  std::uint16_t count = 0;  // a narrow sum is done many bytes at a time
  for (const char c : text) count += c == byte ? 1 : 0;
  return count;
}

// Of a region that is called by two letters.
std::optional<int> clue_of_letters(std::string_view name, const Alphabet& alphabet) {
  if (!alphabet.has_all_letters() || name.size() != 2 || !std::ranges::all_of(name, is_letter))
    return std::nullopt;
  return region_letters * (alphabet.clue_of(name[0]) - first_name + 1) + alphabet.clue_of(name[1]);
}

std::string without_missing_clues(std::string_view lines) {
  std::string filled;
  while (!lines.empty()) {
    const std::size_t start = filled.size();
    for (std::string_view runs = take_until(lines, '/'); !runs.empty();) {
      if (const std::string_view run = take_until(runs, ','); run != missing_clue)
        filled.append(filled.size() > start ? "," : "").append(run);
    }
    filled += filled.size() > start ? "/" : "0/";
  }
  return filled;
}

std::string hint_for_cell(std::string_view text, const ReadOptions& options) {
  if (contains(text, '\0')) return "This is binary data, not text.";
  if (contains(text, '\r'))
    return "Lines end in a lone carriage return; convert them with tr '\\r' '\\n'.";
  if (text == "`") return "Remove the Markdown fence, and keep only the data.";
  if (options.exercise) return "The cells are 0 and 1.";
  if (options.alphabet.is_custom())
    return (options.alphabet.is_of_words() ? "The words are " : "The symbols are ") +
           in_quotes(options.alphabet.custom()) + ".";
  if (!options.codec().on_letters.empty() && text.size() == 1 && is_letter(text[0]))
    return std::string(options.codec().on_letters);
  const bool is_word = count_characters(text) > 1 && std::ranges::none_of(text, is_digit);
  return std::string(options.codec().in_words) +
         (is_word ? " Cells that are words need " + in_message({Setting::words}) + "." : "");
}

}  // namespace

Size flat_size(std::size_t cells, std::optional<Size> expected) {
  if (expected && cells == static_cast<std::size_t>(expected->cells())) return *expected;
  const int side = square_side(cells);
  return {side, side};
}

bool BoardBuilder::fail(std::string_view message, const char* at) {
  problem.message = message;
  problem.at = at;
  problem.is_of_size = false;
  return false;
}

bool BoardBuilder::accept_address(std::string_view address) {
  // At the start of a file, some of these would mean that it is compressed.
  const auto is_odd = [](char c) {
    return int{c == '\xFD'} |
           (int{static_cast<unsigned char>(c) < ' '} & (int{c < '\t'} | int{c > '\r'}));
  };
  std::uint8_t has_odd = 0;
  for (const char c : address) has_odd |= is_odd(c);
  return has_odd == 0 || fail("the link has a byte that is no text. Is the file damaged?",
                              std::ranges::find_if(address, is_odd));
}

bool BoardBuilder::not_a_cell(std::string_view text) {
  return !is_probing &&
         fail(in_quotes(text) + " is not a cell. " + hint_for_cell(text, options), text.data());
}

void BoardBuilder::start(Board& board) {
  CellReader::start(board);
  board.parts.clear();
  answer_.reset();
  if (cell_texts != nullptr) cell_texts->clear();
  allows_repeats = has_packed_number_ = has_zero_ = false;
  minus_ones_ = numbered_walls_ = 0;
  parts_with_gaps_ = 0;
}

bool BoardBuilder::start(Board& board, Size size) {
  start(board);
  flat_ = size;
  return fits<std::uint64_t>(size) || refuse_size(size);
}

bool BoardBuilder::refuse_size(Size size) {
  fail(size_problem(size, options.kind, options.rules));
  problem.is_of_size = std::max(size.rows, size.columns) > max_side;
  return false;
}

bool BoardBuilder::start_flat(Board& board, std::size_t cells, std::optional<Size> expected) {
  if (const Size size = flat_size(cells, expected); size != Size{}) return start(board, size);
  options.propose_sizes_of(cells);
  if (is_probing) return false;
  if (expected)
    return fail(fmt::format("there are {} cells, but {} grid has {}.", cells,
                            with_article(to_string(*expected)), expected->cells()));
  return fail(fmt::format("{} cells do not make a square. Is it cut off?", cells));
}

bool BoardBuilder::refuse_more() {
  const bool is_too_wide = column() == max_side && !has_all_rows();
  fail(is_too_wide
           ? fmt::format("row {} has more than {} cells, which is the limit.", rows(), max_side)
       : flat_.rows > 0
           ? fmt::format("there are more cells than {} grid has.", with_article(to_string(flat_)))
           : fmt::format("the grid has more than {} rows, which is the limit.", max_side));
  // A later row that is too wide is damaged.
  problem.is_of_size = flat_.rows == 0 && (!is_too_wide || rows() == 0);
  return false;
}

bool BoardBuilder::add_mask(std::string_view text, RowStyle style) {
  static constexpr CellTable of_masks(Codec{.colours = "01"});
  if (!settles_masks || text.empty() || (text[0] | 1) != '1') return false;
  return style.between_cells == '\0' ? take_mask(text, style.after_row)
                                     : take_grid(text, of_masks, style);
}

bool BoardBuilder::add_plain_grid(std::string_view text, RowStyle style) {
  return options.packs_text() &&
         (add_mask(text, style) || take_grid(text, options.alphabet, style));
}

bool BoardBuilder::add_plain_list(std::string_view list_bytes) {
  if (options.cell_by_cell || options.exercise) return false;
  const RowStyle style{.after_row = flat_.rows > 0 ? '\0' : ListBytes::row_end};
  if (add_mask(list_bytes, style)) return true;
  // Those two together are a doubt.
  if (contains(options.codec().blanks, '0') && contains(list_bytes, '0') &&
      contains(list_bytes, ListBytes::of(-1)))
    return false;
  if (!of_lists_) of_lists_ = std::make_unique<CellTable>(ListBytes::table_for(options));
  if (!take_grid(list_bytes, *of_lists_, style)) return false;
  if ((flags_ & ListBytes::is_minus_one) != 0)
    minus_ones_ = count_of(ListBytes::of(-1), list_bytes);
  if ((flags_ & ListBytes::is_numbered_wall) != 0)
    numbered_walls_ =
        count_of(ListBytes::of(options.codec().number_of({Symbol::clue, solid})), list_bytes);
  return true;
}

// Bytes come in no pattern, so each is put in its place without a branch.
RunsRead BoardBuilder::add_runs(std::string_view text, const RunCode& code) {
  const auto count = static_cast<std::size_t>(flat_.cells());
  const std::size_t limit = count + code.spare_cells;
  constexpr std::size_t usual = 192;  // a fixed count needs no call
  std::array<char, max_side * max_side + 1> cells;
  std::memset(cells.data(), 0, usual);
  if (count > usual) std::memset(cells.data(), 0, count);
  std::size_t at = 0;
  for (const char& c : text) {
    const RunCode::Step step = code.step_of(c);
    at += step.before;
    if (at >= limit) return {&c};
    cells[at] = c;
    at += step.after;
  }
  at < count ? put_blanks(static_cast<int>(at))
             : take_grid({cells.data(), count}, code.table, {.after_row = '\0'});
  return {nullptr, static_cast<int>(at)};
}

bool BoardBuilder::add_character(const char* cell) {
  const Symbol symbol = options.alphabet[*cell];
  if (symbol == Symbol::none || symbol == Symbol::fragment ||
      (options.exercise && !is_digit(*cell)))
    return not_a_cell({cell, 1});
  flags_ |= options.alphabet.flags(*cell);
  if (!CellTable::go_together(flags_)) {
    return fail(
        fmt::format("'{}' is from another pair of colours than the cells before it.", *cell), cell);
  }
  return add(symbol, symbol == Symbol::clue ? options.alphabet.clue_of(*cell) : 0);
}

bool BoardBuilder::add_long_character(std::string_view character) {
  const auto [symbol, clue] = options.alphabet.cell_of(character);
  return symbol == Symbol::none ? not_a_cell(character) : add(symbol, clue);
}

bool BoardBuilder::add_packed(std::string_view cells) {
  if (is_address(cells)) return fail("this is a link, and not one to a puzzle that can be read.");
  while (true) {
    cells.remove_prefix(add_characters(cells, RowText::packed));
    if (cells.empty()) return true;
    const std::string_view cell = options.alphabet.take_cell(cells);
    trace(cell);
    if (!(cell.size() == 1 ? add_character(cell.data()) : add_long_character(cell))) return false;
  }
}

bool BoardBuilder::add_marking_field(std::string_view field) {
  const Alphabet& alphabet = options.alphabet;
  if (field.empty() || is_blank_word(field)) return add(Symbol::blank);
  if (const auto clue = clue_of_letters(field, alphabet)) return add(Symbol::clue, *clue);
  std::string_view rest = field;
  // A wall's symbol may stand before its number.
  const std::string_view lead = alphabet.take_cell(rest);
  const bool is_wall = alphabet.meaning_of(lead) == Symbol::clue && !is_digit(lead[0]) &&
                       (alphabet.is_custom() || contains("#xX", lead[0])) &&
                       options.codec().largest_clue >= 0 && !options.kind->has_names();
  std::optional<std::int64_t> number = parse_number<std::int64_t>(is_wall ? rest : field);
  if (!number) number = whole_number_in(field);
  if (!number || *number < 0 || *number >= first_name) return not_a_cell(field);
  return *number > 9 || is_wall ? add(Symbol::clue, static_cast<int>(*number))
                                : add_digits(*number);
}

bool BoardBuilder::add_field(std::string_view field) {
  trace(field);
  if (field.size() == 1) return add_character(field.data());
  if (options.exercise) return not_a_cell(field);
  if (const CellValue number = options.alphabet.cell_in(field); number.symbol != Symbol::none)
    return add(number);
  if (options.alphabet[field] != Symbol::none) return add_long_character(field);
  if (options.kind->is_marking()) return add_marking_field(field);
  // Where there are numbers, text may have -1 for a mark, and a mask of booleans is no set of
  // clues.
  if (options.codec().has_numbers()) {
    if (const auto clue = parse_number<std::uint16_t>(field))
      return add(*clue < options.codec().digits[0] - '0' ? Symbol::blank : Symbol::clue, *clue);
    if (!field.empty() && !is_blank_word(field) && !contains(field, '.')) return not_a_cell(field);
  }
  minus_ones_ += field == "-1" ? 1 : 0;
  if (options.kind->has_puzzles() && (field.empty() || field == "-1" || is_blank_word(field)))
    return add(Symbol::blank);
  const std::optional<std::int64_t> number = whole_number_in(field);
  if (!number) return not_a_cell(field);
  if (add_digits(*number)) return true;
  problem.at = field.data();
  return false;
}

bool BoardBuilder::add_number(std::int64_t value) {
  if (options.alphabet.is_of_words() && options.alphabet[std::to_string(value)] != Symbol::none)
    return add_digits(value);
  has_zero_ |= value == 0;
  const bool has_minus_one = minus_ones_ > 0 || value == -1;
  // Some corpora write black as -1, and their finished grids must not pass as starting positions.
  if (has_zero_ && has_minus_one && contains(options.codec().blanks, '0'))
    return fail("it has both 0 and -1, and each is a blank. If -1 is black, write -2.");
  const CellValue cell = value < 0 ? options.codec().cell_numbered(value) : CellValue{};
  if (cell.symbol == Symbol::none) return add_digits(value);
  minus_ones_ += value == -1 ? 1 : 0;
  numbered_walls_ += cell.clue == solid ? 1 : 0;
  return add(cell);
}

bool BoardBuilder::add_number(double value) {
  if (const auto whole = as_whole_number(value)) return add_number(*whole);
  if (std::isnan(value) && options.kind->has_puzzles()) return add(Symbol::blank);
  return fail(fmt::format("{} is not a cell. Round the array, or mend it.", value));
}

bool BoardBuilder::add_digits(std::int64_t value) {
  const fmt::format_int digits(value);
  if (add_field({digits.data(), digits.size()})) return true;
  problem.at = nullptr;
  return false;
}

bool BoardBuilder::add_cells(const RowText& row) {
  if (row.separator == RowText::packed) {
    const auto are_digits = [](char a, char b) { return is_digit(a) && is_digit(b); };
    has_packed_number_ =
        has_packed_number_ || (options.codec().has_numbers() &&
                               std::ranges::adjacent_find(row.text, are_digits) != row.text.end());
    return add_packed(row.text);
  }
  return row.all_fields([&](std::string_view field) { return add_field(field); },
                        [&](std::string_view left) { return add_characters(left, row.separator); });
}

bool BoardBuilder::add_plain_row(std::string_view line) {
  if (!options.packs_text() || has_all_rows()) return false;
  const std::optional<PackedCells> row = options.alphabet.pack_plain_row(line);
  if (!row || (rows() > 0 && row->count != board_->size.columns)) return false;
  put(*row);
  close_row();
  return true;
}

bool BoardBuilder::end_row() {
  if (has_all_rows()) return refuse_more();
  if (!is_even()) {
    return !is_probing &&
           fail(fmt::format(
               "row {} has {} cells, but row 0 has {}. {}", rows(), column(), board_->size.columns,
               has_packed_number_             ? "In a packed row each digit is a cell, so a clue "
                                                "from 10 up needs spaces between the cells."
               : options.alphabet.has_space() ? "Have the spaces at their ends been stripped?"
                                              : "Make them equal."));
  }
  close_row();
  return true;
}

bool BoardBuilder::start_between(Board& board, std::string_view rows, std::string_view columns) {
  start(board);
  const std::span<const Part> parts = options.kind->parts;
  const auto take = [&](std::string_view text, const Part& part) {
    CellReader reader;
    reader.start(board.parts.add());
    return reader.take_lines(text, part.written);
  };
  // Plain lines need not be counted first.
  if (!options.cell_by_cell && take(rows, parts[0]) && take(columns, parts[1])) {
    board.set_blank({board.parts[0].size.rows, board.parts[1].size.rows});
    flags_ = 0;
    return accept_part(parts[0], fit_part(parts[0], board.size, board.parts[0])) &&
           end_part(parts[1], std::nullopt);
  }
  board.parts.clear();
  const std::string fault = set_cells_between(rows, columns, board);
  if (fault.empty()) return add_part(rows) && add_part(columns);
  fail(fault + ".");
  // Two puzzles that have lost the line end between them have a further colon.
  problem.is_of_size = !rows.empty() && !columns.empty() && !contains(columns, ':');
  return false;
}

bool BoardBuilder::end_part(const Part& part, std::optional<int> wrong_line) {
  Board& read = board_->parts[board_->parts.size() - 1];
  return accept_part(
      part, wrong_line ? words_on_stray_in_row(*wrong_line) : fit_part(part, board_->size, read));
}

bool BoardBuilder::accept_part(const Part& part, std::string_view fault) {
  if (!fault.empty()) return fail(fmt::format("in its {}, {}.", part.fields[0], fault));
  if (parts_with_gaps_ == 0 || board_->parts.size() == 1) return true;
  // Runs on one side that the other lacks would show in the totals, unless both have gaps.
  const auto total = [&](int index) {
    return std::accumulate(board_->parts[index].clues.begin(), board_->parts[index].clues.end(), 0);
  };
  return (std::has_single_bit(parts_with_gaps_) && total(0) == total(1)) ||
         fail(
             "a clue is missing, and the totals do not show that its line is empty. If it is, "
             "write 0 or [].");
}

bool BoardBuilder::add_part(std::string_view text) {
  const std::size_t index = board_->parts.size();
  if (index == options.kind->parts.size())
    return fail("there are too many colons in the puzzle.", text.data());
  const Part& part = options.kind->parts[index];
  std::string filled;
  if (part.follows_its_line && contains(text, missing_clue[0]) &&
      !contains(part.codec.blanks, missing_clue)) {
    parts_with_gaps_ |= 1U << index;
    text = filled = without_missing_clues(text);
  }
  return accept_part(part, read_part(text, part, board_->size, board_->parts.add()));
}

bool BoardBuilder::has_signed_look(const Board& board) const {
  if (options.codec().colours.empty() || options.alphabet.is_custom()) return false;
  const int ones = count_cells(board.ones, board.size.rows);
  return count_cells(board.known, board.size.rows) == ones && 3 * ones > ones + minus_ones_;
}

bool BoardBuilder::finish() {
  if (rows() < flat_.rows) {
    return fail(fmt::format("the grid ends after {} cells, but {} grid has {}. Is it cut off?",
                            rows() * flat_.columns + column(), with_article(to_string(flat_)),
                            flat_.cells()));
  }
  return board_->size.cells() > 0 || fail("the grid has no cells.");
}

}  // namespace gridsieve
