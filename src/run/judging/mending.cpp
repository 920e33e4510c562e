#include "run/judging/mending.hpp"

#include "core/board/fewest_givens.hpp"
#include "run/judging/proofs.hpp"

namespace gridsieve {

// Where blanks are open, any of them could have been a given.
bool can_be_mended(Kind kind) {
  return rules_of(kind).change_clues != nullptr || (kind->has_open_blanks() && has_solver(kind));
}

std::optional<Mended> mend(const ParsedRecord& parsed, const JudgeOptions& options) {
  const Size size = parsed.shape.size;
  ParsedRecord trial = parsed;
  if (!parsed.shape.has_solution()) {
    const auto keep = [&](const Lines& ones) {
      trial.solution.set_finished(size, ones);
      return false;
    };
    if (search(parsed, {.solutions = 1, .steps = options.max_steps}, options, keep).solutions == 0)
      return std::nullopt;
    trial.shape.form = Form::pair;
  }
  const Lines& wanted = trial.solution.ones;
  if (const auto change_clues = rules_of(parsed.shape.kind).change_clues)
    return change_clues(parsed, wanted, options);
  const auto give = [&](const Lines& added, Board& puzzle) {
    for (int r = 0; r < size.rows; ++r) {
      puzzle.known[r] = parsed.grid.known[r] | added[r];
      puzzle.ones[r] = wanted[r] & puzzle.known[r];
    }
  };
  const auto find_rival = [&](const Lines& added) {
    give(added, trial.grid);
    Rival rival;
    const auto compare = [&](const Lines& ones) {
      for (int r = 0; r < size.rows; ++r) rival.differences[r] |= ones[r] ^ wanted[r];
      return count_cells(rival.differences, size.rows) == 0;
    };
    const SearchLimits limits{2, options.max_steps, true, &rival.steps};
    rival.undecided = search(trial, limits, options, std::ref(compare)).undecided;
    return rival;
  };
  Lines blanks{};
  for (int r = 0; r < size.rows; ++r) blanks[r] = ~parsed.grid.known[r] & low_bits(size.columns);
  const FewestGivens fewest = fewest_givens(size, blanks, options.max_steps, find_rival);
  Mended mended{parsed, count_cells(fewest.added, size.rows), !fewest.is_fewest};
  give(fewest.added, mended.record.grid);
  return mended;
}

}  // namespace gridsieve
