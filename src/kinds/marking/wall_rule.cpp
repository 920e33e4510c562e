// A wall's number says how many marks are beside it.
#include "kinds/marking/deducer.hpp"
#include "kinds/marking/rule.hpp"

namespace gridsieve::marking {
namespace {

int marks_beside(Cell cell, const Lines& marks, int height) {
  const auto [r, c] = cell;
  const std::uint64_t own = bit_at(c);
  return int{(marks[r] & own << 1) != 0} + int{(marks[r] & own >> 1) != 0} +
         int{r > 0 && (marks[r - 1] & own) != 0} + int{r + 1 < height && (marks[r + 1] & own) != 0};
}

Verdict check_walls(const Clues& clues, const Lines& marks) {
  Verdict verdict;
  clues.for_each([&](Cell cell, int number) {
    const bool is_wrong = marks_beside(cell, marks, clues.size.rows) != number;
    if (int{is_wrong} + int{number != solid} == 2 && verdict.valid())
      verdict = Verdict::in_cell(Reason::clue, cell.row, cell.column);
  });
  return verdict;
}

// A number below 8 for each cell of a row, as its three bits.
struct Digits {
  static Digits sum_of(const std::array<std::uint64_t, 4>& sets) {
    Digits sum;
    for (const std::uint64_t cells : sets) sum.add(cells);
    return sum;
  }
  void add(std::uint64_t cells) {
    fours ^= twos & ones & cells;
    twos ^= ones & cells;
    ones ^= cells;
  }
  [[nodiscard]] std::uint64_t equal_to(const Digits& other) const {
    return ~((ones ^ other.ones) | (twos ^ other.twos) | (fours ^ other.fours));
  }

  std::uint64_t ones = 0;
  std::uint64_t twos = 0;
  std::uint64_t fours = 0;
};

void narrow_walls(const Clues& clues, Known& known) {
  const std::uint16_t* number = clues.numbers.data();
  for (int r = 0; r < clues.size.rows; ++r) {
    Digits wanted;
    std::uint64_t walls = 0;
    for_each_bit(clues.cells[r], [&](int c) {
      const std::uint64_t own = *number++;
      walls |= std::uint64_t{own != solid} << c;
      wanted.ones |= (own & 1) << c;
      wanted.twos |= (own >> 1 & 1) << c;
      wanted.fours |= (own >> 2 & 1) << c;
    });
    const Digits room = Digits::sum_of(known.possible.beside(r));
    const std::uint64_t full = walls & wanted.equal_to(Digits::sum_of(known.marked.beside(r)));
    const std::uint64_t tight = walls & wanted.equal_to(room);
    wanted.add(walls);
    known.clear_corners_between(r, walls & wanted.equal_to(room), known.possible);
    for (const int down : {-1, 0, 1}) {
      known.clear(r + down, down == 0 ? full << 1 | full >> 1 : full);
      known.mark(r + down, down == 0 ? tight << 1 | tight >> 1 : tight);
    }
  }
}

void pose_walls(const Clues& clues, Deducer& deducer) {
  clues.for_each([&](Cell cell, int number) {
    if (number == solid) return;
    for (const Cell other : cells_beside(cell)) deducer.count_mark(other);
    deducer.counts.end(number, number);
  });
}

Fault explain_wall(const Clues& clues, const Lines& marks, Verdict verdict) {
  const Cell wall = cell_of(verdict);
  return {"the wall " + at_cell(verdict) + " has " +
              marks_in_words(marks_beside(wall, marks, clues.size.rows)) + " beside it, not " +
              std::to_string(clues.at(wall)),
          cells_at_fault(clues.size, verdict, [&](Cell cell) {
            return has_cell(marks, cell) && std::ranges::count(cells_beside(wall), cell) > 0;
          })};
}

}  // namespace

// Only beside `marks_unseen`.
const Rule marks_beside_walls{.reason = Reason::clue,
                              .check = check_walls,
                              .narrow = narrow_walls,
                              .pose = pose_walls,
                              .explain = explain_wall};

}  // namespace gridsieve::marking
