#include "run/pipeline/pipeline.hpp"

#include <utility>
#include "core/board/interrupt.hpp"
#include "system/io/failure.hpp"

namespace gridsieve {
namespace {

// Gives each chunk the numbers of its first line and record.
struct Numberer {
  void number(Chunk& chunk) {
    const Reader* reader = chunk.input->reader.get();
    if (chunk.first) lines = reader != nullptr ? reader->preamble_lines : 0;
    Records& records = chunk.records;
    records.shard = shard;
    records.keys = reader != nullptr ? std::span(reader->keys) : std::span<const std::string>();
    if (chunk.overlong.starts) overlong_in_shard = shard.skip_after(count) == 0;
    chunk.overlong.in_shard = overlong_in_shard;
    records.lines_before = std::exchange(lines, lines + records.line_count);
    records.records_before = std::exchange(count, count + records.count());
  }

  Shard shard;
  std::uint64_t lines = 0;  // in the current input
  std::uint64_t count = 0;  // of records
  bool overlong_in_shard = true;
};

void fetch(Chunk& chunk) {
  try {
    if (chunk.fetch) std::exchange(chunk.fetch, nullptr)(chunk);
  } catch (const Failure& failure) {
    chunk.fault = failure.what();
  }
}

// An idle slot must not keep the memory that one unusual chunk needed.
void release(Chunk& chunk, std::size_t chunk_bytes) {
  constexpr std::size_t usual_list_bytes = 1 << 20;
  if (chunk.text.size() > 2 * chunk_bytes + Chunk::headroom) chunk.buffer = {};
  if (chunk.records.list_bytes() > usual_list_bytes) chunk.records = {};
  std::string().swap(chunk.overlong.bytes);
}

}  // namespace

bool read_chunk(Source& source, Chunk& chunk) {
  if (!source.deal(chunk)) return false;
  fetch(chunk);
  source.cut(chunk);
  source.fill(chunk);
  return true;
}

void run_pipeline(Team& team, Source& source, const RunOptions& options,
                  const std::vector<Step>& steps, std::atomic<bool>& stopping) {
  using Order = Stage::Order;
  std::vector<Chunk> chunks(slot_count(team.size()));
  Numberer numberer{options.shard};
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
