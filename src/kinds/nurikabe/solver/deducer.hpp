// All the rules together: applies them, cheapest first, until nothing more follows.
//
// Each cell has one variable for being black, and one for each island that could own it. The rules
// are code, not clauses:
//
// - Cells: a cell has one colour and owner, makes no pool, and shares its owner with its white
//   neighbours.
// - Reach and cuts: what an island cannot get to, and the cells that it needs for room or to join
//   its pieces.
// - Sea: cells cut off from it are white, and its only ways through are black. It follows the walls
//   of white cells as they merge, and does not flood the board.
// - Shapes: what all the ways to finish a nearly full island agree on.
// - Cover: the white cells that are left cannot break up every 2x2 block. This decides boards with
//   few clues.
//
// A deduction records only its rule. The cells that it rests on are worked out when a conflict
// needs them. No rule leads an unowned white cell out through its only exit, which costs more than
// it saves.
#pragma once

#include "core/search/clauses.hpp"
#include "kinds/nurikabe/solver/cell_rules.hpp"
#include "kinds/nurikabe/solver/cover_rule.hpp"
#include "kinds/nurikabe/solver/island_grounds.hpp"
#include "kinds/nurikabe/solver/island_rules.hpp"
#include "kinds/nurikabe/solver/sea_rules.hpp"

namespace gridsieve::nurikabe {

class Deducer {
 public:
  Deducer() = default;
  Deducer(const Deducer&) = delete;
  Deducer& operator=(const Deducer&) = delete;

  void reset(const Board& puzzle);

  // Stops early at a conflict. Returns false if the trail's work has passed the limit.
  bool deduce(std::uint64_t work_limit);
  // Takes back all but the first `level` guesses.
  void go_back_to(int level);
  // Appends the literals that a deduction made at that time rests on. They may repeat.
  void explain(const Deduction& deduction, int time, Literals& grounds);

  // An open choice that is good to guess, unless every cell is decided.
  [[nodiscard]] std::optional<Literal> next_guess(const Lines* guide) const;

  [[nodiscard]] int variable_count() const { return choices.count(); }
  [[nodiscard]] int decisive_count() const { return choices.count(); }

  // The black cells, once every cell is decided. They are a solution unless this finds a conflict.
  Lines finish();

  Trail trail;
  Choices choices;
  Clauses clauses{trail};

 private:
  void notice_deductions();
  bool apply_next_rule();

  CellRules cells_{choices, trail};
  IslandRules islands_{choices, trail};
  IslandGrounds island_grounds_{choices, trail};
  SeaRules sea_{choices, trail};
  CoverRule cover_{choices, trail};
  int noticed_ = 0;  // the time up to which the rules have seen the trail
};

}  // namespace gridsieve::nurikabe
