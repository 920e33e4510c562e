// What the public calls on one puzzle share: it checks their arguments and runs the search.
#pragma once

#include "kinds/binario/search.hpp"

namespace gridsieve::binario {

// A caller's puzzle, of Binario or of Tango. It refers to the cells.
class Posed {
 public:
  Posed(const Puzzle& puzzle, Rules rules);
  Posed(const tango::Puzzle& puzzle, Rules rules);

  [[nodiscard]] const Signs* signs() const { return signs_ ? &*signs_ : nullptr; }

  const Puzzle& cells;
  const bool is_well_formed;

 private:
  std::optional<Signs> signs_;
};

constexpr Rules rules_of(tango::Rules rules) {
  return {.allow_repeats = true, .allow_odd = rules.allow_odd};
}

// Its calls are those of a Solver, and of binario_difficulty.hpp.
class Prover {
 public:
  explicit Prover(Rules its_rules, std::uint64_t max_steps = default_max_steps,
                  Isa isa = best_isa())
      : rules(its_rules), max_steps_(max_steps), isa_(isa), search_(isa) {}

  Verdict classify(const Posed& puzzle, Level level);
  Solution solve(const Posed& puzzle);
  Count count(const Posed& puzzle, std::uint64_t limit, const Visit& visit = {});
  std::optional<Difficulty> difficulty(const Posed& puzzle);
  std::vector<Step> steps(const Posed& puzzle);

  const Rules rules;

 private:
  [[nodiscard]] Task task(const Posed& puzzle, std::uint64_t limit) const;
  [[nodiscard]] Verdict check_givens(const Posed& puzzle, Level level) const;
  [[nodiscard]] Verdict explain(const Posed& puzzle, Reason failure) const;

  std::uint64_t max_steps_;
  Isa isa_;
  Search search_;
};

}  // namespace gridsieve::binario
