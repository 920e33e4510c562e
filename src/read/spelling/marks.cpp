#include "read/spelling/marks.hpp"

namespace gridsieve {
namespace {

// Nothing unless every cell is written as 0 or 1.
std::optional<Lines> marks_of_mask(const Board& board, const Alphabet& alphabet) {
  const auto value_of = [&](char digit) {
    return CellValue{alphabet[digit],
                     alphabet[digit] == Symbol::clue ? alphabet.clue_of(digit) : std::uint16_t{0}};
  };
  const CellValue zero = value_of('0');
  const CellValue one = value_of('1');
  if (one.symbol != Symbol::clue || alphabet.meaning_in_solution(one.clue) == Symbol::blank)
    return std::nullopt;
  Lines marks{};
  bool is_of_digits = true;
  for_each_cell(board, [&](Cell cell, CellValue value) {
    marks[cell.row] |= std::uint64_t{value == one} << cell.column;
    is_of_digits = is_of_digits && (value == one || value == zero);
  });
  return is_of_digits ? std::optional(marks) : std::nullopt;
}

// The cells of a solution that do not restate the puzzle, by what they may mean.
class SortedCells {
 public:
  SortedCells(const Board& solution, const Board& puzzle, Kind kind, const Alphabet& alphabet)
      : puzzle_(puzzle),
        kind_(kind),
        alphabet_(alphabet),
        has_mask_digits_(
            !alphabet.is_custom() &&
            std::ranges::none_of(puzzle.clues, [](int clue) { return clue < first_name; })),
        has_blanks_(solution.has_blank()) {}

  void add(Cell cell, std::uint16_t clue) {
    const Symbol meaning = has_mask_digits_ && clue == 1 ? Symbol::one
                           : has_mask_digits_ && clue == 0 && !has_blanks_
                               ? Symbol::blank
                               : alphabet_.meaning_in_solution(clue);
    if (meaning == Symbol::blank || restates(cell, clue, meaning)) return;
    const bool is_wall = clue == solid && kind_->cells == CellsAre::clues;
    Lines& cells = meaning == Symbol::none   ? changed
                   : meaning == Symbol::zero ? crosses
                   : is_wall                 ? walls
                                             : sure;
    cells[cell.row] |= bit_at(cell.column);
    if (&cells == &sure) has_two_marks |= std::exchange(last_mark_, clue).value_or(clue) != clue;
  }

  Lines sure{};
  Lines walls{};    // a # on an open cell, which is a mark only where nothing else is
  Lines crosses{};  // likewise
  Lines changed{};
  bool has_two_marks = false;

 private:
  [[nodiscard]] bool restates(Cell cell, std::uint16_t clue, Symbol meaning) const {
    if (!has_bit(puzzle_.clue_cells[cell.row], cell.column)) return false;
    const std::uint16_t own = puzzle_.clues[clue_index(puzzle_, cell)];
    const bool is_bare_wall = clue >= solid - 1 && kind_->cells == CellsAre::clues;
    return own == clue || is_bare_wall || (own == solid && meaning == Symbol::zero);
  }

  const Board& puzzle_;
  Kind kind_;
  const Alphabet& alphabet_;
  bool has_mask_digits_;  // 1 is a mark, and 0 is none
  bool has_blanks_;       // then a 0 is no blank, but a changed cell
  std::optional<std::uint16_t> last_mark_;
};

}  // namespace

bool settle_marks(Board& solution, const Board& puzzle, Kind kind, const Alphabet& alphabet) {
  const Size size = solution.size;
  if (const std::optional<Lines> marks = marks_of_mask(solution, alphabet)) {
    solution.set_finished(size, *marks);
    return true;
  }
  SortedCells cells(solution, puzzle, kind, alphabet);
  for_each_clue(solution, [&](Cell cell, std::uint16_t clue) { cells.add(cell, clue); });
  if (cells.has_two_marks) return false;
  const bool has_sure_mark = solution.has_one() || count_cells(cells.sure, size.rows) > 0;
  Board settled{size};
  for (int r = 0; r < size.rows; ++r) {
    settled.ones[r] =
        has_sure_mark ? solution.ones[r] | cells.sure[r] : cells.walls[r] | cells.crosses[r];
    settled.clue_cells[r] = cells.changed[r] | (has_sure_mark ? cells.walls[r] : 0);
  }
  for_each_clue(solution, [&](Cell cell, std::uint16_t clue) {
    // Regions are renamed when they are written, and none becomes 0.
    if (has_bit(settled.clue_cells[cell.row], cell.column))
      settled.clues.push_back(kind->cells == CellsAre::regions ? 0
                              : clue >= first_mark             ? solid
                                                               : clue);
  });
  settled.know_ones_and_clues();
  solution = settled;
  if (solution.clues.empty()) solution.set_finished(size, settled.ones);
  return true;
}

void make_crosses_holes(Board& puzzle, const Alphabet& alphabet) {
  const auto is_hole = [&](std::uint16_t clue) {
    return clue == solid || clue == alphabet.clue_of('X') || clue == alphabet.clue_of('x');
  };
  if (alphabet.has_all_letters() && std::ranges::all_of(puzzle.clues, is_hole))
    std::ranges::fill(puzzle.clues, solid);
}

void make_marks_plain(Board& solution) {
  Board plain{solution.size, solution.ones};
  for_each_clue(solution, [&](Cell cell, std::uint16_t clue) {
    const bool is_mark = stands_for_a_mark(clue);
    (is_mark ? plain.ones : plain.clue_cells)[cell.row] |= bit_at(cell.column);
    if (!is_mark) plain.clues.push_back(clue >= first_mark ? solid : clue);
  });
  plain.know_ones_and_clues();
  if (plain.clues != solution.clues) solution = plain;
}

}  // namespace gridsieve
