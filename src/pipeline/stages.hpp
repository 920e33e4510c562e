// The one oneTBB pipeline. It passes numbered slots through stages; the caller owns what is in
// them.
#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <vector>

namespace gridsieve {

struct Stage {
  // Serial stages see the slots in the order in which they were filled.
  enum class Order { serial, parallel };

  Order order;
  std::function<void(std::size_t slot)> run;
};

// How many slots can be in flight. Beyond one for each thread, they let others go on past a slow
// one.
constexpr std::size_t slot_count(int threads) {
  return threads == 1 ? 1 : 8 * static_cast<std::size_t>(threads);
}

// Calls `fill` serially, first for slot 0, until it returns false, and passes each filled slot
// through `stages`, of which the last is serial. If a stage throws, the slots before that one are
// finished, `stopping` is set, and the exception is thrown from here.
void run_stages(int threads, const std::function<bool(std::size_t slot)>& fill,
                const std::vector<Stage>& stages, std::atomic<bool>& stopping);

// Passes slot 0 alone through the stages. Starting threads is a third of a short run, so only
// `share_out` does that here.
void run_one_slot(int threads, const std::vector<Stage>& stages);

// Shares out costly items from within a parallel stage. Calls `work(first, end)` for parts of them.
void share_out(std::size_t count,
               const std::function<void(std::size_t first, std::size_t end)>& work);

}  // namespace gridsieve
