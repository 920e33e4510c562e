// Making puzzles: a kind draws one, and tightens it until it has no other solution.
#include "core/board/interrupt.hpp"
#include "kinds/marking/genre.hpp"

namespace gridsieve::marking {

std::optional<Draft> make_draft(const Genre& genre, const Order& order, Random& random) {
  constexpr int most_proofs = 20'000;
  constexpr int most_changes = 400;
  constexpr std::uint64_t steps_for_a_proof = 100'000;
  Draft draft;
  Lines rival{};
  const auto is_unique = [&] {
    poll_interrupt();
    rival = draft.marks;
    const binario::Count count = find_solutions(
        genre, {draft.puzzle, {2, steps_for_a_proof, &draft.marks}}, [&](const Lines& marks) {
          if (marks != draft.marks) rival = marks;
          return true;
        });
    return count.solutions == 1 && !count.undecided;
  };
  for (int proofs = 0, changes = 0; proofs < most_proofs; ++proofs) {
    if (genre.tighten != nullptr && proofs > 0 && rival != draft.marks &&
        ++changes < most_changes) {
      genre.tighten(rival, random, draft);
    } else {
      draft = {};
      changes = 0;
      if (!genre.draw(order, random, draft)) return std::nullopt;
    }
    if (!order.is_unique) return draft;
    if (!is_unique()) continue;
    if (genre.thin != nullptr) genre.thin(is_unique, random, draft);
    return draft;
  }
  return std::nullopt;
}

std::vector<Cell> shuffled_cells(Size size, Random& random) {
  std::vector<Cell> cells(size.cells());
  for (int index = 0; index < size.cells(); ++index)
    cells[index] = {index / size.columns, index % size.columns};
  random.shuffle(std::span(cells));
  return cells;
}

Lines random_marks(Size size, double share, Random& random) {
  Lines marks{};
  for (int r = 0; r < size.rows; ++r) {
    for (int c = 0; c < size.columns; ++c) marks[r] |= random.chance(share) ? bit_at(c) : 0;
  }
  return marks;
}

Cell cell_only_in(const Lines& first, const Lines& second, Size size, Random& random) {
  const std::vector<Cell> cells = shuffled_cells(size, random);
  return *std::ranges::find_if(
      cells, [&](Cell cell) { return has_cell(first, cell) && !has_cell(second, cell); });
}

void set_cells(Size size, std::span<const int> numbers, Board& puzzle) {
  puzzle.size = size;
  puzzle.clue_cells = {};
  puzzle.clues.clear();
  for (int index = 0; index < std::ssize(numbers); ++index) {
    if (numbers[index] < 0) continue;
    flip_cell(puzzle.clue_cells, {index / size.columns, index % size.columns});
    puzzle.clues.push_back(static_cast<std::uint16_t>(numbers[index]));
  }
  puzzle.known = puzzle.clue_cells;
}

std::vector<int> cells_of(const Board& puzzle) {
  std::vector<int> numbers(puzzle.size.cells(), -1);
  for_each_clue(puzzle,
                [&](Cell cell, int number) { numbers[index_of(cell, puzzle.size)] = number; });
  return numbers;
}

}  // namespace gridsieve::marking
