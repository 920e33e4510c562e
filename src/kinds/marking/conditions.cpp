#include "kinds/marking/conditions.hpp"

#include <map>

#include "kinds/marking/line_solvers.hpp"

namespace gridsieve::marking {
namespace {

class ConditionLister {
 public:
  explicit ConditionLister(const Clues& clues) : clues_(clues), size_(clues.size) {}

  void add(Rule rule) {
    rule_ = rule;
    switch (rule) {
      case no_mark_on_walls: return barred([&](Cell cell) { return is_wall(cell); });
      case no_mark_on_holes:
        return barred([&, holes = cells_by_number(regions)[solid]](Cell cell) {
          return std::ranges::count(holes, cell) > 0;
        });
      case marks_beside_trees:
        return barred([&](Cell cell) { return count_beside(cell, wall_cells(), size_) == 0; });
      case edges_apart: return apart([&](Cell cell) { return beside(cell); });
      case corners_apart: return apart([&](Cell cell) { return around(cell); });
      case marks_unseen: return apart([&](Cell cell) { return seen_from(cell); });
      case marks_beside_walls:
        return for_each_number(clues_, walls, [&](Cell wall, int number) {
          if (number != solid) count(wall, beside(wall), number, number);
        });
      case stars_in_lines: return lines(stars);
      case counts_in_lines: return lines(row_counts);
      case sums_in_lines: return lines(row_sums);
      case runs_in_lines: return lines(row_runs);
      case stars_in_regions: return each_region();
      case unmarked_labels_differ: return twins();
      case all_lit: return light();
      case marks_pair_with_trees:
        return for_each_in(wall_cells(), size_,
                           [&](Cell tree) { count(tree, beside(tree), 1, any); });
      case unmarked_connected: return;
    }
  }

  std::vector<Condition> conditions;

 private:
  static constexpr int any = INT32_MAX;

  Condition& count(Cell at, std::vector<Cell> cells, int least, int most) {
    return conditions.emplace_back(Condition{
        .rule = rule_, .at = at, .cells = std::move(cells), .least = least, .most = most});
  }

  template <class Use>
  void for_each_place(Use use) const {
    for (int index = 0; index < size_.cells(); ++index)
      use(Cell{index / size_.columns, index % size_.columns});
  }
  const Lines& wall_cells() {
    if (!walls_) walls_ = cells_of(clues_, walls);
    return *walls_;
  }
  bool is_wall(Cell cell) { return has_cell(wall_cells(), cell); }
  [[nodiscard]] std::map<int, std::vector<Cell>> cells_by_number(LayerName name) const {
    std::map<int, std::vector<Cell>> cells;
    for_each_number(clues_, name, [&](Cell cell, int number) { cells[number].push_back(cell); });
    return cells;
  }
  [[nodiscard]] std::vector<Cell> around(Cell cell) const {
    std::vector<Cell> cells;
    for (int i = 0; i < 9; ++i) {
      const Cell other{cell.row + i / 3 - 1, cell.column + i % 3 - 1};
      if (size_.contains(other) && other != cell) cells.push_back(other);
    }
    return cells;
  }
  [[nodiscard]] std::vector<Cell> beside(Cell cell) const {
    std::vector<Cell> cells = around(cell);
    std::erase_if(cells,
                  [&](Cell other) { return other.row != cell.row && other.column != cell.column; });
    return cells;
  }
  std::vector<Cell> seen_from(Cell from) {
    std::vector<Cell> cells;
    for_each_in_sight(from, wall_cells(), size_, [&](Cell cell) { cells.push_back(cell); });
    return cells;
  }

