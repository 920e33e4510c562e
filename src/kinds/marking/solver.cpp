#include "kinds/marking/solver.hpp"

#include "core/search/search.hpp"
#include "core/simd/dispatch.hpp"
#include "kinds/marking/learner/constraints.hpp"

namespace gridsieve::marking {
namespace {

// Past so many guesses, a puzzle is worth a task of its own, which starts again.
std::uint64_t quick_guesses(Size size) { return std::max(size.rows, size.columns) <= 16 ? 250 : 6; }

const PlaneKernels& kernels_for(RuleSet rules, Size size, Isa isa) {
  const Kernels& kernels = simd::pick<Kernels>(isa);
  const int side = std::max(size.rows, size.columns);
  const auto* usual =
      std::ranges::find_if(usual_rule_sets, [&](RuleSet set) { return has_all(set, rules); });
  for (int width = side <= 8 ? 0 : 1; side <= 16 && width < 2 && usual != std::end(usual_rule_sets);
       ++width) {
    const PlaneKernels& own = kernels.small[width][usual - usual_rule_sets];
    if (own.judge != nullptr) return own;
  }
  return kernels.large[side <= 32 ? 0 : 1];
}

// A guess costs more on a wider plane, and there a wrong one is noticed later. The learner gains
// little on sums, and much on runs.
std::uint64_t usual_budget(RuleSet rules, Size size) {
  const int side = std::max(size.rows, size.columns);
  if ((rules & sums_in_lines) != 0) return side <= 32 ? 50'000 : 1000;
  return (side <= 16 ? 1000 : side <= 32 ? 120 : 8) / ((rules & runs_in_lines) != 0 ? 3 : 1);
}

}  // namespace

struct Solver::Memory {
  struct alignas(PlaneKernels::alignment) Block {
    std::byte bytes[PlaneKernels::alignment];
  };

  // Each thread keeps one from one puzzle to the next.
  static std::unique_ptr<Memory>& idle() {
    thread_local std::unique_ptr<Memory> kept;
    return kept;
  }

  void* room_for(std::size_t bytes) {
    if (bytes > block_count * sizeof(Block)) {
      blocks = std::make_unique_for_overwrite<Block[]>(bytes / sizeof(Block) + 1);
      block_count = bytes / sizeof(Block) + 1;
    }
    return blocks.get();
  }

  std::unique_ptr<Block[]> blocks;
  std::size_t block_count = 0;
  Handover handover;
  learning::Search<Deducer> learner;
};

Solver::Solver(RuleSet rules, Size size, Isa isa)
    : budget(usual_budget(rules, size)),
      rules_(rules),
      size_(size),
      kernels_(kernels_for(rules, size, isa)),
      memory_(Memory::idle() ? std::move(Memory::idle()) : std::make_unique<Memory>()),
      planes_(memory_->room_for(kernels_.memory_bytes)) {}

Solver::~Solver() { Memory::idle() = std::move(memory_); }

// A guess, with all that follows from it, costs about a step for each line.
std::uint64_t Solver::budget_within(std::uint64_t max_steps) const {
  return std::min(budget, max_steps / std::max(size_.rows, size_.columns));
}

binario::Count Solver::find(const Clues& clues, const Goal& goal, const Visit& visit) {
  std::optional<NarrowRows> guide;
  if (goal.guide != nullptr) guide.emplace(*goal.guide, size_);
  Lines last{};
  auto pass_on = [&](const std::uint64_t* marks) {
    poll_interrupt();
    std::copy_n(marks, size_.rows, last.begin());
    return !visit || visit(last);
  };
  const auto call = [](void* own, const std::uint64_t* marks) {
    return (*static_cast<decltype(pass_on)*>(own))(marks);
  };
  const auto [found, is_over_budget, work] =
      kernels_.search(clues, rules_,
                      {goal.limit, budget_within(goal.max_steps), guide ? guide->masks() : nullptr,
                       call, &pass_on, &memory_->handover},
                      planes_);
  passes += work;
  if (!is_over_budget) return {found};
  return learn(clues, {goal.limit, goal.max_steps, found > 0 ? &last : goal.guide}, found, visit);
}

// The learner is quickest to find a solution close to one that it has just found. So it is let find
// a single known one again. From more, it is kept away.
binario::Count Solver::learn(const Clues& clues, const Goal& goal, std::uint64_t found,
                             const Visit& visit) {
  const Lines* const known = found == 1 ? goal.guide : nullptr;
  if (found <= 1) memory_->handover.turn_count = 0;
  Deducer& deducer = memory_->learner.deducer;
  deducer.reset(memory_->handover, size_);
  pose_constraints(clues, rules_, deducer);
  deducer.start();
  const auto take = [&](const Lines& marks) {
    if (known != nullptr && marks == *known) return true;
    ++found;
    return (!visit || visit(marks)) && found < goal.limit;
  };
  const bool is_undecided =
      memory_->learner.run({binario::no_limit, goal.max_steps, goal.guide}, std::ref(take))
          .undecided;
  steps += memory_->learner.steps_taken();
  return {found, is_undecided};
}

std::optional<binario::Count> Solver::find_quickly(const Clues& clues, std::uint64_t limit,
                                                   std::uint64_t max_steps, RowMasks guide,
                                                   void* first) {
  constexpr std::uint64_t few_solutions = 2;
  if (limit > few_solutions) return std::nullopt;
  struct Room {
    void* rows;
    Size size;
  } room{first, size_};
  const auto keep_first = [](void* context, const std::uint64_t* marks) {
    Room& own = *static_cast<Room*>(context);
    with_line_type(own.size, [&]<class Row>(Row) {
      if (own.rows != nullptr) std::copy_n(marks, own.size.rows, static_cast<Row*>(own.rows));
    });
    own.rows = nullptr;
    return true;
  };
  const auto [found, is_over_budget, work] =
      kernels_.search(clues, rules_,
                      {limit, std::min(budget_within(max_steps), quick_guesses(size_)), guide,
                       first != nullptr ? +keep_first : nullptr, &room, nullptr},
                      planes_);
  passes += work;
  return is_over_budget ? std::nullopt : std::optional(binario::Count{found});
}

Climbed Solver::climb(const Clues& clues, RowMasks solution, Difficulty top, Lines* left_open,
                      std::uint64_t most_passes) {
  const Climbed found =
      kernels_.climb(clues, rules_,
                     {solution, top, most_passes,
                      left_open != nullptr ? left_open->data() : nullptr, poll_interrupt},
                     planes_);
  passes += found.passes;
  return found;
}

std::optional<Cell> Solver::find_refuted(const Clues& clues, const Lines& solution,
                                         const Lines& decided, int most_rounds, Cell near) {
  const NarrowRows marks(solution, size_);
  const NarrowRows cells(decided, size_);
  const Position position{marks.masks(), cells.masks(), most_rounds, poll_interrupt};
  return kernels_.find_refuted(clues, rules_, position, near, planes_) ? std::optional(near)
                                                                       : std::nullopt;
}

}  // namespace gridsieve::marking
