#include "parallel/stages.hpp"

#include <tbb/parallel_pipeline.h>

#include <exception>
#include <mutex>
#include <numeric>
#include <utility>
#include "parallel/turn.hpp"

namespace gridsieve {
namespace {

// The slot freed last is taken first, while its bytes are still in a cache.
class FreeSlots {
 public:
  explicit FreeSlots(std::size_t count) : slots_(count) {
    std::iota(slots_.rbegin(), slots_.rend(), 0);
  }
  std::size_t take() {
    const std::lock_guard lock(mutex_);
    const std::size_t slot = slots_.back();
    slots_.pop_back();
    return slot;
  }
  void give_back(std::size_t slot) {
    const std::lock_guard lock(mutex_);
    slots_.push_back(slot);
  }

 private:
  std::mutex mutex_;
  std::vector<std::size_t> slots_;
};

// An exception is kept with its slot until the last stage. If it were thrown out of a stage, oneTBB
// would drop the slots before it too.
class Run {
 public:
  Run(std::size_t slots, std::size_t stages, std::atomic<bool>& stopping)
      : free_(slots),
        errors_(slots),
        slot_batons_(slots),
        stage_batons_(stages + 1),
        stopping_(stopping) {}

  std::size_t fill(const std::function<bool(std::size_t)>& fill_slot, tbb::flow_control& control) {
    const Turn stage_turn(stage_batons_.back());
    const std::size_t slot = free_.take();
    bool filled = false;
    attempt(slot, [&](std::size_t) { filled = !fill_failed_ && fill_slot(slot); });
    fill_failed_ = errors_[slot] != nullptr;
    if (!filled && !fill_failed_) control.stop();
    return slot;
  }

  void pass(std::size_t index, const Stage& stage, std::size_t slot) {
    if (stage.order == Stage::Order::parallel) return attempt(slot, stage.run);
    const Turn stage_turn(stage_batons_[index]);
    attempt(slot, stage.run);
  }

  void finish(std::size_t index, const Stage& stage, std::size_t slot) {
    const Turn stage_turn(stage_batons_[index]);
    attempt(slot, stage.run);
    if (const auto error = std::exchange(errors_[slot], nullptr); error && !first_error_) {
      first_error_ = error;
      stopping_ = true;
    }
    free_.give_back(slot);
  }

  void end() {
    for (Turn::Baton& baton : stage_batons_) const Turn turn(baton);
    if (first_error_) std::rethrow_exception(first_error_);
  }

 private:
  template <class Step>
  void attempt(std::size_t slot, const Step& step) {
    const Turn slot_turn(slot_batons_[slot]);
    if (errors_[slot] || stopping_) return;
    try {
      step(slot);
    } catch (...) {
      errors_[slot] = std::current_exception();
    }
  }

  FreeSlots free_;
  std::vector<std::exception_ptr> errors_;
  std::vector<Turn::Baton> slot_batons_;
  std::vector<Turn::Baton> stage_batons_;
  std::atomic<bool>& stopping_;
  std::exception_ptr first_error_;
  bool fill_failed_ = false;
};

tbb::filter_mode mode_of(const Stage& stage) {
  return stage.order == Stage::Order::serial ? tbb::filter_mode::serial_in_order
                                             : tbb::filter_mode::parallel;
}

void run_on_one_thread(Team& team, const StagePlan& plan, std::atomic<bool>& stopping) {
  const auto timed = [&](const std::string& name, Stage::Order order, const auto& step) {
    if (plan.times == nullptr) return step();
    using Clock = std::chrono::steady_clock;
    const auto shareable = team.shareable_time;
    const auto start = Clock::now();
    step();
    const std::chrono::duration<double> taken = Clock::now() - start;
    plan.times->seconds += taken.count();
    if (order == Stage::Order::serial)
      plan.times->serial_seconds[name] += (taken - (team.shareable_time - shareable)).count();
  };
  for (bool filled = true; filled && !stopping;) {
    timed("deal", Stage::Order::serial, [&] { filled = plan.fill(0); });
    for (const Stage& stage : plan.stages) {
      if (filled) timed(stage.name, stage.order, [&] { stage.run(0); });
    }
  }
}

// Slot 0 is already filled.
void run_on_all_threads(Team& team, const StagePlan& plan, std::atomic<bool>& stopping) {
  const std::vector<Stage>& stages = plan.stages;
  Run run(slot_count(team.size()), stages.size(), stopping);
  bool first = true;
  const std::function<bool(std::size_t)> fill = [&](std::size_t slot) {
    return std::exchange(first, false) || plan.fill(slot);
  };
  auto chain = tbb::make_filter<void, std::size_t>(
      tbb::filter_mode::serial_in_order,
      [&](tbb::flow_control& control) { return run.fill(fill, control); });
  const std::size_t last = stages.size() - 1;
  for (std::size_t index = 0; index < last; ++index) {
    chain = chain & tbb::make_filter<std::size_t, std::size_t>(
                        mode_of(stages[index]), [&, index](std::size_t slot) {
                          run.pass(index, stages[index], slot);
                          return slot;
                        });
  }
  const auto whole = chain & tbb::make_filter<std::size_t, void>(
                                 mode_of(stages[last]),
                                 [&](std::size_t slot) { run.finish(last, stages[last], slot); });
  team.execute([&] { tbb::parallel_pipeline(slot_count(team.size()), whole); });
  run.end();
}

}  // namespace

void run_stages(Team& team, const StagePlan& plan, std::atomic<bool>& stopping) {
  if (team.size() == 1) return run_on_one_thread(team, plan, stopping);
  if (!plan.fill(0)) return;
  if (plan.has_more()) return run_on_all_threads(team, plan, stopping);
  for (const Stage& stage : plan.stages) stage.run(0);
}

}  // namespace gridsieve
