#include "read/replies/answer.hpp"

#include <utility>
#include "core/board/board_text.hpp"
#include "read/replies/markup.hpp"
#include "read/replies/place.hpp"
#include "read/replies/signs.hpp"
#include "read/replies/thoughts.hpp"
#include "read/replies/words.hpp"
#include "read/spelling/cell_words.hpp"
#include "read/spelling/marks.hpp"
#include "read/spelling/spellings.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {

std::string_view AnswerReader::unmarked(std::string_view text, Size puzzle,
                                        std::string& storage) const {
  const bool has_stars = options_.alphabet.is_cell('*') && !contains(options_.codec().blanks, '*');
  return without_markup(text, storage, has_stars ? std::optional(puzzle.columns) : std::nullopt);
}

// Where a space is an empty cell, the rows get dots for theirs.
std::string_view AnswerReader::with_spaces_shown(std::string_view text, Size puzzle) {
  const Alphabet& alphabet = options_.alphabet;
  if (alphabet[' '] != Symbol::blank) return text;
  spaced_.clear();
  while (!text.empty()) {
    const std::string_view line = content(take_until(text, '\n'));
    const bool is_row =
        alphabet.are_cells(line) &&
        (std::cmp_equal(alphabet.length_of(line), puzzle.columns) || !trim(line).empty());
    std::ranges::replace_copy(line, std::back_inserter(spaced_), ' ', is_row ? '.' : ' ');
    spaced_ += '\n';
  }
  return spaced_;
}

// It works back from the end, since the answer is seldom far from there. Each step takes the lines
// up to one that starts with a word and is no row.
const Shaped* AnswerReader::find_grid(std::string_view text, Size puzzle) {
  text = with_spaces_shown(text, puzzle);
  if (options_.kind->has_signs())
    text = without_signs(without_markup(text, unmarked_), puzzle, options_, unsigned_);
  for (std::size_t begin = text.size(), end = begin; end > 0;) {
    const std::size_t line_end = begin;
    const void* newline = memrchr(text.data(), '\n', line_end - 1);
    begin = newline == nullptr ? 0 : static_cast<const char*>(newline) - text.data() + 1;
    if (begin > 0) {
      std::string_view line = text.substr(begin, line_end - begin);
      if (!is_word(leading_letters(line), finding_.alphabet)) continue;
      line = unmarked(line, puzzle, unmarked_);
      if (!finder_.parts_grids(take_until(line, '\n'), puzzle)) continue;
    }
    const Shaped& shaped =
        finder_.last_in(unmarked(text.substr(begin, end - begin), puzzle, unmarked_), puzzle);
    if (!shaped.rows.empty()) return &shaped;
    end = begin;
  }
  return nullptr;
}

void AnswerReader::split_rows(const Shaped& shaped, Size puzzle) {
  // Among rows that have no dash, lines of dashes are rules, unless the grid needs them.
  Cells texts = shaped.rows;
  const auto is_dashes = [&](std::string_view row) {
    return is_row_of_dashes(row, puzzle, options_);
  };
  const auto is_without_dash = [](std::string_view row) { return !contains(row, '-'); };
  const auto others = std::ranges::count_if(texts, is_without_dash);
  if (others >= puzzle.rows &&
      others + std::ranges::count_if(texts, is_dashes) == std::ssize(texts))
    std::erase_if(texts, is_dashes);
  if (cells_.size() < texts.size()) cells_.resize(texts.size());
  rows_ = std::span(cells_).first(texts.size());
  for (std::size_t r = 0; r < rows_.size(); ++r) split_cells(texts[r], finding_, rows_[r]);
  // A full stop ends the sentence, if it is one cell too many.
  Cells& last = rows_.back();
  const std::size_t expected = rows_.size() > 1 ? rows_[rows_.size() - 2].size() : puzzle.cells();
  if (last.size() == expected + 1 && last.back() == ".") last.pop_back();
  if (shaped.is_flat) return;
  drop_labels(rows_, shaped.has_header, puzzle, finding_);
  const auto has_bullet = [&](const Cells& row) {
    return std::ssize(row) > puzzle.columns && is_bullet(row[0]);
  };
  if (!std::ranges::all_of(rows_, has_bullet)) return;
  for (Cells& row : rows_) row.erase(row.begin());
}

