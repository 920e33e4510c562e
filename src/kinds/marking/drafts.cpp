// Making puzzles: a kind draws one, tightens it until the wanted rung fills it, and thins it.
//
// Work is counted, not timed, so a seed gives the same puzzle or the same refusal on any machine.
#include "kinds/marking/drafts.hpp"

#include "core/board/interrupt.hpp"

namespace gridsieve::marking {
namespace {

// In about nanoseconds.
constexpr std::uint64_t work_for_a_try = 4'000'000'000;

// What a pass over the rules costs, in the same units. Long sums are solved line by line, and
// labels are compared at each distance.
std::uint64_t cost_of_a_pass(RuleSet rules, Size size) {
  const std::uint64_t side = std::max(size.rows, size.columns);
  if ((rules & sums_in_lines) != 0 && side > 12) return side * side * side / 4;
  if ((rules & unmarked_labels_differ) != 0 && side > 32) return 20'000;
  return side <= 8 ? 60 : side <= 16 ? 200 : side <= 32 ? 2000 : 8000;
}

class Workshop {
 public:
  Workshop(const Genre& genre, const Order& order, Random& random)
      : genre_(genre),
        order_(order),
        random_(random),
        solver_(genre.rules, order.size),
        pass_cost_(cost_of_a_pass(genre.rules, order.size)) {}

  std::optional<Draft> make(DifficultyRange range) {
    constexpr int most_drafts = 20'000;
    // Thinning climbs once for each clue, so on a large board it tries chains only if it must.
    const bool is_slow = genre_.thin != nullptr && order_.size.cells() > 20 * 20;
    const Difficulty top =
        is_slow ? std::clamp(Difficulty::trial, range.easiest, range.hardest) : range.hardest;
    most_work_ = work() + work_for_a_try;
    for (int drafts = 0; drafts < most_drafts && has_work_left(); ++drafts) {
      draft_ = {.aim = range};
      if (!genre_.draw(order_, random_, draft_)) break;
      charge(genre_.cost_of_drawing);
      std::optional<Difficulty> grade = tighten(top);
      if (grade && genre_.thin != nullptr) thin(top, *grade);
      if (grade && range.contains(*grade)) return std::move(draft_);
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] std::uint64_t work() const {
    constexpr int cost_of_a_step = 300;
    return own_work_ + solver_.passes * pass_cost_ + solver_.steps * cost_of_a_step;
  }
  [[nodiscard]] bool has_work_left() const { return work() < most_work_; }
  // Rounded up, so that a climb that has given up leaves no work.
  [[nodiscard]] std::uint64_t passes_left() const {
    return (most_work_ - std::min(work(), most_work_)) / pass_cost_ + 1;
  }
  void charge(std::uint64_t for_each_cell) { own_work_ += for_each_cell * order_.size.cells(); }

  std::optional<Difficulty> tighten(Difficulty top) {
    constexpr int cells_for_a_change = 100;
    constexpr int cost_of_a_change = 20;
    const Size size = order_.size;
    for (int changes = 0; changes < 100 + size.cells() && has_work_left(); ++changes) {
      if (const std::optional<Difficulty> grade = grade_up_to(top)) return grade;
      // Far apart on a large board, changes hardly bear on each other.
      int differences = 0;
      for (int r = 0; r < size.rows; ++r) differences += count_bits(rival_[r] ^ draft_.marks[r]);
      for (int i = 0; i <= differences / cells_for_a_change; ++i) {
        charge(cost_of_a_change);
        if (!genre_.tighten(rival_, random_, draft_) && i == 0) return std::nullopt;
      }
    }
    return std::nullopt;
  }

  // The cheap rungs go first, which leaves fewer clues to try with the costly ones.
  void thin(Difficulty top, Difficulty& grade) {
    for (int rung = static_cast<int>(grade); rung <= static_cast<int>(top); ++rung) {
      const auto is_still_solved = [&] {
        const auto found =
            has_work_left() ? grade_up_to(static_cast<Difficulty>(rung)) : std::nullopt;
        grade = found.value_or(grade);
        return found.has_value();
      };
      genre_.thin(is_still_solved, random_, draft_);
    }
  }

  // Otherwise it sets the rival. If it knows none, that differs in each cell that is left open.
  std::optional<Difficulty> grade_up_to(Difficulty top) {
    // Below the top rung, a search is only a quick way to a rival.
    const std::uint64_t steps_for_a_proof = top == Difficulty::search ? 100'000 : 2000;
    poll_interrupt();
    charge(4);
    const BoardClues clues(genre_, draft_.puzzle);
    bool is_proved = false;
    if (top > Difficulty::direct) {
      const auto keep_rival = [&](const Lines& marks) {
        if (marks != draft_.marks) rival_ = marks;
        return true;
      };
      const Count count = solver_.find(clues, {2, steps_for_a_proof, &draft_.marks}, keep_rival);
      if (count.solutions > 1) return std::nullopt;
      is_proved = !count.undecided;
    }
    const NarrowRows marks(draft_.marks, order_.size);
    const Difficulty found =
        solver_.climb(clues, marks.masks(), top, &rival_, passes_left()).difficulty;
    if (found < Difficulty::search || (top == found && is_proved && has_work_left())) return found;
    for (int r = 0; r < order_.size.rows; ++r) rival_[r] ^= draft_.marks[r];
    return std::nullopt;
  }

  const Genre& genre_;
  const Order& order_;
  Random& random_;
  Solver solver_;
  std::uint64_t pass_cost_;
  std::uint64_t own_work_ = 0;
  std::uint64_t most_work_ = 0;
  Draft draft_;
  Lines rival_{};
};

}  // namespace

std::vector<Difficulty> rungs_for(const Genre& genre, const Order& order) {
  // No connected region is so small that it forces several stars.
  const bool may_be_direct = genre.may_be_direct && (genre.part_layer != stars || order.stars == 1);
  std::vector<Difficulty> rungs;
  for (const Difficulty rung :
       {Difficulty::direct, Difficulty::trial, Difficulty::chain, Difficulty::search}) {
    const bool exists = rung == Difficulty::direct  ? may_be_direct
                        : rung == Difficulty::trial ? has_trials(genre.rules)
                                                    : true;
    if (exists && order.difficulty.value_or(DifficultyRange{}).contains(rung))
      rungs.push_back(rung);
  }
  return rungs;
}

std::optional<Draft> make_draft(const Genre& genre, const Order& order, std::uint64_t number,
                                Random& random) {
  if (!order.is_unique) {
    Draft draft;
    return genre.draw(order, random, draft) ? std::optional(std::move(draft)) : std::nullopt;
  }
  const std::vector<Difficulty> rungs = rungs_for(genre, order);
  if (rungs.empty()) return std::nullopt;
  // The records take the rungs in turn. One that is too rare at this size gives way to the others.
  const Difficulty own = rungs[number % rungs.size()];
  Workshop workshop(genre, order, random);
  std::optional<Draft> draft =
      workshop.make(order.difficulty ? DifficultyRange{own, own}
                                     : DifficultyRange{Difficulty::direct, Difficulty::chain});
  return draft ? draft : workshop.make({rungs.front(), rungs.back()});
}

std::uint64_t seed_for(std::uint64_t seed, const Order& order) {
  if (!order.difficulty) return seed;
  return mixed_with(seed, {static_cast<std::uint64_t>(order.difficulty->easiest) + 1,
                           static_cast<std::uint64_t>(order.difficulty->hardest)});
}

}  // namespace gridsieve::marking
