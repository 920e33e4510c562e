#include "pipeline/generated_source.hpp"

#include "parallel/team.hpp"

namespace gridsieve {

GeneratedSource::GeneratedSource(const Order& order)
    : order_(order),
      input_(std::make_shared<Input>(Input{.name = "generated", .kind = order.kind})),
      total_(order.count > order.shard.index
                 ? (order.count - order.shard.index - 1) / order.shard.count + 1
                 : 0),
      makers_{new_maker()} {}

bool GeneratedSource::deal(Chunk& chunk) {
  if (ended()) return false;
  // About a millisecond of work: enough to outweigh the pipeline, and little enough to share out.
  const std::uint64_t most =
      std::max(1, (order_.generate.puzzles ? 1'000 : 40'000) / order_.generate.size.cells());
  const std::uint64_t count = std::min(most, total_ - dealt_);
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
  if (!maker) maker = new_maker();
  records.reset({});
  ParsedRecord parsed;
  for (std::uint64_t k = chunk.position; k < chunk.position + chunk.progress; ++k) {
    Random random(order_.seed, order_.shard.index + k * order_.shard.count);
    maker(random, parsed);
    records.add({.line = records.line_count++}, parsed);
  }
}

}  // namespace gridsieve
