// Valid grids and their puzzles.
#include "binario/generator.hpp"

#include <numeric>
#include <stdexcept>
#include <string>

#include "binario/legal_lines.hpp"

namespace gridsieve::binario {
namespace {

Size upright(Size size) {
  return {std::max(size.rows, size.columns), std::min(size.rows, size.columns)};
}

// Tries to take away each given in random order, and keeps those that `needed` says it must.
template <class Needed>
void thin_out(Lines& givens, Size size, Random& random, Needed needed) {
  std::vector<int> cells(size.cells());
  std::iota(cells.begin(), cells.end(), 0);
  random.shuffle(std::span(cells));
  for (const int cell : cells) {
    const int row = cell / size.columns;
    const int column = cell % size.columns;
    if (!has_bit(givens[row], column)) continue;
    givens[row] ^= bit_at(column);
    if (needed(row, column)) givens[row] ^= bit_at(column);
  }
}

}  // namespace

Generator::Generator(Size size, Rules rules, Isa isa) : size_(size), rules_(rules), search_(isa) {
  const Size tall = upright(size);
  if (lacks_lines(size, rules)) {
    throw std::runtime_error("no " + to_string(size) + " grid is valid: it needs " +
                             std::to_string(tall.rows) + " different lines of " +
                             std::to_string(tall.columns) + " cells, and there are only " +
                             std::to_string(legal_line_count(tall.columns)) +
                             ". Choose another --size, or pass --allow-repeats.");
  }
  if (tall.columns <= max_table_length) stacker_.emplace(tall, rules);
}

std::optional<Lines> Generator::complete(const Task& task) {
  std::optional<Lines> found;
  search_.run(task, [&](const Lines& rows) {
    found = rows;
    return false;
  });
  return found;
}

Lines Generator::grid(Random& random) {
  Lines rows{};
  if (stacker_) {
    if (stacker_->stack(random, rows)) {
      return size_ == upright(size_) ? rows : transposed(rows, upright(size_));
    }
  } else if (const auto found =
                 complete({size_, rows, rows, rules_, 1, 10 * default_max_steps, random.next()})) {
    return *found;
  }
  throw std::runtime_error("found no valid " + to_string(size_) +
                           " grid. Choose another --size, or pass --allow-repeats.");
}

Lines Generator::givens(const Lines& solution, Random& random) {
  Lines givens{};
  std::fill_n(givens.begin(), size_.rows, low_bits(size_.columns));
  // The solution has no repeats, so looking for them would only cost time.
  const Task task{size_, givens, solution, {.allow_repeats = true, .allow_odd = true}};
  thin_out(givens, size_, random, [&](int, int) { return !search_.needs_no_guess(task); });
  return givens;
}

void Generator::minimise(const Lines& solution, Lines& givens, Random& random,
                         std::uint64_t max_steps) {
  thin_out(givens, size_, random, [&](int row, int column) {
    // A second solution would have the other colour here.
    Lines other_givens = givens;
    Lines other_ones = solution;
    other_givens[row] |= bit_at(column);
    other_ones[row] ^= bit_at(column);
    const Count others =
        search_.run({size_, other_givens, other_ones, rules_, 1, max_steps, 0, &solution});
    if (others.undecided) {
      throw std::runtime_error("could not prove a " + to_string(size_) +
                               " puzzle minimal. Raise --max-steps, or leave out --minimal.");
    }
    return others.solutions > 0;
  });
}

}  // namespace gridsieve::binario
