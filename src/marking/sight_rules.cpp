// Marks shine along their row and column, as far as a wall.
#include "marking/deducer.hpp"
#include "marking/rule.hpp"

namespace gridsieve::marking {
namespace {

// Each stretch between walls has a variable for whether it has its one mark. That says both rules
// in a few literals for each cell.
void pose_light(const Clues& clues, Deducer& deducer) {
  std::vector<Literal> of_row(clues.size.cells());
  std::vector<std::pair<Literal, Literal>> crossings;
  crossings.reserve(of_row.size());
  for (const Axis axis : axes) {
    for (int line = 0; line < clues.count_of(axis); ++line) {
      for (int place = 0; place < clues.length_of(axis); ++place) {
        const Cell first = cell_in(axis, line, place);
        if (clues.has(first)) continue;
        const bool is_alone = !clues.is_open(cell_in(axis, line, place + 1));
        const Literal shines = is_alone ? deducer.mark(first) : deducer.add_variable();
        for (; clues.is_open(cell_in(axis, line, place)); ++place) {
          const Cell cell = cell_in(axis, line, place);
          Literal& across = of_row[index_of(cell, clues.size)];
          axis == rows ? void(across = shines) : void(crossings.emplace_back(across, shines));
          if (!is_alone) deducer.counts.add(deducer.mark(cell));
        }
        if (is_alone) continue;
        deducer.counts.add(negation(shines));
        deducer.counts.end(1, 1);
      }
    }
  }
  for (const auto& [across, down] : crossings) {
    deducer.counts.add(across);
    if (down != across) deducer.counts.add(down);
    deducer.counts.end(1, 2);
  }
}

Fault explain_sight(const Clues& clues, const Lines& marks, Verdict verdict) {
  Fault fault{"the mark " + at_cell(verdict) + " sees another"};
  flip_cell(fault.cells, cell_of(verdict));
  for (const Cell step : {Cell{0, 1}, Cell{1, 0}}) {
    for (Cell cell{verdict.row + step.row, verdict.column + step.column}; clues.is_open(cell);
         cell = {cell.row + step.row, cell.column + step.column}) {
      if (has_cell(marks, cell)) flip_cell(fault.cells, cell);
    }
  }
  return fault;
}

Fault explain_dark(const Clues& clues, const Lines& /*marks*/, Verdict verdict) {
  return {"the cell " + at_cell(verdict) + " is not lit",
          cells_at_fault(clues.size, verdict, [](Cell) { return false; })};
}

}  // namespace

// Only beside `all_lit`, which poses both.
const Rule marks_unseen{.reason = Reason::sight,
                        .kernel = Kernel::unseen,
                        .pose = [](const Clues&, Deducer&) {},
                        .explain = explain_sight};
const Rule all_lit{
    .reason = Reason::dark, .kernel = Kernel::lit, .pose = pose_light, .explain = explain_dark};

}  // namespace gridsieve::marking