  template <class IsBarred>
  void barred(IsBarred is_barred) {
    std::vector<Cell>& cells = count({}, {}, 0, 0).cells;
    for_each_place([&](Cell cell) {
      if (is_barred(cell)) cells.push_back(cell);
    });
  }
  template <class Others>
  void apart(Others others_of) {
    for_each_place([&](Cell cell) { count(cell, others_of(cell), 0, 0).if_marked = true; });
  }
  void line(Axis axis, int index, LineClue clue) {
    if (clue.count == 0 && rule_ != runs_in_lines) return;
    std::vector<Cell> cells(clues_.length_of(axis));
    for (int place = 0; Cell & cell : cells) cell = cell_in(axis, index, place++);
    const int number = clue.count > 0 ? *clue.numbers : 0;
    Condition& own = count(cell_in(axis, index, 0), std::move(cells), number, number);
    own.place = axis == rows ? Place::row : Place::column;
    own.clue = clue;
  }
  void lines(LayerName name) {
    for (const Axis axis : axes) {
      for (int index = 0; name == stars && index < clues_.count_of(axis); ++index)
        line(axis, index, {clues_[stars].numbers, 1});
      if (name != stars)
        for_each_line(clues_, name, axis, [&](int at, LineClue clue) { line(axis, at, clue); });
    }
  }
  void each_region() {
    for (const auto& [name, cells] : cells_by_number(regions)) {
      if (name != solid)
        count(cells[0], cells, clues_.star_count(), clues_.star_count()).number = name;
    }
  }
  void twins() {
    for (const auto& [label, alike] : cells_by_number(labels)) {
      for (const Cell cell : alike) {
        std::vector<Cell> others;
        std::ranges::copy_if(alike, std::back_inserter(others), [&](Cell other) {
          return (other.row == cell.row) != (other.column == cell.column);
        });
        const auto all = static_cast<int>(others.size());
        Condition& own = count(cell, std::move(others), all, any);
        own.number = label;
        own.if_marked = false;
      }
    }
  }
  void light() {
    for_each_place([&](Cell cell) {
      if (!is_wall(cell)) count(cell, seen_from(cell), 1, any).cells.push_back(cell);
    });
  }

  const Clues& clues_;
  Size size_;
  Rule rule_ = no_mark_on_walls;
  std::optional<Lines> walls_;
};

Finding solve_line(const Condition& line, const Sheet& sheet) {
  PartialLine partial{line.clue, static_cast<int>(line.cells.size())};
  for (int place = 0; place < partial.length; ++place) {
    partial.marked |= has_cell(sheet.marked, line.cells[place]) ? bit_at(place) : 0;
    partial.unmarked |= has_cell(sheet.cleared, line.cells[place]) ? bit_at(place) : 0;
  }
  const Possible possible = (line.rule == runs_in_lines ? runs_solver : sum_solver).solve(partial);
  Finding finding{.is_broken = (possible.marked | possible.unmarked) == 0};
  for_each_bit((possible.marked ^ possible.unmarked) & ~(partial.marked | partial.unmarked) &
                   low_bits(partial.length),
               [&](int place) {
                 finding.forced.push_back({line.cells[place], has_bit(possible.marked, place)});
               });
  return finding;
}

}  // namespace

Finding Condition::look_at(const Sheet& sheet) const {
  if (if_marked && !has_cell(sheet.with(*if_marked), at)) return {};
  if (is_solved_exactly()) return solve_line(*this, sheet);
  int marks = 0;
  int room = 0;
  for (const Cell cell : cells) {
    marks += has_cell(sheet.marked, cell) ? 1 : 0;
    room += has_cell(sheet.cleared, cell) ? 0 : 1;
  }
  Finding finding{marks > most || room < least, marks >= most};
  if (finding.is_broken || marks == room || (marks < most && room > least)) return finding;
  for (const Cell cell : cells) {
    if (sheet.is_open(cell)) finding.forced.push_back({cell, !finding.is_full});
  }
  return finding;
}

std::vector<Condition> conditions_of(const Clues& clues, RuleSet rules) {
  ConditionLister lister(clues);
  // A player first rules out the cells that never have a mark.
  for_each_rule(rules & (no_mark_on_walls | marks_beside_trees),
                [&](Rule rule) { lister.add(rule); });
  for_each_rule(rules & ~(no_mark_on_walls | marks_beside_trees),
                [&](Rule rule) { lister.add(rule); });
  return std::move(lister.conditions);
}

}  // namespace gridsieve::marking
