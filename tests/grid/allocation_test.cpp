
#include <atomic>

#include <thread>

#include "gridsieve/binario.hpp"
#include "gridsieve/nurikabe.hpp"
#include "gridsieve/path.hpp"
#include "support/allocations.hpp"
#include "support/back_ends.hpp"

namespace gridsieve {
namespace {

using BatchCalls = EveryBackEnd;

// These are the first calls of the process, so the threads also race to fill the tables.
TEST_P(BatchCalls, AllocateNothingOnAnyThread) {
  std::atomic<int> clean_threads = 0;
  const auto use_each_call = [&, back_end = isa()] {
    std::array<std::uint16_t, 8> rows{10, 5, 10, 5, 10, 5, 12, 3};
    const std::array<std::uint16_t, 8> no_cells{};
    std::array<Verdict, 2> verdicts;
    const int before = allocations;
    path::check_batch(rows, {4, 4}, verdicts, {}, back_end);
    nurikabe::check_batch(nurikabe::Grids<std::uint16_t>{{4, 4}, rows, no_cells, {}}, verdicts, {},
                          back_end);
    binario::check_batch(rows, {4, 4}, verdicts, {}, back_end);
    const bool right = binario::keep_valid(rows, {4, 4}, {}, back_end) == 1 && rows[2] == 12 &&
                       verdicts[1].valid();
    const bool none = allocations == before;
    operator delete(operator new(1));
    if (right && none && allocations == before + 1) ++clean_threads;
  };
  std::array<std::thread, 4> threads;
  for (std::thread& thread : threads) thread = std::thread(use_each_call);
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(clean_threads, 4);
}

INSTANTIATE_TEST_SUITE_P(On, BatchCalls, back_ends, back_end_name);

}  // namespace
}  // namespace gridsieve
