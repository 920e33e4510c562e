// Mending a puzzle: its kind tightens it against each rival, and then the changes that later ones
// made needless are taken back. The best of a few such tries is kept.
#include "core/board/interrupt.hpp"
#include "kinds/marking/draft_tools.hpp"
#include "kinds/marking/drafts.hpp"
#include "kinds/marking/regions.hpp"

namespace gridsieve::marking {
namespace {

// Calls `use(part, index, old_number)` for each clue that differs. The part of the cells is -1.
template <class Use>
void for_each_change(const Board& before, const Board& after, Use use) {
  const auto compare = [&](int part, const Board& old, const Board& now) {
    const std::vector<int> old_cells = cells_of(old);
    const std::vector<int> cells = cells_of(now);
    for (int index = 0; index < std::ssize(cells); ++index) {
      if (cells[index] != old_cells[index]) use(part, index, old_cells[index]);
    }
  };
  compare(-1, before, after);
  for (std::size_t part = 0; part < before.parts.size(); ++part)
    compare(static_cast<int>(part), before.parts[part], after.parts[part]);
}

class Mender {
 public:
  Mender(const Genre& genre, const Board& puzzle, std::uint64_t max_steps)
      : genre_(genre), puzzle_(puzzle), max_steps_(max_steps), solver_(genre.rules, puzzle.size) {}

  bool tighten(Draft& draft, bool is_settled) {
    for (int changes = 0; changes < 20 + draft.puzzle.size.cells(); ++changes) {
      if (is_unique(draft)) return true;
      if (rival_ == draft.marks) return false;
      if (genre_.tighten(rival_, random_, draft)) continue;
      // No clue can forbid a further mark that does no harm, but it can call for it.
      const int height = puzzle_.size.rows;
      if (is_settled || count_cells(rival_, height) <= count_cells(draft.marks, height) ||
          !solves(rival_, puzzle_))
        return false;
      draft.marks = rival_;
    }
    return false;
  }

  void take_back_needless(Draft& draft) {
    for_each_change(puzzle_, Board(draft.puzzle), [&](int part, int index, int old_number) {
      Draft trial = draft;
      Board& board = part < 0 ? trial.puzzle : trial.puzzle.parts[part];
      std::vector<int> numbers = cells_of(board);
      numbers[index] = old_number;
      set_cells(board.size, numbers, board);
      if ((genre_.cell_layer != regions || !has_further_pieces(puzzle_, trial.puzzle)) &&
          solves(trial.marks, trial.puzzle) && is_unique(trial))
        draft = std::move(trial);
    });
  }

 private:
  bool solves(const Lines& marks, const Board& puzzle) {
    return solver_.check(BoardClues(genre_, puzzle), NarrowRows(marks, puzzle.size).masks())
        .valid();
  }
  // If not, the rival is set. It is the draft's own solution if the steps have run out.
  bool is_unique(const Draft& draft) {
    poll_interrupt();
    rival_ = draft.marks;
    // A pass over the rules costs about a step for each line.
    const std::uint64_t taken =
        solver_.steps + solver_.passes * std::max(puzzle_.size.rows, puzzle_.size.columns);
    if (taken >= max_steps_) return false;
    const auto keep_rival = [&](const Lines& marks) {
      if (marks != draft.marks) rival_ = marks;
      return rival_ == draft.marks;
    };
    const Count count = solver_.find(BoardClues(genre_, draft.puzzle),
                                     {2, max_steps_ - taken, &draft.marks}, keep_rival);
    return rival_ == draft.marks && !count.undecided;
  }

  const Genre& genre_;
  const Board& puzzle_;
  std::uint64_t max_steps_;
  Solver solver_;
  Random random_{0};
  Lines rival_{};
};

}  // namespace

std::optional<Draft> mend_draft(const Genre& genre, Draft draft, bool is_settled,
                                std::uint64_t max_steps) {
  const int tries = std::clamp(1000 / draft.puzzle.size.cells(), 1, 10);
  draft.is_mended = true;
  Mender mender(genre, draft.puzzle, max_steps);
  std::optional<Draft> best;
  int fewest = INT32_MAX;
  // A try that fails gets a few more.
  for (int done = 0; done < (best ? tries : 4 * tries) && fewest > 1; ++done) {
    Draft trial = draft;
    if (!mender.tighten(trial, is_settled || done < tries)) continue;
    mender.take_back_needless(trial);
    const int changes = count_changes(draft.puzzle, trial.puzzle);
    if (changes < fewest) best = std::move(trial);
    fewest = std::min(fewest, changes);
  }
  return best;
}

int count_changes(const Board& before, const Board& after) {
  int changes = 0;
  for_each_change(before, after, [&](int, int, int) { ++changes; });
  return changes;
}

}  // namespace gridsieve::marking
