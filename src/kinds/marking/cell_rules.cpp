// Where a mark may be, and which marks may be neighbours.
#include "core/board/flood.hpp"
#include "core/simd/scalar_lanes.hpp"
#include "kinds/marking/deducer.hpp"
#include "kinds/marking/rule.hpp"

namespace gridsieve::marking {
namespace {

Fault explain_blocked(const Clues& clues, const Lines& /*marks*/, Verdict verdict) {
  return {"the cell " + at_cell(verdict) + " cannot have a mark",
          cells_at_fault(clues.size, verdict, [](Cell) { return false; })};
}

Verdict check_holes(const Clues& clues, const Lines& marks) {
  Verdict verdict;
  if (std::ranges::count(clues.numbers, solid) == 0) return verdict;
  clues.for_each([&](Cell cell, int number) {
    if (verdict.valid() && number == solid && has_cell(marks, cell))
      verdict = Verdict::in_cell(Reason::blocked, cell.row, cell.column);
  });
  return verdict;
}

// At most one mark is in each rectangle of that size, as far as the board has room for it.
void pose_one_in_each(Size window, const Clues& clues, Deducer& deducer) {
  const auto for_each_in_window = [&](auto use) {
    for (int down = 0; down < window.rows; ++down) {
      for (int right = 0; right < window.columns; ++right) use(down, right);
    }
  };
  const std::uint64_t starts = low_bits(std::max(clues.size.columns - window.columns, 0) + 1);
  for (int r = 0; r <= std::max(clues.size.rows - window.rows, 0); ++r) {
    Overlap possible;
    for_each_in_window(
        [&](int down, int right) { possible.add(deducer.known().possible[r + down] >> right); });
    for_each_bit(possible.twice & starts, [&](int c) {
      for_each_in_window([&](int down, int right) { deducer.count_mark({r + down, c + right}); });
      deducer.counts.end(0, 1);
    });
  }
}

void clear_around_marks(const Clues& clues, Known& known) {
  for (int r = 0; r < clues.size.rows; ++r) {
    const std::uint64_t near = known.marked[r - 1] | known.marked[r] | known.marked[r + 1];
    known.clear(r, near | near << 1 | near >> 1);
  }
}

void clear_clues(const Clues& clues, Known& known) {
  for (int r = 0; r < clues.size.rows; ++r) known.clear(r, clues.cells[r]);
}

void clear_holes(const Clues& clues, Known& known) {
  if (std::ranges::count(clues.numbers, solid) == 0) return;
  clues.for_each([&](Cell cell, int number) {
    if (number == solid) known.clear(cell.row, bit_at(cell.column));
  });
}

template <int farthest>
Fault explain_touch(const Clues& clues, const Lines& marks, Verdict verdict) {
  return {"the mark " + at_cell(verdict) + " touches another",
          cells_at_fault(clues.size, verdict, [&](Cell cell) {
            const int down = cell.row - verdict.row;
            const int right = cell.column - verdict.column;
            return has_cell(marks, cell) && down * down + right * right <= farthest;
          })};
}

Fault explain_split(const Clues& clues, const Lines& marks, Verdict verdict) {
  Fault fault{"the unmarked cell " + at_cell(verdict) + " is cut off from the first one"};
  Lines unmarked{};
  for (int r = 0; r < clues.size.rows; ++r) unmarked[r] = ~marks[r] & low_bits(clues.size.columns);
  flip_cell(fault.cells, cell_of(verdict));
  flood<simd::ScalarLanes<std::uint64_t>>(fault.cells.data(), unmarked.data(), clues.size.rows,
                                          bit_at(verdict.row));
  return fault;
}

}  // namespace

// These two come first in a kind, so that no other rule has marked their cells.
const Rule no_mark_on_clues{.reason = Reason::blocked,
                            .kernel = Kernel::off_clues,
                            .narrow = clear_clues,
                            .explain = explain_blocked};
const Rule no_mark_on_holes{.reason = Reason::blocked,
                            .check = check_holes,
                            .narrow = clear_holes,
                            .explain = explain_blocked};

const Rule edges_apart{.reason = Reason::touch,
                       .kernel = Kernel::edges_apart,
                       .pose =
                           [](const Clues& clues, Deducer& deducer) {
                             pose_one_in_each({1, 2}, clues, deducer);
                             pose_one_in_each({2, 1}, clues, deducer);
                           },
                       .explain = explain_touch<1>};

const Rule corners_apart{.reason = Reason::touch,
                         .kernel = Kernel::corners_apart,
                         .narrow = clear_around_marks,
                         .pose =
                             [](const Clues& clues, Deducer& deducer) {
                               pose_one_in_each({2, 2}, clues, deducer);
                             },
                         .explain = explain_touch<2>};

// Only after `edges_apart`.
const Rule unmarked_connected{
    .reason = Reason::split,
    .kernel = Kernel::connected,
    .pose = [](const Clues&, Deducer& deducer) { deducer.keep_unmarked_connected(); },
    .explain = explain_split};

}  // namespace gridsieve::marking
