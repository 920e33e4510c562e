// Trees and marks can be paired one to one, across edges.
#include <numeric>

#include "kinds/marking/deducer.hpp"
#include "kinds/marking/rule.hpp"

namespace gridsieve::marking {
namespace {

// Pairs each cell that has one choice, and takes both out. False if there is none.
bool take_lone_pairs(Plane& own, Plane& others, int height) {
  std::uint64_t all_lone = 0;
  for (int r = 0; r < height; ++r) {
    if (own[r] == 0) continue;
    const auto [once, twice] = Overlap(others.beside(r));
    const std::uint64_t lone = own[r] & once & ~twice;
    all_lone |= lone;
    const auto take = [&](std::uint64_t& row, int left, int right) {
      const std::uint64_t taken = lone & own[r] & row << left >> right;
      own[r] ^= taken;
      row ^= taken >> left << right;
    };
    take(others[r], 1, 0);
    take(others[r], 0, 1);
    take(others[r - 1], 0, 0);
    take(others[r + 1], 0, 0);
  }
  return all_lone != 0;
}

class Pairing {
 public:
  Pairing(const Clues& clues, const Lines& marks)
      : size_(clues.size), trees_(clues.cells, size_.rows), marks_(marks.data(), size_.rows) {}

  bool is_possible() {
    int surplus = 0;
    for (int r = 0; r < size_.rows; ++r) surplus += count_bits(trees_[r]) - count_bits(marks_[r]);
    if (surplus != 0) return false;
    // Nearly always, this leaves none.
    while (take_lone_pairs(trees_, marks_, size_.rows) ||
           take_lone_pairs(marks_, trees_, size_.rows))
      continue;
    bool has_all = true;
    for (int r = 0; r < size_.rows; ++r) {
      for_each_bit(trees_[r], [&](int c) {
        partners_.resize(size_.cells(), Cell{-1, -1});
        untried_ = marks_.lines();
        has_all = has_all && find_partner({r, c});
      });
    }
    return has_all;
  }

 private:
  // A tree may take the mark of another that finds a new one.
  bool find_partner(Cell tree) {
    return std::ranges::any_of(cells_beside(tree), [&](Cell mark) {
      if (!size_.contains(mark) || !has_cell(untried_, mark)) return false;
      flip_cell(untried_, mark);
      Cell& partner = partners_[index_of(mark, size_)];
      if (partner.row >= 0 && !find_partner(partner)) return false;
      partner = tree;
      return true;
    });
  }

  Size size_;
  Plane trees_;
  Plane marks_;
  Lines untried_;
  std::vector<Cell> partners_;  // of the marks
};

// What is left without the pairs that every solution has.
struct Unpaired {
  Unpaired(const Clues& clues, const Known& known)
      : trees(clues.cells, clues.size.rows), cells(known.possible) {
    const int height = clues.size.rows;
    for (bool has_taken = true; has_taken;) {
      has_taken = take_lone_pairs(trees, cells, height);
      Plane marks;
      for (int r = 0; r < height; ++r) marks[r] = cells[r] & known.marked[r];
      has_taken |= take_lone_pairs(marks, trees, height);
      for (int r = 0; r < height; ++r) cells[r] &= marks[r] | ~known.marked[r];
    }
  }

  Plane trees;
  Plane cells;  // that may have a mark
};

void narrow_pairs(const Clues& clues, Known& known) {
  const auto [trees, cells] = Unpaired(clues, known);
  for (int r = 0; r < clues.size.rows; ++r) {
    known.mark(r, ~cells[r]);
    known.clear(r, ~Overlap(trees.beside(r)).once);
  }
  for (int r = 0; r < clues.size.rows; ++r) {
    const auto [left, right, above, below] = cells.beside(r);
    known.clear_corners_between(r, trees[r] & (left ^ right) & (above ^ below), cells);
  }
}

// A variable for each tree and cell beside it says that they are a pair.
void pose_pairs(const Clues& clues, Deducer& deducer) {
  const Size size = clues.size;
  const Unpaired unpaired(clues, deducer.known());
  std::vector<std::array<Literal, 4>> pairs(size.cells());
  for (int r = 0; r < size.rows; ++r) {
    for_each_bit(unpaired.trees[r], [&](int c) {
      for (std::size_t side = 0; const Cell cell : cells_beside({r, c})) {
        if (size.contains(cell) && has_bit(unpaired.cells[cell.row], cell.column))
          deducer.counts.add(pairs[index_of(cell, size)][side] = deducer.add_free_variable());
        ++side;
      }
      deducer.counts.end(1, 1);
    });
  }
  for (int r = 0; r < size.rows; ++r) {
    for_each_bit(unpaired.cells[r], [&](int c) {
      for (const Literal pair : pairs[index_of({r, c}, size)]) deducer.counts.add(pair);
      deducer.counts.add(negation(deducer.mark({r, c})));
      deducer.counts.end(1, 1);
    });
  }
  for (const Axis axis : axes) {
    Beside beside = clues.parts[axis];
    std::ptrdiff_t lacking = std::ssize(clues.numbers);
    for (int line = 0; line < clues.count_of(axis); ++line) {
      const Numbers count = beside.take();
      lacking -= std::reduce(count.begin(), count.end(), 0);
      for (int place = 0; place < clues.length_of(axis) && count.empty(); ++place)
        deducer.count_mark(cell_in(axis, line, place));
    }
    // The lines without a count have the rest of the marks.
    deducer.counts.end(static_cast<int>(lacking), static_cast<int>(lacking));
  }
}

Fault explain_pairs(const Clues& clues, const Lines& marks, Verdict /*verdict*/) {
  Fault fault{"the trees and the marks cannot be paired one to one"};
  const Plane trees(clues.cells, clues.size.rows);
  const Plane marked(marks.data(), clues.size.rows);
  for (int r = 0; r < clues.size.rows; ++r) {
    fault.cells[r] =
        (trees[r] & ~Overlap(marked.beside(r)).once) | (marks[r] & ~Overlap(trees.beside(r)).once);
  }
  return fault;
}

}  // namespace

// Only beside `corners_apart` and `counts_in_lines`.
const Rule marks_pair_with_trees{
    .reason = Reason::unmatched,
    .check =
        [](const Clues& clues, const Lines& marks) {
          return Verdict{Pairing(clues, marks).is_possible() ? Reason::none : Reason::unmatched};
        },
    .narrow = narrow_pairs,
    .pose = pose_pairs,
    .explain = explain_pairs};

}  // namespace gridsieve::marking
