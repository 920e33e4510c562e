#include "pipeline/pipeline.hpp"

#include <utility>

#include "formats/record_parser.hpp"
#include "io/failure.hpp"
#include "pipeline/cutter.hpp"
#include "pipeline/feed.hpp"
#include "pipeline/stages.hpp"

namespace gridsieve {
namespace {

void parse(Chunk& chunk) {
  Records& records = chunk.records;
  records.reset(chunk.text);
  if (chunk.spill.starts) {
    records.add_malformed({}, {"the record is longer than 16 MiB, which is the limit. Are its line "
                               "ends or a closing quote missing?"});
  }
  records.line_count = count_newlines(chunk.spill.bytes);
  if (!chunk.text.empty()) {
    if (chunk.parsed_input != chunk.input) {
      chunk.parser = chunk.input->reader->make_parser();
      chunk.parsed_input = chunk.input;
    }
    chunk.parser->parse(chunk.frames, records);
  }
  if (!chunk.remnant.empty()) {
    records.extend_text(chunk.remnant.size());
    records.add_malformed(extent_of(chunk.remnant, records),
                          {"the input breaks off here, so this record may not be whole."});
  }
}

// Gives each chunk the numbers of its first line and record.
class Numberer {
 public:
  explicit Numberer(Shard shard) : shard_(shard) {}

  void number(Chunk& chunk) {
    const Reader* reader = chunk.input->reader.get();
    Records& records = chunk.records;
    if (chunk.first) {
      totals_ = {.lines = reader != nullptr ? reader->preamble_lines : 0};
      sizes_differ_ = failed_ = false;
    }
    records.shard = shard_;
    records.lines_before = totals_.lines;
    records.records_before = records_;
    if (chunk.spill.starts) spill_in_shard_ = shard_.skip_after(records_) == 0;
    chunk.spill.in_shard = spill_in_shard_;
    records_ += records.count();
    add_to_totals(records);

    chunk.note.clear();
    failed_ = failed_ || !chunk.fault.empty();
    try {
      if (chunk.last && !failed_ && reader != nullptr) chunk.note = reader->closing_note(totals_);
    } catch (const Failure& failure) {
      chunk.fault = failure.what();
    }
  }

 private:
  void add_to_totals(const Records& records) {
    totals_.lines += records.line_count;
    totals_.records += records.count();
    totals_.malformed += records.malformed_count();
    for (const Batch& batch : records.batches()) {
      sizes_differ_ =
          sizes_differ_ || totals_.only_size.value_or(batch.shape.size) != batch.shape.size;
      totals_.only_size = sizes_differ_ ? std::nullopt : std::optional(batch.shape.size);
    }
  }

  Shard shard_;
  std::uint64_t records_ = 0;
  bool spill_in_shard_ = true;
  InputTotals totals_;  // the rest is of the current input
  bool sizes_differ_ = false;
  bool failed_ = false;
};

}  // namespace

void run_pipeline(const std::vector<std::string>& paths, const ReadOptions& read,
                  const RunOptions& run, const Job& job, std::atomic<bool>& stopping) {
  using Order = Stage::Order;
  std::vector<Chunk> chunks(slot_count(run.threads));
  Feed feed(paths, read, run.chunk_bytes, job.admit, stopping);
  Cutter cutter;
  Numberer numberer(run.shard);
  const auto deliver = [&](std::size_t slot) {
    Chunk& chunk = chunks[slot];
    job.deliver(chunk, slot);
    // Idle slots would otherwise keep it open, and memory for its longest record.
    if (chunk.last) chunk.input->file.reset();
    if (chunk.text.size() > 2 * run.chunk_bytes + Chunk::headroom) chunk.buffer = {};
    std::string().swap(chunk.spill.bytes);
  };
  const std::vector<Stage> stages{
      {Order::parallel, [&](std::size_t slot) { Feed::read(chunks[slot]); }},
      {Order::serial, [&](std::size_t slot) { cutter.cut(chunks[slot]); }},
      {Order::parallel, [&](std::size_t slot) { parse(chunks[slot]); }},
      {Order::serial, [&](std::size_t slot) { numberer.number(chunks[slot]); }},
      {Order::parallel, [&](std::size_t slot) { job.work(chunks[slot], slot); }},
      {Order::serial, deliver}};
  if (!feed.next(chunks[0])) return;
  if (feed.ended()) return run_one_slot(run.threads, stages);
  bool first = true;
  const auto fill = [&](std::size_t slot) {
    return std::exchange(first, false) || feed.next(chunks[slot]);
  };
  run_stages(run.threads, fill, stages, stopping);
}

}  // namespace gridsieve
