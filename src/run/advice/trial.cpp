#include "run/advice/trial.hpp"

#include "read/formats/detect/detect.hpp"
#include "run/pipeline/byte_source.hpp"
#include "run/pipeline/judge.hpp"
#include "system/io/failure.hpp"
#include "system/io/text.hpp"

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
    trial.ambiguous_pairs +=
        shape.has_solution() && record.verdict().reason == Reason::many_solutions ? 1 : 0;
    trial.valid_cells += record.verdict().valid() ? cells : 0;
    trial.has_more_than_a_row |= !could_be_a_row(record);
  });
  trial.has_other_rules |=
      records.sightings.is_of_other_kind || records.sightings[Sight::unapplied_rules];
  trial.skipped += records.skipped_count();
  trial.titles += records.sightings.titles;
  trial.has_stray_grid |=
      records.sightings[Sight::grid_in_field] || records.sightings[Sight::grid_in_label];
  for (const Batch& batch : records.batches()) {
    const Shape& shape = batch.shape;
    trial.has_tiny_grid |= std::min(shape.size.rows, shape.size.columns) < 2 ||
                           shape.size.cells() < smallest_doubtful_side * smallest_doubtful_side;
    trial.lacks_parts = trial.lacks_parts && batch.lacks_parts();
    trial.has_line_clues |=
        std::ranges::count(shape.kind->parts, Part::Lies::beside_rows, &Part::lies) > 0;
    trial.has_pair |= shape.has_solution();
    const std::size_t ones = batch.count_cells_in(batch.grids.ones, 0, batch.count);
    trial.has_both_colours |=
        !shape.has_known() ||
        (ones > 0 && ones < batch.count_cells_in(batch.grids.known, 0, batch.count));
    trial.has_mark |= shape.has_puzzle_and_solution() && shape.size.cells() > 1;
    trial.has_clue_above_one |=
        std::ranges::any_of(batch.grids.clues, [](int clue) { return clue > 1; });
  }
}

void apply(const Setting& setting, Settings& settings) {
  ReadOptions& read = settings.read;
  const auto text = [&] { return std::get<std::string>(setting.value); };
  read.kind_given |= setting.option == Setting::kind;
  switch (setting.option) {
    case Setting::kind: read.kind = std::get<Kind>(setting.value); break;
    case Setting::symbols: settings.symbols = text(); break;
    case Setting::words: settings.words = text(); break;
    case Setting::origin: read.origin = parse_number(text()); break;
    case Setting::in_play: settings.judge.in_play = true; break;
    case Setting::format: read.format = &format_named(text()); break;
    case Setting::size: read.size = std::get<Size>(setting.value); break;
    case Setting::allow_odd: settings.judge.rules.allow_odd = true; break;
    case Setting::records: read.records_path = text(); break;
    case Setting::where: {
      const std::string condition = text();
      const std::size_t equals = condition.rfind('=');
      read.conditions.push_back({condition.substr(0, equals), condition.substr(equals + 1)});
      break;
    }
    case Setting::puzzle_field: read.puzzle_field = text(); break;
    case Setting::solution_field: read.solution_field = text(); break;
    default: break;
  }
}

}  // namespace

Status Trial::status_at(std::uint64_t line) const {
  const auto found = std::ranges::lower_bound(records, line, {}, &Seen::last_line);
  return found != records.end() && found->line <= line ? found->status : Status::malformed;
}

Trial try_reading(Excerpt excerpt, Settings settings, const Remedy& remedy, Level level) try {
  // The file of solutions is not tried.
  settings.scores = settings.scores && settings.solutions.empty();
  settings.solutions.clear();
  for (const Setting& setting : remedy) apply(setting, settings);
  const Config config(std::move(settings));
  ReadOptions read = config->read;
  JudgeOptions rules = config->judge;
  constexpr std::uint64_t few_steps = 5000;
  Trial trial;
  read.proposals = &trial.proposals;
  if (level < level_of(read.kind, rules)) rules.level = level;
  rules.grades = false;
  rules.difficulty.reset();
  rules.max_steps = std::min(rules.max_steps, few_steps);
  const auto look = [&](Chunk& chunk) {
    refuse_doubtful(chunk.records, read);
    judge(chunk.records, rules);
    note_records(chunk.records, trial);
    if (chunk.input->reader) trial.format = chunk.input->reader->options.format;
    trial.failed |= !chunk.fault.empty() && (excerpt.is_whole || !chunk.input->reader);
    if (chunk.first && chunk.input->reader) trial.titles += chunk.input->reader->preamble.titles;
  };
  Team team(1);
  ByteSource source({{.name = "-", .memory = excerpt.text, .is_whole = excerpt.is_whole}});
  std::atomic<bool> stopping = false;
  const RunOptions run{.threads = 1, .chunk_bytes = excerpt.text.size() + 1};
  const auto admit = [&](const Input& input) { check_options(input.kind, rules); };
  source.start({read, run.chunk_bytes, run.threads, admit, stopping});
  run_pipeline(team, source, run, {{"try", Stage::Order::serial, look}}, stopping);
  source.stop();
  if (!excerpt.is_whole && trial.records.size() > 1) trial.records.pop_back();
  return trial;
} catch (const Failure&) {
  return {.failed = true};
}

}  // namespace gridsieve
