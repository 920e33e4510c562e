#include "run/pipeline/generated_source.hpp"

#include "system/parallel/team.hpp"

namespace gridsieve {

GeneratedSource::GeneratedSource(const Order& order)
    : order_(order),
      input_(std::make_shared<Input>(Input{.name = "generated", .kind = order.kind})),
      total_(order.count > order.shard.index
                 ? (order.count - order.shard.index - 1) / order.shard.count + 1
                 : 0),
      makers_{new_maker()} {}

void GeneratedSource::start(const Plan& plan) {
  makers_.resize(plan.threads);
  // About a millisecond of work: enough to outweigh the pipeline, and little enough to share out.
  const std::uint64_t least =
      std::max(1, (order_.generate.puzzles ? 1'000 : 40'000) / order_.generate.size.cells());
  in_a_chunk_ =
      std::max(least, std::min<std::uint64_t>(makers_[0].batch_size, total_ / plan.threads + 1));
}

bool GeneratedSource::deal(Chunk& chunk) {
  if (ended()) return false;
  const std::uint64_t count = std::min(in_a_chunk_, total_ - dealt_);
  chunk.input = input_;
  chunk.first = dealt_ == 0;
  chunk.progress = count;
  chunk.position = dealt_;
  dealt_ += count;
  chunk.last = ended();
  return true;
}

void GeneratedSource::fill(Chunk& chunk) {
  Records& records = chunk.records;
  Maker& maker = makers_[Team::member()];
  if (!maker.make) maker = new_maker();
  records.reset({});
  std::vector<std::uint64_t> numbers(chunk.progress);
  for (std::size_t i = 0; i < numbers.size(); ++i)
    numbers[i] = order_.shard.index + (chunk.position + i) * order_.shard.count;
  maker.make(numbers,
             [&](const ParsedRecord& made) { records.add({.line = records.line_count++}, made); });
}

}  // namespace gridsieve
