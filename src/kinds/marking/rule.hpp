// The kit. A rule is written once: how it judges an answer, what it tells the search, and its
// words.
//
// Rules that need only the planes of marks and clues have a lane kernel. Those that read numbers
// work on the row masks of one board, since numbers do not lie in lanes.
//
// A proof starts on row masks too. The rules narrow what is `Known`, in turn, until none decides
// another cell. If that fills the board, it is judged as any answer is. Otherwise they pose their
// constraints on the open cells, and the search takes over.
#pragma once

#include "kinds/marking/kernels.hpp"
#include "kinds/marking/known.hpp"

namespace gridsieve::marking {

class Deducer;

struct Fault {
  std::string words;
  Lines cells{};
};

struct Rule {
  Reason reason;
  // It has either a kernel, or else a check on the row masks of one board. Both may count on the
  // rules before it in its kind.
  Kernel kernel = Kernel::none;
  Verdict (*check)(const Clues& clues, const Lines& marks) = nullptr;
  // Decides cells that it forces, if row masks can see that. It need not find them all.
  void (*narrow)(const Clues& clues, Known& known) = nullptr;
  // Comes once no rule can narrow any further. Null if that is all that the rule has to say.
  void (*pose)(const Clues& clues, Deducer& deducer) = nullptr;
  // Gets only its own verdicts.
  Fault (*explain)(const Clues& clues, const Lines& marks, Verdict verdict);
};

// In cell_rules.cpp.
extern const Rule no_mark_on_clues, no_mark_on_holes, edges_apart, corners_apart,
    unmarked_connected;
// In line_clue_rules.cpp. The stars are the puzzle's one part, and the others have one for each
// axis.
extern const Rule stars_in_lines, counts_in_lines, sums_in_lines, runs_in_lines;
// In sight_rules.cpp.
extern const Rule marks_unseen, all_lit;
// Each of these has a file of its own.
extern const Rule unmarked_numbers_differ, stars_in_regions, marks_beside_walls,
    marks_pair_with_trees;

// As in "at row 2, column 3".
inline std::string at_cell(Verdict verdict) {
  return "at row " + std::to_string(verdict.row) + ", column " + std::to_string(verdict.column);
}

inline std::string marks_in_words(int count) {
  return std::to_string(count) + (count == 1 ? " mark" : " marks");
}

// The verdict's cell, and the others for which `is_concerned(cell)`.
template <class IsConcerned>
Lines cells_at_fault(Size size, Verdict verdict, IsConcerned is_concerned) {
  Lines cells{};
  for (int r = 0; r < size.rows; ++r) {
    for (int c = 0; c < size.columns; ++c) cells[r] |= is_concerned(Cell{r, c}) ? bit_at(c) : 0;
  }
  if (verdict.place == Place::cell) cells[verdict.row] |= bit_at(verdict.column);
  return cells;
}

constexpr Cell cell_of(Verdict verdict) { return {verdict.row, verdict.column}; }

}  // namespace gridsieve::marking
