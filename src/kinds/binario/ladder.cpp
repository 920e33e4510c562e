#include "kinds/binario/ladder.hpp"

#include "core/board/interrupt.hpp"
#include "kinds/binario/search.hpp"

namespace gridsieve::binario {

Ladder::Ladder(const Sheet& sheet) : sheet_(sheet) {
  unseen_.fill({low_bits(sheet.lines(0)), low_bits(sheet.lines(1))});
}

void Ladder::play(LineAt line, Colours cells) {
  const std::array were_complete{sheet_.complete(0), sheet_.complete(1)};
  sheet_.fill(line, cells);
  const std::uint64_t along = bit_at(line.index);
  const std::uint64_t across = cells[0] | cells[1];
  const std::array changed{line.axis == 0 ? along : across, line.axis == 0 ? across : along};
  for (auto& lines : unseen_) lines = {lines[0] | changed[0], lines[1] | changed[1]};
  // These two compare a line with its parallels.
  for (const int axis : {0, 1}) {
    const std::uint64_t all = low_bits(sheet_.lines(axis));
    const auto [zeros, ones] = sheet_.complete(axis);
    unseen_[static_cast<int>(Difficulty::twin)][axis] |=
        ((zeros ^ were_complete[axis][0]) | (ones ^ were_complete[axis][1])) != 0 ? all : 0;
    unseen_[static_cast<int>(Difficulty::repeat)][axis] = all;
  }
}

std::optional<Move> Ladder::next_on_a_line(Difficulty top) {
  for (int rung = 0; rung < line_rungs && rung <= static_cast<int>(top); ++rung) {
    const auto technique = static_cast<Difficulty>(rung);
    for (const int axis : {0, 1}) {
      for (std::uint64_t& lines = unseen_[rung][axis]; lines != 0;) {
        const LineAt line{axis, std::countr_zero(lines)};
        lines &= lines - 1;
        if (const Finding finding = find_by(technique, sheet_, line); !finding.is_empty())
          return Move{technique, line, finding};
      }
    }
  }
  return std::nullopt;
}

std::optional<LineAt> Ladder::play_out() {
  while (const std::optional<Move> move = next_on_a_line(Difficulty::repeat)) {
    if (move->finding.is_impossible()) return move->line;
    play(move->line, move->finding.cells);
  }
  return std::nullopt;
}

// It goes round the cells from where it last found one, since those before have just been tried.
std::optional<Move> Ladder::look_ahead() {
  const int columns = sheet_.lines(1);
  const int cells = sheet_.lines(0) * columns;
  // What a harmless guess leads to is harmless too.
  std::array<Colours, max_side> harmless{};
  for (int tried = 0; tried < cells; ++tried, next_cell_ = (next_cell_ + 1) % cells) {
    const Cell cell{next_cell_ / columns, next_cell_ % columns};
    for (int colour = 0; colour < 2 && sheet_.is_blank(cell); ++colour) {
      if (has_bit(harmless[cell.row][colour], cell.column)) continue;
      poll_interrupt();
      Ladder trial = *this;
      trial.play({0, cell.row}, one_cell(cell.column, colour));
      if (const std::optional<LineAt> broken = trial.play_out())
        return Move{
            Difficulty::lookahead, {0, cell.row}, {one_cell(cell.column, 1 - colour)}, *broken};
      for (int r = 0; r < sheet_.lines(0); ++r) {
        for (const int each : {0, 1}) harmless[r][each] |= trial.sheet_.cells({0, r})[each];
      }
    }
  }
  return std::nullopt;
}

std::optional<Move> Ladder::next(Difficulty top) {
  const std::optional<Move> move = next_on_a_line(top);
  return move || top < Difficulty::lookahead ? move : look_ahead();
}

Difficulty Ladder::grade() {
  Difficulty hardest = Difficulty::pairs;
  while (!sheet_.is_filled()) {
    const std::optional<Move> move = next(Difficulty::lookahead);
    if (!move || move->finding.is_impossible()) return Difficulty::search;
    hardest = std::max(hardest, move->technique);
    play(move->line, move->finding.cells);
  }
  return hardest;
}

bool Ladder::reaches(Cell cell, Difficulty top) {
  next_cell_ = cell.row * sheet_.lines(1) + cell.column;
  while (sheet_.is_blank(cell)) {
    const std::optional<Move> move = next(top);
    if (!move) return false;
    play(move->line, move->finding.cells);
  }
  return true;
}

std::optional<Lines> solution_by_lines(const Puzzle& puzzle, bool allow_repeats,
                                       const Signs* signs) {
  Ladder ladder(Sheet(puzzle, allow_repeats, signs));
  if (ladder.play_out() || !ladder.sheet().is_filled()) return std::nullopt;
  Lines rows{};
  for (int r = 0; r < puzzle.size.rows; ++r) rows[r] = ladder.sheet().cells({0, r})[1];
  const Rules rules{.allow_repeats = allow_repeats, .allow_odd = true};
  if (!check(first_lines(rows, puzzle.size.rows), puzzle.size.columns, rules).valid())
    return std::nullopt;
  return rows;
}

Difficulty grade_of(const Puzzle& puzzle, bool allow_repeats, Isa isa, const Signs* signs) {
  const Difficulty rung = Search(isa).climb({.size = puzzle.size,
                                             .givens = puzzle.givens,
                                             .ones = puzzle.ones,
                                             .rules = {.allow_repeats = allow_repeats},
                                             .signs = signs});
  return rung < Difficulty::repeat ? rung : Ladder(Sheet(puzzle, allow_repeats, signs)).grade();
}

}  // namespace gridsieve::binario
