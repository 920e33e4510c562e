// The ladder step by step. The planes find a cell to suppose, and the conditions show why it fails.
#include "kinds/marking/steps.hpp"

#include "core/board/interrupt.hpp"
#include "kinds/marking/matching.hpp"
#include "kinds/marking/step_words.hpp"

namespace gridsieve::marking {
namespace {

// Follows a supposed value round by round, until a condition breaks.
class Supposition {
 public:
  Supposition(const Clues& clues, RuleSet rules, std::span<const Condition> conditions,
              const StepWords& words, const Sheet& sheet)
      : clues_(clues), rules_(rules), conditions_(conditions), words_(words), sheet_(sheet) {}

  Consequence follow(Step::Filled supposed) {
    found_.supposed = supposed;
    sheet_.set(supposed.cell, supposed.one);
    while (play_a_round()) {
    }
    // Backwards, each deduction that is needed calls for those that it rested on.
    std::ranges::reverse(deductions_);
    for (const auto& [condition, finding] : deductions_) {
      bool is_needed = false;
      for (const auto [cell, is_mark] : finding.forced) {
        if (!has_cell(needed_, cell)) continue;
        is_needed = true;
        if (is_mark) found_.marks.push_back(cell);
      }
      if (!is_needed) continue;
      found_.conditions.push_back(condition);
      need_grounds_of(*condition, finding);
    }
    std::ranges::reverse(found_.marks);
    std::ranges::reverse(found_.conditions);
    return std::move(found_);
  }

 private:
  using Deduction = std::pair<const Condition*, Finding>;

  // False at the end.
  bool play_a_round() {
    std::vector<Deduction> round;
    for (const Condition& condition : conditions_) {
      Finding finding = condition.look_at(sheet_);
      if (is_broken(condition, finding)) return false;
      if (!finding.forced.empty()) round.emplace_back(&condition, std::move(finding));
    }
    if (are_parted() || cannot_pair()) return false;
    for (auto& [condition, finding] : round) {
      // Of two that force a cell both ways, the second is broken by the first.
      if (is_broken(*condition, condition->look_at(sheet_))) return false;
      std::erase_if(finding.forced, [&](Step::Filled own) { return !sheet_.is_open(own.cell); });
      for (const auto [cell, is_mark] : finding.forced) sheet_.set(cell, is_mark);
      deductions_.emplace_back(condition, std::move(finding));
    }
    return !round.empty();
  }

  bool is_broken(const Condition& condition, const Finding& finding) {
    if (!finding.is_broken) return false;
    found_.ending = words_.breaking(condition, finding);
    need_grounds_of(condition, finding);
    return true;
  }

  void need(Cell cell) { needed_[cell.row] |= bit_at(cell.column); }
  void need_grounds_of(const Condition& condition, const Finding& finding) {
    if (condition.if_marked) need(condition.at);
    if (condition.if_marked && !finding.is_broken) return;
    for (const Cell cell : condition.cells) {
      if (condition.is_solved_exactly() || has_cell(sheet_.with(finding.is_full), cell)) need(cell);
    }
  }

  bool are_parted() {
    if (!has_all(rules_, unmarked_connected)) return false;
    std::optional<Cell> first;
    Lines piece{};
    for_each_in(sheet_.cleared, clues_.size, [&](Cell cell) {
      if (!first) piece = unmarked_piece(*(first = cell), sheet_.marked, clues_.size);
      if (has_cell(piece, cell) || !found_.ending.empty()) return;
      found_.ending = StepWords::parting(*first, cell);
      const Lines other = unmarked_piece(cell, sheet_.marked, clues_.size);
      const auto area = [&](const Lines& cells) { return count_cells(cells, clues_.size.rows); };
      const Lines& island = area(other) < area(piece) ? other : piece;
      for (int r = 0; r < clues_.size.rows; ++r)
        needed_[r] = sheet_.marked[r] & beside_in_row(island, clues_.size, r);
    });
    return !found_.ending.empty();
  }

  bool cannot_pair() {
    if (!has_all(rules_, marks_pair_with_trees)) return false;
    const Lines trees = cells_of(clues_, walls);
    Lines places{};
    for (int r = 0; r < clues_.size.rows; ++r) places[r] = ~sheet_.cleared[r];
    if (has_matching(trees.data(), places.data(), clues_.size) &&
        has_matching(sheet_.marked.data(), trees.data(), clues_.size))
      return false;
    found_.ending = words_.leaving_unpaired();
    needed_ = sheet_.marked;
    return true;
  }

