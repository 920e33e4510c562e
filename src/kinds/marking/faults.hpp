// A broken rule in words.
#pragma once

#include "kinds/marking/cells.hpp"
#include "kinds/marking/rule.hpp"

namespace gridsieve::marking {

struct Fault {
  std::string words;
  Lines cells{};
};

// The verdict is what those rules give the marks.
Fault explain_answer(const Clues& clues, RuleSet rules, const Lines& marks, Verdict verdict);

// As in "at row 2, column 3".
inline std::string at_cell(Verdict verdict) {
  return "at " + name_of({verdict.row, verdict.column});
}

}  // namespace gridsieve::marking