bool AnswerReader::add_cell(std::string_view cell) {
  const Codec& codec = options_.codec();
  if (!codec.has_numbers() || options_.alphabet.is_custom()) return builder_.add_field(cell);
  if (!cell.empty() && cell.size() == utf8_length(cell)) {
    if (contains(codec.answer_marks, cell)) return builder_.add(Symbol::one);
    if (contains(codec.answer_blanks, cell)) return builder_.add(Symbol::blank);
  }
  std::optional<std::int64_t> number = parse_number<std::int64_t>(cell);
  if (!number) number = whole_number_in(cell);
  return number ? builder_.add_number(*number) : builder_.add_field(cell);
}

// Most answers are just the cells, in rows of the right size.
bool AnswerReader::read_plain_rows(const Shaped& shaped, ParsedRecord& parsed) {
  const Size puzzle = parsed.shape.size;
  if (shaped.has_header || std::ssize(shaped.rows) != puzzle.rows) return false;
  builder_.start(parsed.solution);
  const auto add_row = [&](std::string_view row) { return builder_.add_plain_row(row); };
  return std::ranges::all_of(shaped.rows, add_row) && parsed.solution.size == puzzle &&
         !parsed.solution.has_blank();
}

Reason AnswerReader::read_rows(const Shaped& shaped, ParsedRecord& parsed) {
  const Size puzzle = parsed.shape.size;
  if (shaped.style == LineStyle::words) return Reason::unreadable_solution;
  if (read_plain_rows(shaped, parsed)) return Reason::none;
  split_rows(shaped, puzzle);
  const std::size_t width = rows_[0].size();
  if (std::ranges::any_of(rows_, [&](const Cells& row) { return row.size() != width; }))
    return Reason::unreadable_solution;
  if (shaped.is_flat ? square_side(width) > max_side : std::max(rows_.size(), width) > max_side)
    return Reason::size;
  const bool is_started =
      shaped.is_flat ? builder_.start_flat(parsed.solution, width, puzzle)
                     : builder_.start(parsed.solution,
                                      {static_cast<int>(rows_.size()), static_cast<int>(width)});
  const auto add_row = [&](const Cells& row) {
    return std::ranges::all_of(row, [&](std::string_view cell) { return add_cell(cell); });
  };
  if (!is_started || !std::ranges::all_of(rows_, add_row)) return Reason::unreadable_solution;
  if (parsed.solution.size == puzzle) return Reason::none;
  parsed.shape.other_size = parsed.solution.size;
  return Reason::size;
}

void AnswerReader::keep_fault(Reason fault, std::string_view text, ParsedRecord& parsed) {
  constexpr std::size_t longest_excerpt = 200;
  parsed.shape.solution_fault = fault;
  if (fault != Reason::size) parsed.shape.other_size = {};
  excerpt_ = shortened(fault == Reason::none ? "" : text, longest_excerpt);
  if (parsed.shape.other_size == Size{}) return;
  excerpt_.clear();
  make_marks_plain(parsed.solution, options_.codec());
  spell_line_grid(parsed.solution, parsed.shape.kind, excerpt_);
}

bool AnswerReader::read_last_grid(std::string_view text, ParsedRecord& parsed) {
  const Shaped* shaped = find_grid(text, parsed.shape.size);
  if (shaped == nullptr) return false;
  parsed.shape.other_size = {};
  Reason fault = read_rows(*shaped, parsed);
  if (fault == Reason::none) {
    unmask(parsed);
    if (!settle_marks(parsed.solution, parsed.grid, options_.kind, options_.alphabet))
      fault = Reason::unreadable_solution;
  }
  keep_fault(fault, {shaped->rows[0].data(), shaped->end()}, parsed);
  return true;
}

// Whatever is read as a stored solution is an answer too, however little it is shaped like a grid.
bool AnswerReader::read_as_stored(std::string_view text, ParsedRecord& parsed) {
  constexpr int most_bytes_a_cell = 16;
  const Size size = parsed.shape.size;
  builder_.is_for_solution = true;
  text = trim(text, [](char c) { return c == '\n' || c == '\r'; });
  if (std::ssize(text) > most_bytes_a_cell * (size.cells() + 1) ||
      !first_word(text, finding_.alphabet).empty() ||
      !read_any_grid(builder_, text, parsed.solution, size) || parsed.solution.size != size ||
      !parsed.solution.parts.empty() ||
      !settle_marks(parsed.solution, parsed.grid, options_.kind, options_.alphabet))
    return false;
  keep_fault(Reason::none, {}, parsed);
  return true;
}