  const Clues& clues_;
  RuleSet rules_;
  std::span<const Condition> conditions_;
  const StepWords& words_;
  Sheet sheet_;
  std::vector<Deduction> deductions_;
  Lines needed_{};  // the cells that the break rests on
  Consequence found_;
};

class Walk {
 public:
  Walk(const Genre& genre, RuleSet rules, const Board& puzzle, const Lines& solution)
      : clues_(genre, puzzle),
        rules_(rules),
        solution_(solution),
        conditions_(conditions_of(clues_, rules)),
        words_(genre),
        solver_(rules, puzzle.size) {}

  std::vector<Step> steps() {
    std::vector<Step> steps;
    while (count_cells(sheet_.decided(), clues_.size.rows) < clues_.size.cells()) {
      poll_interrupt();
      std::optional<Step> step = direct_step();
      if (!step) step = supposing_step();
      for (const auto [cell, is_mark] : steps.emplace_back(step ? *step : guess()).cells) {
        sheet_.set(cell, is_mark);
        last_ = cell;
      }
    }
    return steps;
  }

 private:
  // Whole lines take turns, so that each has gained as much as it can. Otherwise the first
  // conditions tidy up after a mark.
  std::optional<Step> direct_step() {
    for (std::size_t i = 0; i < conditions_.size(); ++i) {
      const std::size_t index = (next_ + i) % conditions_.size();
      const Condition& condition = conditions_[index];
      const Finding finding = condition.look_at(sheet_);
      if (finding.forced.empty()) continue;
      if (condition.is_solved_exactly()) next_ = index;
      const bool is_line = condition.place != Place::cell;
      return Step{Difficulty::direct, is_line ? condition.place : Place::none,
                  is_line ? condition.at.row + condition.at.column : 0, finding.forced,
                  words_.forcing(condition, finding)};
    }
    return std::nullopt;
  }

  // Short chains go first, since they are easier to follow.
  std::optional<Step> supposing_step() {
    for (const int rounds : {1, 2, 4, 8, INT32_MAX}) {
      if (rounds == 1 && !has_trials(rules_)) continue;
      const auto cell = solver_.find_refuted(clues_, solution_, sheet_.decided(), rounds, last_);
      if (!cell) continue;
      const bool is_mark = has_cell(solution_, *cell);
      Supposition supposition(clues_, rules_, conditions_, words_, sheet_);
      return Step{.technique = rounds == 1 ? Difficulty::trial : Difficulty::chain,
                  .cells = {{*cell, is_mark}},
                  .message = words_.supposing(supposition.follow({*cell, !is_mark}))};
    }
    return std::nullopt;
  }

  // A mark tells more than an empty cell.
  [[nodiscard]] Step guess() const {
    std::optional<Step::Filled> best;
    for (int index = 0; index < clues_.size.cells(); ++index) {
      const Cell cell{index / clues_.size.columns, index % clues_.size.columns};
      if (sheet_.is_open(cell) && (!best || (!best->one && has_cell(solution_, cell))))
        best = {cell, has_cell(solution_, cell)};
    }
    return {.technique = Difficulty::search, .cells = {*best}, .message = words_.guessing(*best)};
  }

  BoardClues clues_;
  RuleSet rules_;
  const Lines& solution_;
  std::vector<Condition> conditions_;
  StepWords words_;
  Solver solver_;
  Sheet sheet_;
  Cell last_;
  std::size_t next_ = 0;
};

}  // namespace

std::vector<Step> steps_to(const Genre& genre, RuleSet rules, const Board& puzzle,
                           const Lines& solution) {
  return Walk(genre, rules, puzzle, solution).steps();
}

std::string_view name(Difficulty difficulty) {
  static constexpr std::array<std::string_view, 4> names{"direct", "trial", "chain", "search"};
  return names.at(static_cast<std::size_t>(difficulty));
}

std::string_view level_name(Difficulty difficulty) {
  static constexpr std::array<std::string_view, 4> names{"easy", "medium", "hard", "expert"};
  return names.at(static_cast<std::size_t>(difficulty));
}

}  // namespace gridsieve::marking
