#include "ops/trial.hpp"

#include "io/text.hpp"
#include "pipeline/byte_source.hpp"
#include "pipeline/judge.hpp"

namespace gridsieve {
namespace {

bool could_be_a_row(const Record& record) {
  const Shape& shape = record.batch().shape;
  const std::string_view text = trim(record.bytes());
  const auto commas = std::ranges::count(text, ',');
  return shape.size.cells() <= max_side && shape.form != Form::pair &&
         std::ssize(text) >= shape.size.cells() && text.find_first_of("/{[\n", 1) == npos &&
         !text.starts_with('{') && !contains(text, '\0') &&
         (commas == 0 || commas + 1 >= shape.size.cells());
}

void note_records(const Records& records, Trial& trial) {
  records.for_each([&](const Record& record) {
    const std::uint64_t lines = std::max<std::uint64_t>(count_newlines(record.bytes()), 1);
    trial.records.push_back({record.line(), record.line() + lines - 1, record.verdict().status()});
    if (record.malformed()) return;
    const Shape& shape = record.batch().shape;
    const int cells = shape.size.cells() * (shape.has_solution() ? 2 : 1);
    trial.cells += cells;
    trial.valid_cells += record.verdict().valid() ? cells : 0;
    trial.has_more_than_a_row |= !could_be_a_row(record);
  });
  trial.titles += records.sightings.titles;
  trial.has_stray_grid |=
      records.sightings[Sight::grid_in_field] || records.sightings[Sight::grid_in_label];
  for (const Batch& batch : records.batches()) {
    const Shape& shape = batch.shape;
    trial.has_tiny_grid |= std::min(shape.size.rows, shape.size.columns) < 2 ||
                           shape.size.cells() < smallest_doubtful_side * smallest_doubtful_side;
    trial.has_pair |= shape.has_solution();
    trial.has_black_cell |=
        shape.has_clue_cells() && shape.has_puzzle_and_solution() && shape.size.cells() > 1;
    trial.has_clue_above_one |=
        std::ranges::any_of(batch.grids.clues, [](int clue) { return clue > 1; });
  }
}

}  // namespace

Status Trial::status_at(std::uint64_t line) const {
  const auto found = std::ranges::lower_bound(records, line, {}, &Seen::last_line);
  return found != records.end() && found->line <= line ? found->status : Status::malformed;
}

Trial try_reading(Excerpt excerpt, ReadOptions read, JudgeOptions rules, Level level) {
  constexpr std::uint64_t few_steps = 5000;
  Trial trial;
  read.proposals = &trial.proposals;
  rules.level = std::min(level_of(read.kind, rules), level);
  rules.grades = false;
  rules.difficulty.reset();
  rules.max_steps = std::min(rules.max_steps, few_steps);
  const auto look = [&](Chunk& chunk) {
    judge(chunk.records, rules);
    note_records(chunk.records, trial);
    trial.format = chunk.input->format;
    trial.failed |= !chunk.fault.empty() && (excerpt.is_whole || !chunk.input->reader);
    if (chunk.first && chunk.input->reader) trial.titles += chunk.input->reader->preamble.titles;
  };
  Team team(1);
  ByteSource source({{.name = "-", .memory = excerpt.text, .is_whole = excerpt.is_whole}});
  std::atomic<bool> stopping = false;
  const RunOptions run{.threads = 1, .chunk_bytes = excerpt.text.size() + 1};
  const auto admit = [&](const Input& input) { rules_of(*input.kind).check_options(rules); };
  source.start({read, run.chunk_bytes, run.threads, admit, stopping});
  run_pipeline(team, source, run, {{"try", Stage::Order::serial, look}}, stopping);
  source.stop();
  if (!excerpt.is_whole && trial.records.size() > 1) trial.records.pop_back();
  return trial;
}

}  // namespace gridsieve