bool AnswerReader::read_last_grid_or_list(std::string_view text, ParsedRecord& parsed) {
  const Size size = parsed.shape.size;
  const std::string_view plain = unmarked(text, size, listed_);
  std::vector<CellList> lists = cell_lists_in(plain, options_.kind);
  // Without an origin, pairs may be the rows of a narrow grid.
  std::erase_if(lists, [&](const CellList& list) {
    return !options_.origin &&
           (list.cells.empty() || (size.columns == 2 && std::ssize(list.cells) == size.rows));
  });
  if (lists.empty()) return read_last_grid(text, parsed);
  bool is_found = false;
  std::optional<Board> grid;  // the last, if it could be read
  std::size_t marks = 0;      // of the last grid or list
  const char* done = plain.data();
  const auto read_up_to = [&](const char* end) {
    if (!read_last_grid({done, end}, parsed)) return;
    is_found = true;
    lacked_an_origin_ = false;
    grid = parsed.shape.has_solution() ? std::optional(parsed.solution) : std::nullopt;
    marks = grid ? count_cells(grid->ones, size.rows) : 0;
  };
  for (const CellList& list : lists) {
    read_up_to(list.text.begin());
    done = list.text.end();
    if (list.is == CellList::Is::aside ||
        (list.is == CellList::Is::bare && 2 * list.cells.size() < marks))
      continue;
    const auto restates_grid = [&](int origin) {
      return grid && list.read(origin, size, parsed.solution) &&
             std::ranges::equal(first_lines(parsed.solution.ones, size.rows),
                                first_lines(grid->ones, size.rows));
    };
    const bool is_read = options_.origin ? list.read(*options_.origin, size, parsed.solution)
                                         : restates_grid(0) || restates_grid(1);
    if (is_read && !options_.origin) parsed.solution = *grid;
    keep_fault(is_read ? Reason::none : Reason::unreadable_solution, list.text, parsed);
    is_found = true;
    lacked_an_origin_ = !is_read && !options_.origin;
    marks = list.cells.size();
  }
  read_up_to(plain.end());
  return is_found;
}

bool AnswerReader::read_last(std::string_view text, ParsedRecord& parsed) {
  lacked_an_origin_ = false;
  if (!options_.kind->is_marking()) return read_last_grid(text, parsed);
  const auto has = [&](char bracket) { return contains(text, bracket); };
  if (has('[') || has('(') || has('{')) return read_last_grid_or_list(text, parsed);
  return read_as_stored(text, parsed) || read_last_grid(text, parsed);
}

bool AnswerReader::read_in_its_place(Reply reply, ParsedRecord& parsed) {
  const std::string& after = options_.after;
  const std::size_t mark = after.empty() ? 0 : reply.text.rfind(after);
  if (mark == npos) return false;
  auto [spoken, after_thought] = without_thoughts(reply.text, mark + after.size(), spoken_);
  const auto [pair, unclosed] = answer_tags_in(spoken);
  // What was cut off may be all thought, if the prompt opened that.
  const bool may_be_thought = reply.is_cut_off && after.empty() && after_thought == npos;
  if (may_be_thought && !pair) return false;
  if (reply.is_cut_off && after_thought != npos) spoken.remove_prefix(after_thought);
  const auto read_within = [&](std::string_view text) {
    const std::optional<std::string_view> place = narrowed(text, options_.within);
    return place && read_last(*place, parsed);
  };
  // A stop sequence cuts off the closing tag. Without a grid behind it, the tag is only spoken of.
  if (unclosed && read_last(*unclosed, parsed)) return !may_be_thought && read_within(*unclosed);
  return (pair || options_.within != Within::answer) && read_within(pair.value_or(spoken));
}

void AnswerReader::read(Reply reply, ParsedRecord& parsed) {
  if (narrowed_) {
    narrowed_->alphabet = options_.alphabet;
    narrowed_->alphabet.keep_letters_of(parsed.grid.clues);
  }
  parsed.shape.form = Form::pair;
  if (!read_in_its_place(reply, parsed)) {
    keep_fault(Reason::unreadable_solution, {}, parsed);
    lacked_an_origin_ = false;
  }
  parsed.faulty_solution = excerpt_;
}

void unmask(ParsedRecord& parsed) {
  Board& solution = parsed.solution;
  // A mask then reads as blanks, and clues of 1.
  if (!contains(parsed.shape.kind->codec.blanks, '0') || solution.has_one() ||
      std::ranges::count(solution.clues, 1) != std::ssize(solution.clues))
    return;
  std::uint64_t shows_zero = 0;
  for (int r = 0; r < solution.size.rows; ++r)
    shows_zero |= parsed.grid.clue_cells[r] & ~solution.clue_cells[r];
  if (shows_zero == 0) return;
  solution.ones = std::exchange(solution.clue_cells, {});
  solution.clues.clear();
}

}  // namespace gridsieve
