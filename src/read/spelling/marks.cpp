#include "read/spelling/marks.hpp"

namespace gridsieve {
namespace {

// Nothing unless every cell is written as 0 or 1.
std::optional<Lines> marks_of_mask(const Board& board, const Alphabet& alphabet) {
  const CellValue zero = alphabet.cell_of('0');
  const CellValue one = alphabet.cell_of('1');
  const auto is_of_a_digit = [&](std::uint16_t clue) {
    return clue == one.clue || zero == CellValue{Symbol::clue, clue};
  };
  if (!alphabet.reads_masks() || !std::ranges::all_of(board.clues, is_of_a_digit))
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
        has_walls_(kind->cells == CellsAre::clues),
        alphabet_(alphabet),
        has_mask_digits_(
            !alphabet.is_custom() &&
            std::ranges::none_of(puzzle.clues, [](int clue) { return clue < first_name; })),
        has_blanks_(solution.has_blank()) {}

  // In reading order.
  void add(Cell cell, std::uint16_t clue) {
    const std::uint16_t* own = clue_of_puzzle(cell);
    if (own != nullptr && *own == clue) return;
    const Symbol meaning = has_mask_digits_ && clue == 1 ? Symbol::one
                           : has_mask_digits_ && clue == 0 && !has_blanks_
                               ? Symbol::blank
                               : alphabet_.meaning_in_solution(clue);
    const bool restates_a_solid = own != nullptr && ((clue >= solid - 1 && has_walls_) ||
                                                     (*own == solid && meaning == Symbol::zero));
    if (meaning == Symbol::blank || restates_a_solid) return;
    const bool is_wall = clue == solid && has_walls_;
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
  // Null if it has none there.
  const std::uint16_t* clue_of_puzzle(Cell cell) {
    for (; row_ < cell.row; ++row_) clues_above_ += count_bits(puzzle_.clue_cells[row_]);
    const std::uint64_t cells = puzzle_.clue_cells[cell.row];
    return has_bit(cells, cell.column)
               ? &puzzle_.clues[clues_above_ + count_bits(cells & low_bits(cell.column))]
               : nullptr;
  }

  const Board& puzzle_;
  bool has_walls_;
  const Alphabet& alphabet_;
  bool has_mask_digits_;  // 1 is a mark, and 0 is none
  bool has_blanks_;       // then a 0 is no blank, but a changed cell
  std::optional<std::uint16_t> last_mark_;
  int row_ = 0;
  int clues_above_ = 0;  // that row, in the puzzle
};

}  // namespace

bool settle_marks(Board& solution, const Board& puzzle, Kind kind, const Alphabet& alphabet) {
  if (!kind->is_marking()) return true;
  const Size size = solution.size;
  if (solution.clues.empty()) {
    solution.set_finished(size, solution.ones);
    return true;
  }
  if (const std::optional<Lines> marks = marks_of_mask(solution, alphabet)) {
    solution.set_finished(size, *marks);
    return true;
  }
  SortedCells cells(solution, puzzle, kind, alphabet);
  for_each_clue(solution, [&](Cell cell, std::uint16_t clue) { cells.add(cell, clue); });
  if (cells.has_two_marks) return false;
  const bool has_sure_mark = solution.has_one() || count_cells(cells.sure, size.rows) > 0;
  for (int r = 0; r < size.rows; ++r) {
    solution.ones[r] =
        has_sure_mark ? solution.ones[r] | cells.sure[r] : cells.walls[r] | cells.crosses[r];
    cells.changed[r] |= has_sure_mark ? cells.walls[r] : 0;
  }
  std::size_t kept = 0;
  if (count_cells(cells.changed, size.rows) > 0) {
    // Regions are renamed when they are written, and none becomes 0.
    for_each_clue(solution, [&](Cell cell, std::uint16_t clue) {
      if (has_bit(cells.changed[cell.row], cell.column))
        solution.clues[kept++] = alphabet.has_all_letters() ? 0 : clue >= first_mark ? solid : clue;
    });
  }
  solution.clues.resize(kept);
  solution.clue_cells = cells.changed;
  solution.parts.clear();
  solution.know_ones_and_clues();
  if (kept == 0) solution.set_finished(size, solution.ones);
  return true;
}

void make_crosses_holes(Board& puzzle, const Alphabet& alphabet) {
  const auto is_hole = [&](std::uint16_t clue) {
    return clue == solid || clue == alphabet.clue_of('X') || clue == alphabet.clue_of('x');
  };
  if (alphabet.has_all_letters() && std::ranges::all_of(puzzle.clues, is_hole))
    std::ranges::fill(puzzle.clues, solid);
}

void make_marks_plain(Board& solution, const Codec& codec) {
  Board plain{solution.size, solution.ones};
  for_each_clue(solution, [&](Cell cell, std::uint16_t clue) {
    const bool is_mark = stands_for_a_mark(clue, codec);
    (is_mark ? plain.ones : plain.clue_cells)[cell.row] |= bit_at(cell.column);
    if (!is_mark)
      plain.clues.push_back(clue >= first_mark && clue > codec.largest_clue ? solid : clue);
  });
  plain.know_ones_and_clues();
  if (plain.clues != solution.clues) solution = plain;
}

}  // namespace gridsieve
