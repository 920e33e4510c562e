// What each rule tells the clause learner.
#pragma once

#include "kinds/marking/learner/deducer.hpp"

namespace gridsieve::marking {

// The rules have narrowed what the deducer knows as far as they can.
void pose_constraints(const Clues& clues, RuleSet rules, Deducer& deducer);

// These have a file of their own.
void pose_regions(const Clues& clues, Deducer& deducer);
void pose_bands(const Clues& clues, Deducer& deducer);

}  // namespace gridsieve::marking
