// A puzzle's conditions one by one, so that a step can name the one that it rests on.
//
// The rules on planes say that a cell is forced, and these say by what. All but the lines that are
// solved exactly ask for a number of marks among some cells.
#pragma once

#include <optional>

#include "gridsieve/marking_difficulty.hpp"
#include "kinds/marking/cells.hpp"
#include "kinds/marking/rule.hpp"

namespace gridsieve::marking {

// What is known of a board.
struct Sheet {
  [[nodiscard]] bool is_open(Cell cell) const {
    return !has_cell(marked, cell) && !has_cell(cleared, cell);
  }
  [[nodiscard]] const Lines& with(bool is_mark) const { return is_mark ? marked : cleared; }
  [[nodiscard]] Lines decided() const {
    Lines cells;
    std::ranges::transform(marked, cleared, cells.begin(), std::bit_or());
    return cells;
  }
  void set(Cell cell, bool is_mark) { flip_cell(is_mark ? marked : cleared, cell); }

  Lines marked{};
  Lines cleared{};
};

struct Finding {
  bool is_broken = false;
  // If so, it is about the marks that its cells have. If not, about their room for marks.
  bool is_full = false;
  std::vector<Step::Filled> forced;
};

struct Condition {
  [[nodiscard]] Finding look_at(const Sheet& sheet) const;
  [[nodiscard]] bool is_solved_exactly() const { return !has_trials(rule); }

  Rule rule;
  Place place = Place::cell;
  Cell at;         // of a line, its first cell
  int number = 0;  // that is written there: a label, or a region's name
  std::vector<Cell> cells;
  int least = 0;
  int most = 0;
  // If set, the condition holds only once the cell `at` is known to have that value.
  std::optional<bool> if_marked;
  LineClue clue{};
};

// Those that force cells, the plainest first.
std::vector<Condition> conditions_of(const Clues& clues, RuleSet rules);

}  // namespace gridsieve::marking
