// Compiled once for each back end.
#include "kinds/marking/kernels.hpp"

#include <utility>

#include "kinds/marking/ladder.hpp"
#include "kinds/marking/small_search.hpp"

namespace gridsieve::marking {
namespace {

template <class Row, RuleSet widest = ~RuleSet{0}>
struct OnPlanes {
  using Search = PlaneSearch<PlaneOf<Row>, widest>;
  using Ladder = PlaneLadder<PlaneOf<Row>, widest>;
  static_assert(std::is_trivially_copyable_v<Search> && sizeof(Ladder) <= sizeof(Search));

  // Flattened, so that small planes stay in registers.
  [[gnu::flatten]] static Verdict judge(const Clues& clues, RuleSet rules, RowMasks marks,
                                        void* memory) {
    return static_cast<Search*>(memory)->judge(clues, rules, marks);
  }
  [[gnu::flatten]] static SmallCount search(const Clues& clues, RuleSet rules,
                                            const SmallSearch& order, void* memory) {
    return static_cast<Search*>(memory)->run(clues, rules, order);
  }
  [[gnu::flatten]] static Climbed climb(const Clues& clues, RuleSet rules, const Climb& order,
                                        void* memory) {
    return static_cast<Ladder*>(memory)->climb(clues, rules, order);
  }
  [[gnu::flatten]] static bool find_refuted(const Clues& clues, RuleSet rules,
                                            const Position& position, Cell& found, void* memory) {
    return static_cast<Ladder*>(memory)->find_refuted(clues, rules, position, found);
  }

  static constexpr PlaneKernels kernels{sizeof(Search), judge, search, climb, find_refuted};
};

template <class Row, RuleSet widest>
constexpr PlaneKernels for_small() {
  // A line's runs have more states than it has cells.
  if constexpr (PlaneOf<Row>::bands > 2 || (sizeof(Row) == 1 && has_all(widest, runs_in_lines))) {
    return {};
  } else {
    return OnPlanes<Row, widest>::kernels;
  }
}

template <std::size_t... sets>
constexpr Kernels kernels_of(std::index_sequence<sets...> /*sets*/) {
  return {{{for_small<std::uint8_t, usual_rule_sets[sets]>()...},
           {for_small<std::uint16_t, usual_rule_sets[sets]>()...}},
          {OnPlanes<std::uint32_t>::kernels, OnPlanes<std::uint64_t>::kernels}};
}

}  // namespace

constinit const Kernels Kernels::GRIDSIEVE_ISA =
    kernels_of(std::make_index_sequence<std::extent_v<decltype(usual_rule_sets)>>());

}  // namespace gridsieve::marking
