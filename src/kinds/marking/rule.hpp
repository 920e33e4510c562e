// The rules of the kit. Each is true by itself, so a kind may take any of them.
//
// A rule is written once, on planes, in `rules/`. `faults.cpp` has its words, `conditions.cpp` its
// parts one by one for steps, and `learner/` its constraints. Of the rules that an answer breaks,
// its verdict names the first in this list.
#pragma once

#include <cstdint>

#include "gridsieve/verdict.hpp"

namespace gridsieve::marking {

using RuleSet = std::uint32_t;

enum Rule : RuleSet {
  no_mark_on_walls = 1U << 0,
  no_mark_on_holes = 1U << 1,
  edges_apart = 1U << 2,
  corners_apart = 1U << 3,
  marks_unseen = 1U << 4,
  marks_beside_walls = 1U << 5,
  stars_in_lines = 1U << 6,
  counts_in_lines = 1U << 7,
  sums_in_lines = 1U << 8,
  runs_in_lines = 1U << 9,
  stars_in_regions = 1U << 10,
  unmarked_labels_differ = 1U << 11,
  unmarked_connected = 1U << 12,
  all_lit = 1U << 13,
  marks_pair_with_trees = 1U << 14,
  marks_beside_trees = 1U << 15,
};

inline constexpr RuleSet hitori_rules = edges_apart | unmarked_labels_differ | unmarked_connected;
inline constexpr RuleSet star_battle_rules =
    no_mark_on_holes | corners_apart | stars_in_lines | stars_in_regions;
inline constexpr RuleSet akari_rules =
    no_mark_on_walls | marks_unseen | marks_beside_walls | all_lit;
inline constexpr RuleSet nonogram_rules = runs_in_lines;
inline constexpr RuleSet kakurasu_rules = sums_in_lines;
inline constexpr RuleSet tents_rules =
    no_mark_on_walls | corners_apart | counts_in_lines | marks_pair_with_trees | marks_beside_trees;
// These have code of their own for small boards, which also serves any part of one.
inline constexpr RuleSet usual_rule_sets[]{hitori_rules,   star_battle_rules, akari_rules,
                                           nonogram_rules, kakurasu_rules,    tents_rules};

constexpr Reason reason_of(Rule rule) {
  switch (rule) {
    case no_mark_on_walls:
    case no_mark_on_holes: return Reason::blocked;
    case edges_apart:
    case corners_apart: return Reason::touch;
    case marks_unseen: return Reason::sight;
    case marks_beside_walls:
    case stars_in_lines:
    case counts_in_lines:
    case sums_in_lines:
    case runs_in_lines: return Reason::clue;
    case stars_in_regions: return Reason::region;
    case unmarked_labels_differ: return Reason::repeat;
    case unmarked_connected: return Reason::split;
    case all_lit: return Reason::dark;
    case marks_pair_with_trees: return Reason::unmatched;
    case marks_beside_trees: return Reason::alone;
  }
  return Reason::none;
}

[[gnu::always_inline]] constexpr bool has_all(RuleSet rules, RuleSet wanted) {
  return (wanted & ~rules) == 0;
}

// Where lines are solved exactly, a supposed cell and one round change any other line in just one
// cell, which cannot break it.
[[gnu::always_inline]] constexpr bool has_trials(RuleSet rules) {
  return rules != runs_in_lines && rules != sums_in_lines;
}

template <class Use>
void for_each_rule(RuleSet rules, Use use) {
  for (; rules != 0; rules &= rules - 1) use(static_cast<Rule>(rules & (0 - rules)));
}

inline RuleSet without(RuleSet rules, Reason reason) {
  for_each_rule(rules, [&](Rule rule) { rules &= reason_of(rule) == reason ? ~rule : rules; });
  return rules;
}

}  // namespace gridsieve::marking
