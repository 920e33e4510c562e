// Valid grids and their puzzles.
#include "binario/generator.hpp"

#include <numeric>
#include <string>

#include <climits>
#include "binario/ladder.hpp"
#include "binario/legal_lines.hpp"
#include "grid/interrupt.hpp"

namespace gridsieve::binario {
namespace {

Size upright(Size size) {
  return {std::max(size.rows, size.columns), std::min(size.rows, size.columns)};
}

// Tries to take away each given in that order, and keeps those that `needed` says it must.
template <class Needed>
void thin_out(Lines& givens, Size size, std::span<const std::uint16_t> order, Needed needed) {
  for (const int cell : order) {
    const int row = cell / size.columns;
    const int column = cell % size.columns;
    if (!has_bit(givens[row], column)) continue;
    poll_interrupt();
    givens[row] ^= bit_at(column);
    if (needed(row, column)) givens[row] ^= bit_at(column);
  }
}

// By its own row or column alone, which spares most cells a look at the whole sheet.
bool is_forced(const Sheet& sheet, Cell cell, Difficulty top) {
  const auto forces = [&](Difficulty technique, LineAt line, int place) {
    const Colours cells = technique <= top ? find_by(technique, sheet, line).cells : Colours{};
    return has_bit(cells[0] | cells[1], place);
  };
  return std::ranges::any_of(std::array{Difficulty::pairs, Difficulty::count},
                             [&](Difficulty technique) {
                               return forces(technique, {0, cell.row}, cell.column) ||
                                      forces(technique, {1, cell.column}, cell.row);
                             });
}

// INT_MAX if they do not solve it.
int count_lookaheads(const Sheet& sheet) {
  Ladder ladder(sheet);
  int count = 0;
  while (const std::optional<Move> move = ladder.next(Difficulty::lookahead)) {
    count += move->technique == Difficulty::lookahead ? 1 : 0;
    ladder.play(move->line, move->finding.cells);
  }
  return ladder.sheet().is_filled() ? count : INT_MAX;
}

}  // namespace

void shuffle_cells(std::span<std::uint16_t> order, Random& random) {
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
}

GridMaker::GridMaker(Size size, Rules rules, Isa isa) : size_(size), rules_(rules), search_(isa) {
  const Size tall = upright(size);
  if (lacks_lines(size, rules)) {
    throw std::runtime_error("no " + to_string(size) + " grid is valid: it needs " +
                             std::to_string(tall.rows) + " different lines of " +
                             std::to_string(tall.columns) + " cells, and there are only " +
                             std::to_string(legal_line_count(tall.columns)) + ".");
  }
  if (tall.columns <= max_table_length) stacker_.emplace(tall, rules);
}

std::optional<Lines> GridMaker::complete(const Task& task) {
  std::optional<Lines> found;
  search_.run(task, [&](const Lines& rows) {
    found = rows;
    return false;
  });
  return found;
}

Lines GridMaker::grid(Random& random) {
  Lines rows{};
  if (stacker_) {
    if (stacker_->stack(random, rows)) {
      return size_ == upright(size_) ? rows : transposed(rows, upright(size_));
    }
  } else if (const auto found =
                 complete({size_, rows, rows, rules_, 1, 10 * default_max_steps, random.next()})) {
    return *found;
  }
  throw std::runtime_error("found no valid " + to_string(size_) + " grid.");
}

void GridMaker::dig_by_lines(const Lines& solution, Lines& givens,
                             std::span<const std::uint16_t> order) const {
  // The solution has no repeats, so looking for them would only cost time.
  const Task task{size_, givens, solution, {.allow_repeats = true, .allow_odd = true}};
  thin_out(givens, size_, order, [&](int, int) { return !search_.needs_no_guess(task); });
}

void GridMaker::dig(const Lines& solution, Lines& givens, Difficulty top,
                    std::span<const std::uint16_t> order) const {
  Sheet sheet({size_, givens, solution}, rules_.allow_repeats);
  thin_out(givens, size_, order, [&](int row, int column) {
    // The rest was solvable with the cell, so it is enough to get the cell back.
    const Colours given = one_cell(column, has_bit(solution[row], column) ? 1 : 0);
    sheet.clear({row, column});
    const bool is_needed =
        !is_forced(sheet, {row, column}, top) && !Ladder(sheet).reaches({row, column}, top);
    if (is_needed) sheet.fill({0, row}, given);
    return is_needed;
  });
}

// Small puzzles that need a search are too rare to come by chance. This trades a few givens for
// others, and keeps each trade that needs about as much looking ahead, or more.
void GridMaker::harden(Puzzle& puzzle, Random& random, std::uint64_t max_steps) {
  constexpr int most_trades = 400;
  constexpr int givens_in_a_trade = 4;
  int hardness = count_lookaheads(Sheet(puzzle, rules_.allow_repeats));
  for (int trade = 0; trade < most_trades && hardness < INT_MAX; ++trade) {
    Puzzle traded = puzzle;
    for (int added = 0; added < givens_in_a_trade; ++added)
      traded.givens[random.below(size_.rows)] |= bit_at(random.below(size_.columns));
    minimise(traded.ones, traded.givens, random, max_steps);
    if (traded.givens == puzzle.givens) continue;
    const int now = count_lookaheads(Sheet(traded, rules_.allow_repeats));
    if (now < hardness - 1) continue;
    hardness = now;
    puzzle = traded;
  }
}

void GridMaker::minimise(const Lines& solution, Lines& givens, Random& random,
                         std::uint64_t max_steps) {
  std::vector<std::uint16_t> order(size_.cells());
  shuffle_cells(order, random);
  thin_out(givens, size_, order, [&](int row, int column) {
    // A second solution would have the other colour here.
    Lines other_givens = givens;
    Lines other_ones = solution;
    other_givens[row] |= bit_at(column);
    other_ones[row] ^= bit_at(column);
    const Count others =
        search_.run({size_, other_givens, other_ones, rules_, 1, max_steps, 0, &solution});
    if (others.undecided) {
      throw OutOfSteps("could not prove a " + to_string(size_) +
                       " puzzle minimal within the step limit.");
    }
    return others.solutions > 0;
  });
}

}  // namespace gridsieve::binario
