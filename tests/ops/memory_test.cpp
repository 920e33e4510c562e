// Records that are values in memory. The Python tests go further; these also run under the
// sanitizers.
#include <gmock/gmock.h>
#include "core/board/interrupt.hpp"
#include "core/board/random.hpp"
#include "kinds/nurikabe/kind.hpp"
#include "read/formats/memory/tree.hpp"
#include "run/ops/generate.hpp"
#include "run/ops/single.hpp"
#include "run/pipeline/memory_source.hpp"
#include "support/in_memory.hpp"
#include "system/io/failure.hpp"

namespace gridsieve {
namespace {

constexpr std::size_t count = 400;

MemorySource::Feed in_parts(const Datum& list, std::size_t most) {
  return [=, used = std::size_t{0}]() mutable -> std::optional<RecordList> {
    const std::size_t length = std::min(most, list.size - used);
    if (length == 0) return std::nullopt;
    return RecordList{list.part(std::exchange(used, used + length), length)};
  };
}

std::string verdicts_of(const Datum& list, const Settings& settings,
                        const Datum* solutions = nullptr) {
  MemorySource source("batch", in_parts(list, 150),
                      solutions != nullptr ? in_parts(*solutions, 70) : MemorySource::Feed());
  Listener listener;
  listener.advice = true;
  std::string verdicts;
  check(Config(settings), source, verdict_reporter(), Destination::memory(verdicts), listener);
  return verdicts;
}

// Grids in which some cells are blank, and some are no cells.
std::vector<std::string> damaged_grids(Size size, std::uint64_t seed) {
  std::string text;
  Observer silent;
  generate(Config({.read = {.size = size}}),
           {.what = {.faulty = 0.2, .seed = seed}, .count = count, .to = Destination::memory(text)},
           silent);
  std::erase(text, '/');
  Random random(seed);
  std::vector<std::string> grids;
  for (std::string_view rest = text; !rest.empty();) {
    std::string& grid = grids.emplace_back(take_until(rest, '\n'));
    if (random.chance(0.2)) grid[random.below(size.cells())] = "..7"[random.below(3)];
  }
  return grids;
}

// Each holds its memory exactly, so that reading past it is seen.
class Holders {
 public:
  Holders(const std::vector<std::string>& grids, Size size)
      : bytes_(count * size.cells()), reals_(bytes_.size()), texts_(count) {
    for (std::size_t at = 0; at < bytes_.size(); ++at) {
      const char cell = grids[at / size.cells()][at % size.cells()];
      bytes_[at] = static_cast<char>(cell == '.' ? -1 : cell - '0');
      reals_[reals_.size() - 1 - at] = cell == '.' ? NAN : cell - '0';
    }
    const std::initializer_list<std::size_t> shape{count, static_cast<std::size_t>(size.rows),
                                                   static_cast<std::size_t>(size.columns)};
    NumberArray backwards =
        NumberArray::packed(reinterpret_cast<const char*>(&reals_.back()), {'f', 8}, shape);
    for (std::ptrdiff_t& stride : backwards.strides) stride = -stride;
    lists = {tree_.array(NumberArray::packed(bytes_.data(), {}, shape)), tree_.array(backwards)};

    const std::span<Datum> strings = tree_.make<Datum>(count);
    const std::span<Datum> arrays = tree_.make<Datum>(count);
    for (std::size_t i = 0; i < count; ++i) {
      texts_[i] = {grids[i].begin(), grids[i].end()};
      strings[i] = Datum::of({texts_[i].data(), texts_[i].size()});
      arrays[i] = lists[i % 2].item(i);
    }
    lists.insert(lists.end(), {tree_.list(strings), tree_.list(arrays)});
  }

  std::vector<Datum> lists;

 private:
  std::vector<char> bytes_;
  std::vector<double> reals_;
  std::vector<std::vector<char>> texts_;
  Tree tree_;
};

TEST(Memory, EveryHolderGivesTheVerdictsOfText) {
  for (const Size size : {Size{4, 4}, Size{8, 10}, Size{14, 14}, Size{18, 18}, Size{12, 34}}) {
    const std::vector<std::string> grids = damaged_grids(size, 1);
    std::vector<std::string> solutions = damaged_grids(size, 2);
    std::copy_n(grids.begin(), count / 2, solutions.begin());
    std::string alone;
    std::string paired;
    for (std::size_t i = 0; i < count; ++i) {
      alone.append("\"").append(grids[i]).append("\"\n");
      paired.append(R"({"puzzle":")").append(grids[i]).append(R"(","solution":")");
      paired.append(solutions[i]).append("\"}\n");
    }
    const Settings settings{.read = {.size = size}, .run = {.threads = 3, .chunk_bytes = 3000}};
    const auto as_text = [&](const std::string& input) {
      Settings plainly = settings;
      plainly.read.format = &jsonl_format;
      plainly.read.general_reader_only = plainly.read.cell_by_cell = true;
      Listener listener;
      std::string verdicts;
      check_in_memory(input, plainly, verdicts, listener);
      EXPECT_THAT(verdicts, testing::HasSubstr("malformed"));
      return verdicts;
    };
    const Holders first(grids, size);
    const Holders second(solutions, size);
    const std::string of_pairs = as_text(paired);
    for (const Datum& list : first.lists) {
      EXPECT_EQ(verdicts_of(list, settings), as_text(alone));
      for (const Datum& other : second.lists)
        EXPECT_EQ(verdicts_of(list, settings, &other), of_pairs);
    }
  }
}

TEST(Memory, OneRecordAtATime) {
  Single single({});
  Listener listener;
  const auto judge = [&](std::string_view text) {
    const Datum grid = Datum::of(text);
    return to_string(single.for_kind_of(grid).judge(grid, nullptr, listener).verdict());
  };
  EXPECT_EQ(judge("0101/1010/0101/1010"), "invalid repeat row 2");
  EXPECT_THROW(judge("0101/10"), Failure);
  EXPECT_EQ(judge("https://puzz.link/p?nurikabe/4/2/2h.j ..#./###."), "invalid many-solutions");
  EXPECT_EQ(judge("puzzle,solution\n0.1./.0.1/.01./1..0,0110/1001\n"), "invalid size");
}

TEST(Interrupts, EndProofsOnEveryThread) {
  struct AfterSomePolls : Interrupt {
    void poll() override {
      if (++polls > 500) throw Taken();
    }
    std::atomic<int> polls = 0;
  };
  std::string hostile = "4000";
  for (int cell = 1; cell < 64 * 64; ++cell) hostile += cell % 64 == 0 ? "/." : ",.";
  const std::vector<Datum> puzzles(6, Datum::of(std::string_view(hostile)));
  Tree tree;
  const Settings endless{
      .read = {.kind = nurikabe::kind, .kind_given = true},
      .judge = {.level = Level::unique, .max_steps = no_limit, .isa = best_isa()},
      .run = {.threads = 3}};
  AfterSomePolls interrupt;
  EXPECT_THROW(verdicts_of(tree.list(puzzles), endless), Interrupt::Taken);
}

}  // namespace
}  // namespace gridsieve
