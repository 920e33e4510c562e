#include "system/parallel/stages.hpp"

#include <gmock/gmock.h>

#include <numeric>
#include <thread>

#include "system/parallel/in_order.hpp"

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
    Team team(threads);
    run_stages(team,
               {.fill = [&](std::size_t slot) { return (items[slot] = next++) < count; },
                .stages = {{"work", Order::parallel, [&](std::size_t slot) { work(items[slot]); }},
                           {"deliver", Order::serial,
                            [&](std::size_t slot) { delivered_.push_back(items[slot]); }}}},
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
  Team team(threads);
  std::atomic<bool> stopping = false;
  run_stages(team,
             {.fill = [](std::size_t) { return true; },
              .stages = {{"work", Order::parallel, [&](std::size_t) { share_out(threads, work); }}},
              .has_more = [] { return false; }},
             stopping);
  EXPECT_EQ(at_work, threads);
}

TEST(Teams, SixtyFourThreadsAreAllAtWorkAtOnce) {
  constexpr int threads = 64;
  Team team(threads);
  std::atomic<int> at_work = 0;
  std::atomic<std::uint64_t> members = 0;
  std::atomic<bool> stopping = false;
  int dealt = 0;
  const auto work = [&](std::size_t) {
    ++at_work;
    members |= std::uint64_t{1} << Team::member();
    EXPECT_TRUE(eventually([&] { return at_work == threads; }));
  };
  run_stages(
      team,
      {.fill = [&](std::size_t) { return dealt++ < threads; },
       .stages = {{"work", Order::parallel, work}, {"end", Order::serial, [](std::size_t) {}}}},
      stopping);
  EXPECT_EQ(members, ~std::uint64_t{0});
}

TEST(Teams, HandedOutWorkRunsSideBySideAndComesBackInOrder) {
  constexpr int threads = 3;
  const Team team(threads);
  std::atomic<int> at_work = 0;
  InOrder<int> results;
  for (int item = 0; item < 20; ++item) {
    results.add([&, item] {
      ++at_work;
      if (!eventually([&] { return at_work >= threads; }) || item == 19)
        throw std::runtime_error("stop");
      return item;
    });
  }
  for (int item = 0; item < 19; ++item) EXPECT_EQ(results.take(), item);
  EXPECT_THROW(results.take(), std::runtime_error);
}

}  // namespace
}  // namespace gridsieve
