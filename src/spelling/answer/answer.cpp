#include "spelling/answer/answer.hpp"

#include <utility>
#include "grid/board_text.hpp"
#include "io/escape.hpp"
#include "spelling/answer/markup.hpp"
#include "spelling/answer/place.hpp"
#include "spelling/answer/signs.hpp"
#include "spelling/answer/thoughts.hpp"
#include "spelling/answer/words.hpp"
#include "spelling/cell_words.hpp"
#include "spelling/marks.hpp"

namespace gridsieve {

// It works back from the end, since the answer is seldom far from there. Each step takes the lines
// up to one that starts with a word and is no row.
const Shaped* AnswerReader::find(std::string_view text, Size puzzle) {
  if (options_.reads_marks()) {
    const std::optional<std::string_view> list = last_list_of_cells(text);
    listed_.rows.assign(1, list.value_or(""));
    return list ? &listed_ : nullptr;
  }
  if (options_.kind->has_signs())
    text = without_signs(without_markup(text, unmarked_), puzzle, options_, unsigned_);
  for (std::size_t begin = text.size(), end = begin; end > 0;) {
    const std::size_t line_end = begin;
    const void* newline = memrchr(text.data(), '\n', line_end - 1);
    begin = newline == nullptr ? 0 : static_cast<const char*>(newline) - text.data() + 1;
    if (begin > 0) {
      std::string_view line = text.substr(begin, line_end - begin);
      if (!is_word(leading_letters(line), finding_.alphabet)) continue;
      line = without_markup(line, unmarked_);
      if (!finder_.parts_grids(take_until(line, '\n'), puzzle)) continue;
    }
    const Shaped& shaped =
        finder_.last_in(without_markup(text.substr(begin, end - begin), unmarked_), puzzle);
    if (!shaped.rows.empty()) return &shaped;
    end = begin;
  }
  return nullptr;
}

const Shaped* AnswerReader::find_in_its_place(std::string_view reply, Size puzzle) {
  const std::string& after = options_.after;
  const std::size_t mark = after.empty() ? 0 : reply.rfind(after);
  if (mark == npos) return nullptr;
  const std::string_view spoken = without_thoughts(reply, mark + after.size(), spoken_);
  const auto [pair, unclosed] = answer_tags_in(spoken);
  // A stop sequence cuts off the closing tag. Without a grid behind it, the tag is only spoken of.
  const bool is_cut_off = unclosed && find(*unclosed, puzzle) != nullptr;
  if (!is_cut_off && !pair && options_.within == Within::answer) return nullptr;
  const std::optional<std::string_view> place =
      narrowed(is_cut_off ? *unclosed : pair.value_or(spoken), options_.within);
  return place ? find(*place, puzzle) : nullptr;
}

void AnswerReader::split_rows(const Shaped& shaped, Size puzzle) {
  if (cells_.size() < shaped.rows.size()) cells_.resize(shaped.rows.size());
  rows_ = std::span(cells_).first(shaped.rows.size());
  for (std::size_t r = 0; r < rows_.size(); ++r) split_cells(shaped.rows[r], finding_, rows_[r]);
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
  if (&shaped == &listed_)
    return read_list_of_cells(shaped.rows[0], options_.origin.value_or(0), puzzle, parsed.solution)
               ? Reason::none
               : Reason::unreadable_solution;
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

void AnswerReader::read(std::string_view reply, ParsedRecord& parsed) {
  constexpr std::size_t longest_excerpt = 200;
  if (narrowed_) {
    narrowed_->alphabet = options_.alphabet;
    narrowed_->alphabet.keep_letters_of(parsed.grid.clues);
  }
  const Shaped* shaped = find_in_its_place(reply, parsed.shape.size);
  parsed.shape.form = Form::pair;
  parsed.shape.other_size = {};
  parsed.shape.solution_fault =
      shaped != nullptr ? read_rows(*shaped, parsed) : Reason::unreadable_solution;
  excerpt_.clear();
  if (parsed.shape.has_solution()) {
    parsed.shape.kind->is_marking() ? settle_marks(parsed, options_.alphabet) : unmask(parsed);
  } else if (parsed.shape.other_size != Size{}) {
    spell_line_grid(parsed.solution, parsed.shape.kind, excerpt_);
  } else if (shaped != nullptr) {
    excerpt_ = std::string_view(shaped->rows[0].data(), shaped->end()).substr(0, longest_excerpt);
  }
  parsed.faulty_solution = excerpt_;
}

void unmask(ParsedRecord& parsed) {
  Board& solution = parsed.solution;
  if (!parsed.shape.has_clue_cells() || parsed.shape.kind->is_marking() || solution.has_one() ||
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
