#include "pipeline/stages.hpp"

#include <absl/cleanup/cleanup.h>
#include <tbb/blocked_range.h>
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <exception>
#include <mutex>
#include <numeric>
#include <utility>

namespace gridsieve {
namespace {

// oneTBB orders its stages in code that ThreadSanitizer cannot see. Each Turn states that order.
class Turn {
 public:
  using Baton = std::atomic<unsigned>;
  explicit Turn(Baton& baton) : baton_(baton) { baton_.fetch_add(1, std::memory_order_acquire); }
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn() { baton_.fetch_add(1, std::memory_order_release); }

 private:
  Baton& baton_;
};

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

// Errors travel with their slot: if one left a stage, oneTBB would drop the slots before it.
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

void with_threads(int threads, const std::function<void()>& work) {
  // The control only caps the threads; it takes an arena to get more of them than cores.
  const tbb::global_control cap(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(threads).execute(work);
}

// Within run_one_slot, how many threads may be started.
thread_local int threads_on_demand = 0;

void share_among_threads(std::size_t count,
                         const std::function<void(std::size_t, std::size_t)>& work) {
  // Parts stay small, so that a slow item holds back few others.
  const std::size_t grain = std::clamp<std::size_t>(count / 256, 1, 16);
  static Turn::Baton baton;  // making one would itself be a write that nothing orders
  { const Turn before(baton); }
  // Isolated, or a thread that waits here could take the first stage and block on a pipe.
  tbb::this_task_arena::isolate([&] {
    tbb::parallel_for(
        tbb::blocked_range<std::size_t>(0, count, grain),
        [&](const auto& part) {
          const Turn turn(baton);
          work(part.begin(), part.end());
        },
        tbb::simple_partitioner());
  });
  const Turn after(baton);
}

}  // namespace

void run_stages(int threads, const std::function<bool(std::size_t)>& fill,
                const std::vector<Stage>& stages, std::atomic<bool>& stopping) {
  Run run(slot_count(threads), stages.size(), stopping);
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

  with_threads(threads, [&] { tbb::parallel_pipeline(slot_count(threads), whole); });
  run.end();
}

void run_one_slot(int threads, const std::vector<Stage>& stages) {
  const absl::Cleanup reset = [] { threads_on_demand = 0; };
  threads_on_demand = threads;
  for (const Stage& stage : stages) stage.run(0);
}

void share_out(std::size_t count, const std::function<void(std::size_t, std::size_t)>& work) {
  if (count <= 1) return work(0, count);
  if (threads_on_demand == 0) return share_among_threads(count, work);
  with_threads(threads_on_demand, [&] { share_among_threads(count, work); });
}

}  // namespace gridsieve
