#include "pipeline/stages.hpp"

#include <gmock/gmock.h>

#include <numeric>
#include <thread>

namespace gridsieve {
namespace {

using Order = Stage::Order;

// Not a measure of speed: it only keeps a broken pipeline from hanging the test.
template <class Done>
bool eventually(Done done) {
  for (int waits = 0; waits < 60'000 && !done(); ++waits)
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  return done();
}

class Stages : public testing::Test {
 protected:
  static constexpr int threads = 3;

  // Numbers `count` items, runs `work` on each in parallel, and delivers them.
  void run(int count, const std::function<void(int item)>& work) {
    std::vector<int> items(slot_count(threads));
    int next = 0;
    std::atomic<bool> stopping = false;
    run_stages(
        threads, [&](std::size_t slot) { return (items[slot] = next++) < count; },
        {{Order::parallel, [&](std::size_t slot) { work(items[slot]); }},
         {Order::serial, [&](std::size_t slot) { delivered_.push_back(items[slot]); }}},
        stopping);
  }
  void expect_delivered(int count) const {
    std::vector<int> expected(count);
    std::iota(expected.begin(), expected.end(), 0);
    EXPECT_EQ(delivered_, expected);
  }

 private:
  std::vector<int> delivered_;
};

TEST_F(Stages, AnErrorComesAfterAllTheItemsBeforeIt) {
  EXPECT_THROW(run(1000,
                   [](int item) {
                     if (item >= 500) throw std::runtime_error("stop");
                   }),
               std::runtime_error);
  expect_delivered(500);
}

TEST_F(Stages, OthersGoOnPastASlowItemUntilTheWindowIsFull) {
  std::atomic<std::size_t> started = 0;
  run(100, [&](int item) {
    ++started;
    if (item == 0) {
      EXPECT_TRUE(eventually([&] { return started == slot_count(threads); }));
    }
  });
  expect_delivered(100);
}

TEST_F(Stages, TheCostlyRecordsOfOneItemUseEveryThread) {
  std::atomic<int> at_work = 0;
  run(1, [&](int) {
    share_out(threads, [&](std::size_t, std::size_t) {
      ++at_work;
      EXPECT_TRUE(eventually([&] { return at_work == threads; }));
    });
  });
  expect_delivered(1);
}

TEST_F(Stages, ALoneSlotStillSharesOutItsCostlyRecords) {
  std::atomic<int> at_work = 0;
  const auto work = [&](std::size_t, std::size_t) {
    ++at_work;
    EXPECT_TRUE(eventually([&] { return at_work == threads; }));
  };
  run_one_slot(threads, {{Order::parallel, [&](std::size_t) { share_out(threads, work); }}});
  EXPECT_EQ(at_work, threads);
}

}  // namespace
}  // namespace gridsieve
