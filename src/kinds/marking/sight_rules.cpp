// Marks shine along their row and column, as far as a wall.
#include "core/board/flood.hpp"
#include "core/simd/scalar_lanes.hpp"
#include "kinds/marking/deducer.hpp"
#include "kinds/marking/rule.hpp"

namespace gridsieve::marking {
namespace {

std::uint64_t floor_of(const Clues& clues, int r) {
  return ~clues.cells[r] & low_bits(clues.size.columns);
}

std::uint64_t stretches_with(std::uint64_t cells, std::uint64_t floor) {
  return fill_row<simd::ScalarLanes<std::uint64_t>>(cells, floor);
}

// The cells that share a stretch between walls with one of the set.
Plane in_sight_of(const Plane& cells, const Clues& clues) {
  Plane seen;
  for (int r = 0; r < clues.size.rows; ++r) seen[r] = (seen[r - 1] | cells[r]) & floor_of(clues, r);
  std::uint64_t beams = 0;
  for (int r = clues.size.rows - 1; r >= 0; --r) {
    beams = (beams | seen[r]) & floor_of(clues, r);
    seen[r] = beams | stretches_with(cells[r], floor_of(clues, r));
  }
  return seen;
}

void clear_lit(const Clues& clues, Known& known) {
  const Plane lit = in_sight_of(known.marked, clues);
  for (int r = 0; r < clues.size.rows; ++r) known.clear(r, lit[r]);
}

// A cell that only one other could light needs a mark there.
void mark_only_lamps(const Clues& clues, Known& known) {
  std::array<Overlap, max_side + 1> from_above;
  const auto stop_at_walls = [&](Overlap beams, int r) {
    beams.once &= floor_of(clues, r);
    beams.twice &= floor_of(clues, r);
    return beams;
  };
  for (int r = 0; r < clues.size.rows; ++r) {
    from_above[r + 1] = stop_at_walls(from_above[r], r);
    from_above[r + 1].add(known.possible[r]);
  }
  Plane needy;
  Overlap down;
  for (int r = clues.size.rows - 1; r >= 0; --r) {
    const std::uint64_t floor = floor_of(clues, r);
    const std::uint64_t own = known.possible[r];
    down.once |= from_above[r + 1].once;
    down.twice |= from_above[r + 1].twice;
    down = stop_at_walls(down, r);
    const std::uint64_t seconds = own & detail::run_on(own << 1 & floor, floor);
    needy[r] = (own | (stretches_with(own, floor) ^ down.once)) &
               ~(stretches_with(seconds, floor) | down.twice);
  }
  const Plane lamps = in_sight_of(needy, clues);
  for (int r = 0; r < clues.size.rows; ++r) known.mark(r, lamps[r]);
}

// Says whether the stretch has its one mark.
Literal pose_stretch(Axis axis, int line, std::uint64_t possible, Deducer& deducer) {
  if (possible == 0) return is_false;
  if (std::has_single_bit(possible))
    return deducer.mark(cell_in(axis, line, std::countr_zero(possible)));
  const Literal shines = deducer.add_variable();
  for_each_bit(possible, [&](int place) { deducer.count_mark(cell_in(axis, line, place)); });
  deducer.counts.add(negation(shines));
  deducer.counts.end(1, 1);
  return shines;
}

// With a variable for each stretch between walls, both rules take a few literals for each cell.
void pose_light(const Clues& clues, Deducer& deducer) {
  const Size size = clues.size;
  const Plane walls(clues.cells, size.rows);
  const Plane lit = in_sight_of(deducer.known().marked, clues);
  std::vector<Literal> of_row(size.cells());
  for (const Axis axis : axes) {
    const Plane own_walls = axis == rows ? walls : walls.transposed(size);
    const Plane own_lit = axis == rows ? lit : lit.transposed(size);
    for (int line = 0; line < clues.count_of(axis); ++line) {
      for (std::uint64_t left = ~own_walls[line] & low_bits(clues.length_of(axis)); left != 0;) {
        const std::uint64_t stretch = detail::run_on(left & -left, left);
        left ^= stretch;
        const Literal shines =
            pose_stretch(axis, line, deducer.lines.possible(axis, line) & stretch, deducer);
        for_each_bit(stretch & ~own_lit[line], [&](int place) {
          Literal& across = of_row[index_of(cell_in(axis, line, place), size)];
          if (axis == rows) return void(across = shines);
          deducer.counts.add(across);
          if (shines != across) deducer.counts.add(shines);
          deducer.counts.end(1, 2);
        });
      }
    }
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
                        .narrow = clear_lit,
                        .explain = explain_sight};
const Rule all_lit{.reason = Reason::dark,
                   .kernel = Kernel::lit,
                   .narrow = mark_only_lamps,
                   .pose = pose_light,
                   .explain = explain_dark};

}  // namespace gridsieve::marking
