#include "spelling/answer/answer.hpp"

#include <utility>
#include "spelling/answer/markup.hpp"
#include "spelling/answer/place.hpp"
#include "spelling/cell_words.hpp"

namespace gridsieve {
namespace {

// Or 0 if there is none before `at`. Every letter has the bit 0x40, and no digit or space has.
std::size_t after_last_letter(std::string_view text, std::size_t at) {
  for (std::uint64_t bytes = 0; at > 0 && !is_letter(text[at - 1]); --at) {
    for (; at > sizeof(bytes); at -= sizeof(bytes)) {
      std::memcpy(&bytes, &text[at - 1 - sizeof(bytes)], sizeof(bytes));
      if ((bytes & 0x4040404040404040) != 0) break;
    }
  }
  return at;
}

// No grid runs across such a word. A LaTeX command and its argument may lie within one.
bool parts_grids(std::string_view text, std::size_t begin, std::size_t end,
                 const Alphabet& alphabet) {
  const std::string_view letters = text.substr(begin, end - begin);
  return letters.size() > 2 && (begin == 0 || !contains("\\{|", text[begin - 1])) &&
         !equal_ignoring_case(letters, "row") && is_word(letters, alphabet);
}

// Whether the cells are 0, 1, 2 or 1, 2, 3 or a, b, c, and so on.
template <class CellAt>
bool are_counting(std::size_t count, CellAt cell_at) {
  const auto number_at = [&](std::size_t index) {
    const std::string_view cell = cell_at(index);
    if (cell.size() == 1 && is_letter(cell[0])) return to_lower(cell[0]) - 'a' + 1;
    return parse_number(cell.substr(0, cell.find('.'))).value_or(-1);
  };
  const int first = count > 1 ? number_at(0) : -1;
  for (std::size_t index = 1; index < count && first >= 0; ++index) {
    if (number_at(index) != first + static_cast<int>(index)) return false;
  }
  return first == 0 || first == 1;
}

}  // namespace

// It works back from the end, a stretch between two words at a time, since the answer is seldom far
// from there.
const Shaped* AnswerReader::find(std::string_view text, Size puzzle) {
  std::size_t end = text.size();
  std::size_t gap_end = end;
  const std::size_t shortest = shortest_grid_text(puzzle);
  for (std::size_t at = end; end > 0;) {
    at = after_last_letter(text, at);
    const std::size_t word_end = at;
    while (at > 0 && is_letter(text[at - 1])) --at;
    const bool is_word = parts_grids(text, at, word_end, options_.alphabet);
    if (at > 0 && !is_word) continue;
    if (gap_end - (is_word ? word_end : 0) >= shortest) {
      const Shaped& shaped =
          finder_.last_in(without_markup(text.substr(at, end - at), unmarked_), puzzle);
      if (!shaped.rows.empty()) return &shaped;
    }
    end = at > 0 ? word_end : 0;
    gap_end = at;
  }
  return nullptr;
}

void AnswerReader::split_rows(const Shaped& shaped, Size puzzle) {
  if (cells_.size() < shaped.rows.size()) cells_.resize(shaped.rows.size());
  rows_ = std::span(cells_).first(shaped.rows.size());
  for (std::size_t r = 0; r < rows_.size(); ++r) split_cells(shaped.rows[r], options_, rows_[r]);
  // A full stop ends the sentence, if it is one cell too many.
  Cells& last = rows_.back();
  const std::size_t expected = rows_.size() > 1 ? rows_[rows_.size() - 2].size() : puzzle.cells();
  if (last.size() == expected + 1 && last.back() == ".") last.pop_back();
}

// Only their shape tells labels from cells.
void AnswerReader::drop_labels(bool has_header, Size puzzle) {
  const Cells& top = rows_[0];
  const std::size_t corner = top.size() > 1 && top[0].empty() ? 1 : 0;
  const bool is_counted = top.size() > 2 && are_counting(top.size() - corner, [&](std::size_t c) {
                            return top[c + corner];
                          });
  const bool is_spare = std::ssize(rows_) != puzzle.rows;
  const auto is_cell = [&](std::string_view cell) {
    return !cell.empty() && options_.alphabet.are_cells(cell);
  };
  if (rows_.size() > 1 && (has_header ? is_counted || is_spare || !std::ranges::all_of(top, is_cell)
                                      : is_counted && is_spare))
    rows_ = rows_.subspan(1);

  if (std::ssize(rows_[0]) == puzzle.columns && rows_.size() < 3) return;
  const auto has_bullet = [&](const Cells& row) {
    return row[0] == "-" || row[0] == "*" || row[0] == "•";
  };
  const bool has_bullets =
      std::ssize(rows_[0]) > puzzle.columns && std::ranges::all_of(rows_, has_bullet);
  if (!has_bullets && !are_counting(rows_.size(), [&](std::size_t r) { return rows_[r][0]; }))
    return;
  for (Cells& row : rows_) row.erase(row.begin());
}

bool AnswerReader::add_cell(std::string_view cell) {
  if (!options_.traits().has_clues || options_.alphabet.is_custom())
    return builder_.add_field(cell);
  if (cell == "B" || cell == "b" || cell == "■" || cell == "█" || cell == "⬛")
    return builder_.add(Symbol::one);
  if ((cell.size() == 1 && contains("WwOo+", cell[0])) || cell == "□" || cell == "⬜")
    return builder_.add(Symbol::blank);
  const std::optional<std::int64_t> number = cell.size() > 1 ? whole_number_in(cell) : std::nullopt;
  return number ? builder_.add_integer(*number) : builder_.add_field(cell);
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
  if (read_plain_rows(shaped, parsed)) return Reason::none;
  split_rows(shaped, puzzle);
  if (!shaped.is_flat) drop_labels(shaped.has_header, puzzle);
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
  return parsed.solution.size == puzzle ? Reason::none : Reason::size;
}

void AnswerReader::read(std::string_view reply, ParsedRecord& parsed) {
  constexpr std::size_t longest_excerpt = 200;
  const std::optional<std::string_view> place = place_of_answer(reply, options_.within, spoken_);
  const Shaped* shaped = place ? find(*place, parsed.shape.size) : nullptr;
  parsed.shape.form = Form::pair;
  parsed.shape.solution_fault =
      shaped != nullptr ? read_rows(*shaped, parsed) : Reason::unreadable_solution;
  excerpt_.clear();
  if (parsed.shape.has_solution()) {
    unmask(parsed);
  } else if (shaped != nullptr) {
    excerpt_ = std::string_view(shaped->rows[0].data(), shaped->end()).substr(0, longest_excerpt);
  }
  parsed.faulty_solution = excerpt_;
}

void unmask(ParsedRecord& parsed) {
  Board& solution = parsed.solution;
  if (!parsed.shape.has_clue_cells() || solution.has_one() ||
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
