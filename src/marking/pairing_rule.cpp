// Trees and marks can be paired one to one, across edges.
#include <numeric>

#include "marking/deducer.hpp"
#include "marking/rule.hpp"

namespace gridsieve::marking {
namespace {

// The cells of row `r` that have one of the set beside them, and those that have several.
std::pair<std::uint64_t, std::uint64_t> beside_in_row(const Lines& cells, int r, int height) {
  std::uint64_t once = 0;
  std::uint64_t twice = 0;
  for (const std::uint64_t more : {cells[r] << 1, cells[r] >> 1, r > 0 ? cells[r - 1] : 0,
                                   r + 1 < height ? cells[r + 1] : 0}) {
    twice |= once & more;
    once |= more;
  }
  return {once, twice};
}

class Pairing {
 public:
  Pairing(const Clues& clues, const Lines& marks) : size_(clues.size) {
    std::copy_n(clues.cells, size_.rows, trees_.begin());
    std::copy_n(marks.begin(), size_.rows, marks_.begin());
  }

  bool is_possible() {
    int surplus = 0;
    for (int r = 0; r < size_.rows; ++r) surplus += count_bits(trees_[r]) - count_bits(marks_[r]);
    if (surplus != 0) return false;
    while (take_lone_pairs(trees_, marks_) || take_lone_pairs(marks_, trees_)) continue;
    bool has_all = true;
    for_each_in(trees_, size_, [&](Cell tree) {
      partners_.resize(size_.cells(), Cell{-1, -1});
      untried_ = marks_;
      has_all = has_all && find_partner(tree);
    });
    return has_all;
  }

 private:
  // Pairs each cell that has one choice. Nearly always, that leaves none.
  bool take_lone_pairs(Lines& own, Lines& others) const {
    bool has_taken = false;
    for (int r = 0; r < size_.rows; ++r) {
      if (own[r] == 0) continue;
      const auto [once, twice] = beside_in_row(others, r, size_.rows);
      const std::uint64_t lone = own[r] & once & ~twice;
      has_taken |= lone != 0;
      const auto take = [&](std::uint64_t& row, int left, int right) {
        const std::uint64_t taken = lone & own[r] & row << left >> right;
        own[r] ^= taken;
        row ^= taken >> left << right;
      };
      take(others[r], 1, 0);
      take(others[r], 0, 1);
      if (r > 0) take(others[r - 1], 0, 0);
      if (r + 1 < size_.rows) take(others[r + 1], 0, 0);
    }
    return has_taken;
  }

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
  Lines trees_;
  Lines marks_;
  Lines untried_;
  std::vector<Cell> partners_;  // of the marks
};

// A variable for each tree and cell beside it says that they are a pair.
void pose_pairs(const Clues& clues, Deducer& deducer) {
  const Size size = clues.size;
  std::vector<std::array<Literal, 4>> pairs(size.cells());
  clues.for_each([&](Cell tree, int) {
    for (std::size_t side = 0; const Cell cell : cells_beside(tree)) {
      if (deducer.may_mark(cell))
        deducer.counts.add(pairs[index_of(cell, size)][side] = deducer.add_free_variable());
      ++side;
    }
    deducer.counts.end(1, 1);
  });
  for (int r = 0; r < size.rows; ++r) {
    for (int c = 0; c < size.columns; ++c) {
      const std::array<Literal, 4>& own = pairs[index_of({r, c}, size)];
      if (own == std::array<Literal, 4>{}) {
        deducer.forbid({r, c});
        continue;
      }
      for (const Literal pair : own) {
        if (pair != 0) deducer.counts.add(pair);
      }
      deducer.counts.add(negation(deducer.mark({r, c})));
      deducer.counts.end(1, 1);
    }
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
  Lines trees{};
  std::copy_n(clues.cells, clues.size.rows, trees.begin());
  for (int r = 0; r < clues.size.rows; ++r) {
    fault.cells[r] = (trees[r] & ~beside_in_row(marks, r, clues.size.rows).first) |
                     (marks[r] & ~beside_in_row(trees, r, clues.size.rows).first);
  }
  return fault;
}

}  // namespace

// Only beside `counts_in_lines`.
const Rule marks_pair_with_trees{
    .reason = Reason::unmatched,
    .check =
        [](const Clues& clues, const Lines& marks) {
          return Verdict{Pairing(clues, marks).is_possible() ? Reason::none : Reason::unmatched};
        },
    .pose = pose_pairs,
    .explain = explain_pairs};

}  // namespace gridsieve::marking
