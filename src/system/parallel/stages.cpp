#include "system/parallel/stages.hpp"

#include <tbb/parallel_pipeline.h>

#include <exception>
#include <mutex>
#include <numeric>
#include <tuple>
#include <utility>
#include "system/parallel/ordered.hpp"

namespace gridsieve {
namespace {

// An exception is kept with its slot until the last stage. If it were thrown out of a stage, oneTBB
// would drop the slots before it too.
class Slots {
 public:
  Slots(std::size_t slots, std::size_t stages, std::atomic<bool>& stopping)
      : free_(slots),
        errors_(slots),
        slot_counters_(slots),
        stage_counters_(stages + 1),
        stopping_(stopping) {
    std::iota(free_.rbegin(), free_.rend(), 0);
  }

  std::size_t fill(const std::function<bool(std::size_t)>& fill_slot, tbb::flow_control& control) {
    const OrderedSection in_stage(stage_counters_.back());
    const std::size_t slot = take_free_slot();
    bool filled = false;
    attempt(slot, [&](std::size_t) { filled = !fill_failed_ && fill_slot(slot); });
    fill_failed_ = errors_[slot] != nullptr;
    if (!filled && !fill_failed_) control.stop();
    return slot;
  }

  void pass(std::size_t index, const Stage& stage, std::size_t slot) {
    if (stage.order == Stage::Order::parallel) return attempt(slot, stage.run);
    const OrderedSection in_stage(stage_counters_[index]);
    attempt(slot, stage.run);
  }

  void finish(std::size_t index, const Stage& stage, std::size_t slot) {
    const OrderedSection in_stage(stage_counters_[index]);
    attempt(slot, stage.run);
    if (const auto error = std::exchange(errors_[slot], nullptr); error && !first_error_) {
      first_error_ = error;
      stopping_ = true;
    }
    const std::lock_guard lock(free_mutex_);
    free_.push_back(slot);
  }

  void end() {
    for (OrderedSection::Counter& counter : stage_counters_) const OrderedSection section(counter);
    if (first_error_) std::rethrow_exception(first_error_);
  }

 private:
  // The slot freed last is taken first, while its bytes are still in a cache.
  std::size_t take_free_slot() {
    const std::lock_guard lock(free_mutex_);
    const std::size_t slot = free_.back();
    free_.pop_back();
    return slot;
  }

  template <class Step>
  void attempt(std::size_t slot, const Step& step) {
    const OrderedSection in_slot(slot_counters_[slot]);
    if (errors_[slot] || stopping_) return;
    try {
      step(slot);
    } catch (...) {
      errors_[slot] = std::current_exception();
    }
  }

  std::mutex free_mutex_;
  std::vector<std::size_t> free_;
  std::vector<std::exception_ptr> errors_;
  std::vector<OrderedSection::Counter> slot_counters_;
  std::vector<OrderedSection::Counter> stage_counters_;
  std::atomic<bool>& stopping_;
  std::exception_ptr first_error_;
  bool fill_failed_ = false;
};

// A helper that is already running may take any stage first. This tells ThreadSanitizer that the
// pipeline was set up before that, and orders nothing else.
std::atomic<unsigned> pipelines_set_up;
void follow_set_up() { std::ignore = pipelines_set_up.load(std::memory_order_acquire); }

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
  Slots slots(slot_count(team.size()), stages.size(), stopping);
  bool first = true;
  const std::function<bool(std::size_t)> fill = [&](std::size_t slot) {
    return std::exchange(first, false) || plan.fill(slot);
  };
  auto chain = tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order,
                                                   [&](tbb::flow_control& control) {
                                                     follow_set_up();
                                                     return slots.fill(fill, control);
                                                   });
  const std::size_t last = stages.size() - 1;
  for (std::size_t index = 0; index < last; ++index) {
    chain = chain & tbb::make_filter<std::size_t, std::size_t>(
                        mode_of(stages[index]), [&, index](std::size_t slot) {
                          follow_set_up();
                          slots.pass(index, stages[index], slot);
                          return slot;
                        });
  }
  const auto whole =
      chain & tbb::make_filter<std::size_t, void>(mode_of(stages[last]), [&](std::size_t slot) {
        follow_set_up();
        slots.finish(last, stages[last], slot);
      });
  pipelines_set_up.fetch_add(1, std::memory_order_release);
  team.execute([&] { tbb::parallel_pipeline(slot_count(team.size()), whole); });
  slots.end();
}

}  // namespace

void run_stages(Team& team, const StagePlan& plan, std::atomic<bool>& stopping) {
  if (team.size() == 1) return run_on_one_thread(team, plan, stopping);
  if (!plan.fill(0)) return;
  if (plan.has_more()) return run_on_all_threads(team, plan, stopping);
  for (const Stage& stage : plan.stages) stage.run(0);
}

}  // namespace gridsieve
