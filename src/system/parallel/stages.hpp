// The one oneTBB pipeline. It passes numbered slots through stages; the caller owns what is in
// them.
#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <vector>
#include "system/parallel/team.hpp"

namespace gridsieve {

struct Stage {
  // Serial stages see the slots in the order in which they were filled.
  enum class Order { serial, parallel };

  std::string name;
  Order order;
  std::function<void(std::size_t slot)> run;
};

// How many slots can be in flight. Beyond one for each thread, they let others go on past a slow
// one.
constexpr std::size_t slot_count(int threads) {
  return threads == 1 ? 1 : 2 * static_cast<std::size_t>(threads) + 12;
}

// Where the time of a run on one thread went.
struct StageTimes {
  std::map<std::string, double> serial_seconds;  // by stage, without what it hands to other threads
  double seconds = 0;
};

struct StagePlan {
  // Called serially, first for slot 0, until it returns false.
  std::function<bool(std::size_t slot)> fill;
  std::vector<Stage> stages;  // the last is serial
  // Asked once slot 0 is filled. Starting threads is a third of a short run, so none is started for
  // a single slot.
  std::function<bool()> has_more = [] { return true; };
  StageTimes* times = nullptr;  // added to, if the team is of one thread
};

// Passes each filled slot through the stages. If one throws, the slots before that one are
// finished, `stopping` is set, and the exception is thrown from here.
void run_stages(Team& team, const StagePlan& plan, std::atomic<bool>& stopping);

}  // namespace gridsieve
