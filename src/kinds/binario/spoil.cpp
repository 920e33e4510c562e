// Faulty grids. Flipping random cells would nearly always unbalance a row, so each grid is aimed at
// a verdict, and kept only if it has it.
#include "kinds/binario/generator.hpp"

namespace gridsieve::binario {
namespace {

void swap_cells(std::uint64_t& row, int a, int b) {
  if (has_bit(row, a) != has_bit(row, b)) row ^= bit_at(a) | bit_at(b);
}

void break_a_sign(Signs& signs, Size size, Random& random) {
  for (;;) {
    const int axis = random.below(2);
    const int line = random.below(axis == 0 ? size.rows : size.columns);
    if (signs.known[axis][line] == 0) continue;
    signs.differ[axis][line] ^= bit_at(random.bit_of(signs.known[axis][line]));
    return;
  }
}

}  // namespace

Lines GridMaker::with_repeated_column(int column, const Lines& rows, Random& random) {
  constexpr std::uint64_t steps_per_cell = 200;
  const int original = random.below(column);
  Lines givens{};
  Lines ones{};
  for (int r = 0; r < size_.rows; ++r) {
    givens[r] = bit_at(original) | bit_at(column);
    ones[r] = has_bit(rows[r], original) ? givens[r] : 0;
  }
  Task task{size_, givens, ones, rules_, 1, steps_per_cell * size_.cells(), random.next()};
  task.allow_equal_columns = true;
  return complete(task).value_or(rows);
}

Lines GridMaker::aim_at(Verdict wanted, const Lines& rows, Random& random) {
  Lines spoilt = rows;
  const auto any_column = [&] { return random.below(size_.columns); };
  if (wanted.place == Place::row) {
    std::uint64_t& row = spoilt[wanted.row];
    const int column = any_column();
    if (wanted.reason == Reason::balance) row ^= bit_at(column);
    if (wanted.reason == Reason::run) swap_cells(row, column, any_column());
    if (wanted.reason == Reason::repeat) row = rows[random.below(wanted.row)];
    return spoilt;
  }
  if (wanted.reason == Reason::repeat) return with_repeated_column(wanted.column, rows, random);
  std::uint64_t& row = spoilt[random.below(size_.rows)];
  if (wanted.reason == Reason::balance) {
    swap_cells(row, wanted.column, wanted.column + random.below(size_.columns - wanted.column));
  } else {
    // Two rows trade tails, which keeps every column balanced and the earlier ones as they were.
    std::uint64_t& other = spoilt[random.below(size_.rows)];
    const int tail = std::max(0, wanted.column - random.below(3));
    const std::uint64_t traded = (row ^ other) & ~low_bits(tail);
    row ^= traded;
    other ^= traded;
  }
  return spoilt;
}

void GridMaker::spoil(Lines& rows, Random& random, Signs* signs) {
  constexpr std::array reasons{Reason::balance, Reason::run, Reason::repeat};
  if (signs != nullptr && random.below(3) == 0) return break_a_sign(*signs, size_, random);
  for (;;) {
    const Reason reason = reasons[random.below(rules_.allow_repeats ? 2 : 3)];
    const int first = reason == Reason::repeat ? 1 : 0;
    const bool in_row = random.chance(0.5);
    const int line = first + random.below((in_row ? size_.rows : size_.columns) - first);
    const Verdict wanted =
        in_row ? Verdict::in_row(reason, line) : Verdict::in_column(reason, line);
    const int tries = !in_row && reason == Reason::repeat ? 3 : 40;
    for (int attempt = 0; attempt < tries; ++attempt) {
      const Lines spoilt = aim_at(wanted, rows, random);
      if (check(first_lines(spoilt, size_.rows), size_.columns, rules_) == wanted) {
        rows = spoilt;
        return;
      }
    }
  }
}

}  // namespace gridsieve::binario
