// Valid grids and their puzzles.
#include "kinds/binario/generator.hpp"

#include <numeric>
#include <string>

#include <climits>
#include "core/board/interrupt.hpp"
#include "kinds/binario/ladder.hpp"
#include "kinds/binario/legal_lines.hpp"

namespace gridsieve::binario {
namespace {

Size upright(Size size) {
  return {std::max(size.rows, size.columns), std::min(size.rows, size.columns)};
}

// A given, or the sign right of or below a cell.
struct Hint {
  static Hint at(int place, Size size) {
    const int cell = place % size.cells();
    return {{cell / size.columns, cell % size.columns}, place / size.cells() - 1};
  }

  [[nodiscard]] bool is_sign() const { return axis >= 0; }
  [[nodiscard]] int line() const { return axis == 1 ? cell.column : cell.row; }
  [[nodiscard]] std::uint64_t bit() const { return bit_at(axis == 1 ? cell.row : cell.column); }
  [[nodiscard]] Cell other_end() const { return {cell.row + axis, cell.column + 1 - axis}; }

  Cell cell;
  int axis;  // -1 for a given
};

// Tries to take away each hint in that order, and keeps those that `needed` says it must.
template <class Needed>
void thin_out(Lines& givens, Signs* signs, Size size, std::span<const std::uint16_t> order,
              Needed needed) {
  for (const int place : order) {
    const Hint hint = Hint::at(place, size);
    std::uint64_t& known = (hint.is_sign() ? signs->known[hint.axis] : givens)[hint.line()];
    if ((known & hint.bit()) == 0) continue;
    poll_interrupt();
    known ^= hint.bit();
    if (needed(hint)) known ^= hint.bit();
  }
}

void add_sign(Signs& signs, Size size, Random& random) {
  const int axis = random.below(2);
  const int line = random.below(axis == 0 ? size.rows : size.columns);
  signs.known[axis][line] |= bit_at(random.below((axis == 0 ? size.columns : size.rows) - 1));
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

Signs some_signs(const Lines& rows, Size size, double chance, Random& random) {
  Signs signs{.differ = {rows, transposed(rows, size)}};
  for (const int axis : {0, 1}) {
    const Size lines = axis == 0 ? size : Size{size.columns, size.rows};
    for (int line = 0; line < lines.rows; ++line) {
      signs.differ[axis][line] ^= signs.differ[axis][line] >> 1;
      for (int place = 0; place + 1 < lines.columns; ++place)
        signs.known[axis][line] |= random.chance(chance) ? bit_at(place) : 0;
    }
  }
  if (signs.empty()) add_sign(signs, size, random);
  return signs;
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
                             std::span<const std::uint16_t> order, Signs* signs) const {
  // The solution has no repeats, so looking for them would only cost time.
  const Task task{.size = size_,
                  .givens = givens,
                  .ones = solution,
                  .rules = {.allow_repeats = true, .allow_odd = true},
                  .signs = signs};
  thin_out(givens, signs, size_, order, [&](Hint) { return !search_.needs_no_guess(task); });
}

void GridMaker::dig(const Lines& solution, Lines& givens, Difficulty top,
                    std::span<const std::uint16_t> order, Signs* signs) const {
  Sheet sheet({size_, givens, solution}, rules_.allow_repeats, signs);
  thin_out(givens, signs, size_, order, [&](Hint hint) {
    // The rest was solvable with the hint, so it is enough to get its cells back.
    if (hint.is_sign()) {
      Ladder ladder(sheet);
      return !ladder.reaches(hint.cell, top) || !ladder.reaches(hint.other_end(), top);
    }
    const auto [row, column] = hint.cell;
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
void GridMaker::harden(Puzzle& puzzle, Random& random, std::uint64_t max_steps, Signs* signs) {
  constexpr int most_trades = 400;
  constexpr int givens_in_a_trade = 4;
  int hardness = count_lookaheads(Sheet(puzzle, rules_.allow_repeats, signs));
  Signs traded_signs;
  for (int trade = 0; trade < most_trades && hardness < INT_MAX; ++trade) {
    Puzzle traded = puzzle;
    Signs* const new_signs = signs != nullptr ? &(traded_signs = *signs) : nullptr;
    for (int added = 0; added < givens_in_a_trade; ++added) {
      traded.givens[random.below(size_.rows)] |= bit_at(random.below(size_.columns));
      if (signs != nullptr) add_sign(traded_signs, size_, random);
    }
    minimise(traded.ones, traded.givens, random, max_steps, new_signs);
    if (traded.givens == puzzle.givens && (signs == nullptr || traded_signs.known == signs->known))
      continue;
    const int now = count_lookaheads(Sheet(traded, rules_.allow_repeats, new_signs));
    if (now < hardness - 1) continue;
    hardness = now;
    puzzle = traded;
    if (signs != nullptr) *signs = traded_signs;
  }
}

void GridMaker::minimise(const Lines& solution, Lines& givens, Random& random,
                         std::uint64_t max_steps, Signs* signs) {
  std::vector<std::uint16_t> order(count_places(size_, signs));
  shuffle_cells(order, random);
  Signs other_signs;
  thin_out(givens, signs, size_, order, [&](Hint hint) {
    // A second solution would have the other colour or sign here.
    Lines other_givens = givens;
    Lines other_ones = solution;
    Task task{size_, other_givens, other_ones, rules_, 1, max_steps, 0, &solution};
    if (signs != nullptr) task.signs = &(other_signs = *signs);
    (hint.is_sign() ? other_signs.known[hint.axis] : other_givens)[hint.line()] |= hint.bit();
    (hint.is_sign() ? other_signs.differ[hint.axis] : other_ones)[hint.line()] ^= hint.bit();
    const Count others = search_.run(task);
    if (others.undecided) {
      throw OutOfSteps("could not prove a " + to_string(size_) +
                       " puzzle minimal within the step limit.");
    }
    return others.solutions > 0;
  });
}

}  // namespace gridsieve::binario
