#include "kinds/marking/learner/constraints.hpp"

#include <numeric>

namespace gridsieve::marking {
namespace {

// At most one mark is in each rectangle of that size, as far as the board has room for it.
template <int height, int width>
void pose_one_in_each(const Clues& clues, Deducer& deducer) {
  const int window_rows = std::min(height, clues.size.rows);
  const auto for_each_in_window = [&](auto use) {
    for (int down = 0; down < window_rows; ++down) {
      for (int right = 0; right < width; ++right) use(down, right);
    }
  };
  const std::uint64_t starts = low_bits(std::max(clues.size.columns - width, 0) + 1);
  for (int r = 0; r + window_rows <= clues.size.rows; ++r) {
    std::uint64_t once = 0;
    std::uint64_t twice = 0;
    for_each_in_window([&](int down, int right) {
      const std::uint64_t possible = deducer.known().possible[r + down] >> right;
      twice |= once & possible;
      once |= possible;
    });
    for_each_bit(twice & starts, [&](int c) {
      for_each_in_window([&](int down, int right) { deducer.count_mark({r + down, c + right}); });
      deducer.counts.end(0, 1);
    });
  }
}

void pose_edges_apart(const Clues& clues, Deducer& deducer) {
  pose_one_in_each<1, 2>(clues, deducer);
  pose_one_in_each<2, 1>(clues, deducer);
}

// A variable for each 2x2 window says that it has its one mark. Two lines side by side are tiled by
// windows in two ways, and most of those have a star. Without this, a search learns only slowly how
// little room that leaves.
void pose_star_windows(const Clues& clues, Deducer& deducer) {
  if (clues.star_count() == 1) return pose_one_in_each<2, 2>(clues, deducer);
  // A window is named by its last cell. Some overhang the rim.
  const Size size{clues.size.rows + 1, clues.size.columns + 1};
  Literals windows;
  Literals marks;
  for (int index = 0; index < size.cells(); ++index) {
    const int r = index / size.columns;
    const int c = index % size.columns;
    marks.clear();
    for (const Cell cell : {Cell{r - 1, c - 1}, {r - 1, c}, {r, c - 1}, {r, c}}) {
      if (deducer.mark(cell) != is_false) marks.push_back(deducer.mark(cell));
    }
    windows.push_back(marks.empty()       ? is_false
                      : marks.size() == 1 ? marks[0]
                                          : deducer.add_variable());
    if (marks.size() <= 1) continue;
    for (const Literal mark : marks) deducer.counts.add(mark);
    deducer.counts.add(negation(windows.back()));
    deducer.counts.end(1, 1);
  }
  for (const Axis axis : axes) {
    for (int line = 1; line < clues.count_of(axis); ++line) {
      for (const int first : {0, 1}) {
        for (int place = first; place <= clues.length_of(axis); place += 2)
          deducer.counts.add(windows[index_of(cell_in(axis, line, place), size)]);
        deducer.counts.end(2 * clues.star_count(), 2 * clues.star_count());
      }
    }
  }
}

void count_marks_in(Axis axis, int line, std::uint64_t cells, Deducer& deducer) {
  for_each_bit(cells & deducer.lines.possible(axis, line),
               [&](int place) { deducer.count_mark(cell_in(axis, line, place)); });
}

// Calls `use(axis, line, cells)` for each stretch between walls.
template <class Use>
void for_each_stretch(const Clues& clues, Use use) {
  const Lines by_rows = cells_of(clues, walls);
  for (const Axis axis : axes) {
    const Lines own = axis == rows ? by_rows : transposed(by_rows, clues.size);
    for (int line = 0; line < clues.count_of(axis); ++line) {
      for (std::uint64_t left = ~own[line] & low_bits(clues.length_of(axis)); left != 0;) {
        const std::uint64_t stretch = detail::run_on(left & -left, left);
        left ^= stretch;
        use(axis, line, stretch);
      }
    }
  }
}

void pose_unseen(const Clues& clues, Deducer& deducer) {
  for_each_stretch(clues, [&](Axis axis, int line, std::uint64_t stretch) {
    count_marks_in(axis, line, stretch, deducer);
    deducer.counts.end(0, 1);
  });
}

// With a variable for each stretch, which says that it shines, a cell takes two literals. If no
// mark sees another, a stretch shines exactly when it has its one mark.
template <bool are_unseen>
void pose_light(const Clues& clues, Deducer& deducer) {
  std::vector<Literal> of_row(clues.size.cells());
  for_each_stretch(clues, [&](Axis axis, int line, std::uint64_t stretch) {
    const std::uint64_t possible = stretch & deducer.lines.possible(axis, line);
    Literal shines = is_false;
    if (std::has_single_bit(possible)) {
      shines = deducer.mark(cell_in(axis, line, std::countr_zero(possible)));
    } else if (possible != 0) {
      shines = are_unseen ? deducer.add_variable() : deducer.add_free_variable();
      count_marks_in(axis, line, stretch, deducer);
      deducer.counts.add(negation(shines));
      deducer.counts.end(1, are_unseen ? 1 : max_side + 1);
    }
    for_each_bit(stretch, [&](int place) {
      Literal& across = of_row[index_of(cell_in(axis, line, place), clues.size)];
      if (axis == rows) return void(across = shines);
      if (across == is_true || shines == is_true) return;
      deducer.counts.add(across);
      if (shines != across) deducer.counts.add(shines);
      deducer.counts.end(1, 2);
    });
  });
}

void pose_walls(const Clues& clues, Deducer& deducer) {
  for_each_number(clues, walls, [&](Cell cell, int number) {
    if (number == solid) return;
    for (const Cell other : cells_beside(cell)) deducer.count_mark(other);
    deducer.counts.end(number, number);
  });
}

void pose_stars(const Clues& clues, Deducer& deducer) {
  if (clues.size.rows != clues.size.columns) deducer.refute();
  for (const Axis axis : axes) {
    for (int line = 0; line < clues.count_of(axis); ++line) {
      count_marks_in(axis, line, ~std::uint64_t{0}, deducer);
      deducer.counts.end(clues.star_count(), clues.star_count());
    }
  }
}

// The rows and the columns measure the same marks. A search would be slow to see that they differ.
void compare_totals(const Clues& clues, LayerName of_rows, Deducer& deducer) {
  std::int64_t difference = 0;
  bool has_all = true;
  for (const Axis axis : axes) {
    for_each_line(clues, of_rows, axis, [&](int line, LineClue clue) {
      has_all = has_all && (clue.count != 0 || of_rows == row_runs);
      difference += std::reduce(clue.numbers, clue.numbers + clue.count, std::int64_t{0}) *
                    (of_rows == row_sums ? line + 1 : 1) * (axis == rows ? 1 : -1);
    });
  }
  if (has_all && difference != 0) deducer.refute();
}

void pose_counts(const Clues& clues, Deducer& deducer) {
  compare_totals(clues, row_counts, deducer);
  for (const Axis axis : axes) {
    for_each_line(clues, row_counts, axis, [&](int line, LineClue clue) {
      if (clue.count == 0) return;
      count_marks_in(axis, line, ~std::uint64_t{0}, deducer);
      deducer.counts.end(*clue.numbers, *clue.numbers);
    });
  }
}

template <LayerName of_rows, const LineSolver& solver>
void pose_lines(const Clues& clues, Deducer& deducer) {
  compare_totals(clues, of_rows, deducer);
  deducer.lines.add(solver, clues, of_rows);
  if (of_rows == row_runs) deducer.follow_odds(clues);
}

void pose_labels(const Clues& clues, Deducer& deducer) {
  // Cells by axis, line, label and place, 6 bits for a line or a place.
  std::vector<std::uint32_t> keys;
  for_each_number(clues, labels, [&](Cell cell, std::uint32_t label) {
    if (deducer.mark(cell) == is_true || deducer.mark(cell) == is_false) return;
    keys.push_back(cell.row << 22 | label << 6 | cell.column);
    keys.push_back(1 << 28 | cell.column << 22 | label << 6 | cell.row);
  });
  std::ranges::sort(keys);
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const Cell cell = cell_in(static_cast<Axis>(keys[i] >> 28), keys[i] >> 22 & 63, keys[i] & 63);
    deducer.counts.add(negation(deducer.mark(cell)));
    if (i + 1 == keys.size() || keys[i + 1] >> 6 != keys[i] >> 6) deducer.counts.end(0, 1);
  }
}

// A variable for each tree and cell beside it says that they are a pair. Those are guessed only
// once all marks are decided, so two pairings of the same marks are one solution.
void pose_pairs(const Clues& clues, Deducer& deducer) {
  const Size size = clues.size;
  Lines trees = cells_of(clues, walls);
  Lines places{};
  for (int r = 0; r < size.rows; ++r) {
    trees[r] &= ~deducer.known().paired[r];
    places[r] = deducer.known().possible[r] & ~deducer.known().paired[r];
  }
  std::vector<std::array<Literal, 4>> pairs(size.cells());
  for_each_in(trees, size, [&](Cell tree) {
    for (std::size_t side = 0; const Cell cell : cells_beside(tree)) {
      if (size.contains(cell) && has_cell(places, cell))
        deducer.counts.add(pairs[index_of(cell, size)][side] = deducer.add_free_variable());
      ++side;
    }
    deducer.counts.end(1, 1);
  });
  for_each_in(places, size, [&](Cell cell) {
    for (const Literal pair : pairs[index_of(cell, size)]) deducer.counts.add(pair);
    deducer.counts.add(negation(deducer.mark(cell)));
    deducer.counts.end(1, 1);
  });
}

// There are as many marks as trees, so the lines without a count have the rest.
void pose_uncounted_lines(const Clues& clues, Deducer& deducer) {
  for (const Axis axis : axes) {
    int lacking = clues[walls].count;
    for_each_line(clues, row_counts, axis, [&](int line, LineClue clue) {
      if (clue.count == 0) return count_marks_in(axis, line, ~std::uint64_t{0}, deducer);
      lacking -= *clue.numbers;
    });
    deducer.counts.end(lacking, lacking);
  }
}

// It is posed where all the rules that it needs hold, unless an earlier one did its work.
struct Constraint {
  RuleSet needs;
  RuleSet does;
  void (*pose)(const Clues& clues, Deducer& deducer);
};

constexpr Constraint of_rule(Rule rule, void (*pose)(const Clues&, Deducer&)) {
  return {rule, rule, pose};
}

// The rules that only bar cells have done so already.
constexpr std::array constraints{
    of_rule(edges_apart, pose_edges_apart),
    Constraint{corners_apart | stars_in_lines, corners_apart, pose_star_windows},
    of_rule(corners_apart, pose_one_in_each<2, 2>),
    of_rule(marks_beside_walls, pose_walls),
    Constraint{marks_unseen | all_lit, marks_unseen | all_lit, pose_light<true>},
    of_rule(marks_unseen, pose_unseen),
    of_rule(all_lit, pose_light<false>),
    of_rule(stars_in_lines, pose_stars),
    of_rule(counts_in_lines, pose_counts),
    of_rule(sums_in_lines, pose_lines<row_sums, sum_solver>),
    of_rule(runs_in_lines, pose_lines<row_runs, runs_solver>),
    of_rule(stars_in_regions, pose_regions),
    Constraint{stars_in_regions | stars_in_lines | no_mark_on_holes, 0, pose_bands},
    of_rule(unmarked_labels_differ, pose_labels),
    Constraint{unmarked_connected | edges_apart, unmarked_connected,
               [](const Clues&, Deducer& deducer) { deducer.keep_rings_open(); }},
    of_rule(unmarked_connected,
            [](const Clues&, Deducer& deducer) { deducer.keep_unmarked_connected(); }),
    of_rule(marks_pair_with_trees, pose_pairs),
    Constraint{marks_pair_with_trees | counts_in_lines, 0, pose_uncounted_lines}};

// The small search has given every solution that leaves its way at a second turn.
void pose_way_on(Deducer& deducer) {
  Literals guesses;
  for (const auto& turn : std::span(deducer.known().turns, deducer.known().turn_count)) {
    const Literal mark = deducer.mark({turn.row, turn.column});
    const Literal taken = turn.is_mark ? mark : negation(mark);
    if (!turn.is_second) {
      guesses.push_back(taken);
      continue;
    }
    for (const Literal guess : guesses) deducer.counts.add(negation(guess));
    deducer.counts.add(taken);
    deducer.counts.end(1, static_cast<int>(guesses.size()) + 1);
  }
}

}  // namespace

void pose_constraints(const Clues& clues, RuleSet rules, Deducer& deducer) {
  RuleSet done = 0;
  for (const auto& [needs, does, pose] : constraints) {
    if (!has_all(rules, needs) || (done & does) != 0) continue;
    pose(clues, deducer);
    done |= does;
  }
  pose_way_on(deducer);
}

}  // namespace gridsieve::marking
