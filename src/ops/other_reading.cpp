#include "ops/other_reading.hpp"

#include "pipeline/byte_source.hpp"
#include "pipeline/judge.hpp"

namespace gridsieve {
namespace {

struct Trial {
  std::vector<Status> statuses;
  bool has_tiny_grid = false;
  bool failed = false;

  [[nodiscard]] std::size_t count(Status status) const {
    return std::count(statuses.begin(), statuses.end(), status);
  }
  [[nodiscard]] std::size_t faults() const { return statuses.size() - count(Status::valid); }
};

Trial try_reading(std::string_view sample, bool is_whole, const ReadOptions& read,
                  JudgeOptions rules) {
  rules.level = std::min(level_of(read.kind, rules), Level::consistent);
  Trial trial;
  const auto look = [&](Chunk& chunk) {
    judge(chunk.records, rules);
    trial.failed = trial.failed || !chunk.fault.empty();
    chunk.records.for_each(
        [&](const Record& record) { trial.statuses.push_back(record.verdict().status()); });
    for (const Batch& batch : chunk.records.batches()) {
      if (std::min(batch.shape.size.rows, batch.shape.size.columns) < smallest_doubtful_side)
        trial.has_tiny_grid = true;
    }
  };
  Team team(1);
  ByteSource source = ByteSource::memory(sample);
  std::atomic<bool> stopping = false;
  const RunOptions run{.threads = 1, .chunk_bytes = sample.size() + 1};
  source.start({read, run.chunk_bytes, run.threads, [](const Input&) {}, stopping});
  run_pipeline(team, source, run, {{"try", Stage::Order::serial, look}}, stopping);
  // The sample may end inside its last record.
  if (!is_whole && !trial.statuses.empty()) trial.statuses.pop_back();
  return trial;
}

}  // namespace

std::optional<Notice> weigh_other_reading(const Reader& reader, std::string_view sample,
                                          bool is_whole, const Config& config) {
  const Trial other = try_reading(sample, is_whole, reader.other_reading->options, config->judge);
  if (other.failed || other.has_tiny_grid || other.statuses.empty() ||
      other.count(Status::malformed) > 0)
    return std::nullopt;
  const bool any_valid = other.count(Status::valid) > 0;
  if (!any_valid && !is_whole) return std::nullopt;
  const Trial detected = try_reading(sample, is_whole, reader.options, config->judge);
  if (other.faults() * detected.statuses.size() > detected.faults() * other.statuses.size())
    return std::nullopt;
  // Where nothing is valid either way, nothing has passed, and a warning would cry wolf over any
  // corpus of faults.
  return any_valid ? Notice::warning : Notice::note;
}

}  // namespace gridsieve
