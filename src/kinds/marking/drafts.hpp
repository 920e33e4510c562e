// Making puzzles and mending them. Both let the kind tighten a draft against each rival solution.
#pragma once

#include "kinds/marking/genre.hpp"

namespace gridsieve::marking {

// The record of that number. Nothing if none was found in some seconds' work.
std::optional<Draft> make_draft(const Genre& genre, const Order& order, std::uint64_t number,
                                Random& random);
// Those of the ordered difficulties that a puzzle of the kind can have.
std::vector<Difficulty> rungs_for(const Genre& genre, const Order& order);
// Each difficulty has puzzles of its own.
std::uint64_t seed_for(std::uint64_t seed, const Order& order);

// The puzzle with a few changes, after which the draft's marks are its only solution. Unless it
// `is_settled`, they may become another of the puzzle's solutions. Nothing if no such changes were
// found in `max_steps`.
std::optional<Draft> mend_draft(const Genre& genre, Draft draft, bool is_settled,
                                std::uint64_t max_steps);
// The cells and the lines whose clues differ.
int count_changes(const Board& before, const Board& after);

}  // namespace gridsieve::marking
