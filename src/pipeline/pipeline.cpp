#include "pipeline/pipeline.hpp"

#include <utility>
#include "grid/interrupt.hpp"
#include "io/failure.hpp"

namespace gridsieve {
namespace {

// Gives each chunk the numbers of its first line and record.
class Numberer {
 public:
  explicit Numberer(Shard shard) : shard_(shard) {}

  void number(Chunk& chunk) {
    if (chunk.first) lines_ = chunk.input->reader ? chunk.input->reader->preamble_lines : 0;
    Records& records = chunk.records;
    records.shard = shard_;
    records.keys =
        chunk.input->reader ? std::span(chunk.input->reader->keys) : std::span<std::string>();
    records.lines_before = lines_;
    records.records_before = records_;
    if (chunk.overlong.starts) overlong_in_shard_ = shard_.skip_after(records_) == 0;
    chunk.overlong.in_shard = overlong_in_shard_;
    lines_ += records.line_count;
    records_ += records.count();
  }

 private:
  Shard shard_;
  std::uint64_t lines_ = 0;  // in the current input
  std::uint64_t records_ = 0;
  bool overlong_in_shard_ = true;
};

}  // namespace

void fetch(Chunk& chunk) {
  try {
    if (chunk.fetch) std::exchange(chunk.fetch, nullptr)(chunk);
  } catch (const Failure& failure) {
    chunk.fault = failure.what();
  }
}

namespace {

// An idle slot must not keep the memory that one unusual chunk needed.
void release(Chunk& chunk, std::size_t chunk_bytes) {
  constexpr std::size_t usual_list_bytes = 1 << 20;
  if (chunk.text.size() > 2 * chunk_bytes + Chunk::headroom) chunk.buffer = {};
  if (chunk.records.list_bytes() > usual_list_bytes) chunk.records = {};
  std::string().swap(chunk.overlong.bytes);
}

}  // namespace

void run_pipeline(Team& team, Source& source, const RunOptions& options,
                  const std::vector<Step>& steps, std::atomic<bool>& stopping) {
  using Order = Stage::Order;
  std::vector<Chunk> chunks(slot_count(team.size()));
  Numberer numberer(options.shard);
  const auto deal = [&](std::size_t slot) {
    poll_interrupt();
    Chunk& chunk = chunks[slot];
    chunk.slot = slot;
    chunk.fault.clear();
    chunk.length = chunk.progress = 0;
    return source.deal(chunk);
  };
  StagePlan plan{.fill = deal, .has_more = [&] { return !source.ended(); }, .times = options.times};
  plan.stages = {
      {"fetch", Order::parallel, [&](std::size_t slot) { fetch(chunks[slot]); }},
      {"cut", Order::serial, [&](std::size_t slot) { source.cut(chunks[slot]); }},
      {"fill", Order::parallel, [&](std::size_t slot) { source.fill(chunks[slot]); }},
      {"number", Order::serial, [&](std::size_t slot) { numberer.number(chunks[slot]); }}};
  for (const Step& step : steps) {
    plan.stages.push_back({step.name, step.order, [&](std::size_t slot) {
                             step.run(chunks[slot]);
                             if (&step == &steps.back()) release(chunks[slot], options.chunk_bytes);
                           }});
  }
  run_stages(team, plan, stopping);
}

}  // namespace gridsieve
