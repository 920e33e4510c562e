#include "run/ops/audit.hpp"
#include "system/io/escape.hpp"
#include "system/io/text.hpp"

namespace gridsieve {
namespace {

constexpr std::size_t examples_of_a_reason = 3;

// Keeps what is said for the report, which may be read by someone who did not see the run.
class Minutes : public Observer {
 public:
  Minutes(Observer& outer, AuditSummary& summary) : outer_(outer), summary_(summary) {}

  void tell(Notice notice, std::string_view text) override {
    constexpr std::size_t longest = 4096;
    if (notice != Notice::leak) outer_.tell(notice, text);
    std::vector<std::string>& kept = notice == Notice::leak      ? summary_.leaks
                                     : notice == Notice::warning ? summary_.warnings
                                                                 : summary_.errors;
    if (notice != Notice::note && notice != Notice::record && kept.size() < most_findings)
      kept.emplace_back(shortened(text, longest));
  }
  [[nodiscard]] bool wants_advice() const override { return outer_.wants_advice(); }
  void start_progress(const Source& source) override { outer_.start_progress(source); }
  void advance(std::uint64_t units, std::uint64_t records) override {
    outer_.advance(units, records);
  }
  void stop_progress() override { outer_.stop_progress(); }
  void use_terminal(const std::function<void()>& write) override { outer_.use_terminal(write); }

 private:
  Observer& outer_;
  AuditSummary& summary_;
};

struct Audited {
  Deduper::Piece piece;
  std::vector<SizeAudit> by_batch;
  std::uint64_t sound = 0;
  std::vector<KeptRecord> first_faults;
  std::vector<std::uint64_t> lines_in_pieces;
};

void count_cells_of(const Batch& batch, SizeAudit& counts) {
  const Shape& shape = batch.shape;
  const bool has_colours = shape.kind->has_open_blanks();
  counts.by_givens.resize(shape.size.cells() + 1);
  for (std::size_t index = 0; index < batch.count; ++index) {
    const std::size_t givens = batch.count_givens(index);
    ++counts.by_givens[givens];
    counts.coloured_cells += has_colours ? givens : 0;
  }
  if (!has_colours && shape.form != Form::grid && !shape.has_solution()) return;
  const Boards& boards = has_colours || shape.form == Form::grid ? batch.grids : batch.solutions;
  counts.ones = batch.count_cells_in(boards.ones, 0, batch.count);
  if (!has_colours) counts.coloured_cells = batch.count * shape.size.cells();
}

void find_regions_in_pieces(const Chunk& chunk, Audited& state) {
  state.lines_in_pieces.clear();
  if (chunk.records.batches().empty()) return;
  const auto is_in_pieces = rules_of(chunk.records.batches()[0].shape.kind).has_region_in_pieces;
  if (is_in_pieces == nullptr) return;
  ParsedRecord parsed;
  chunk.records.for_each([&](const Record& record) {
    if (record.malformed()) return;
    record.load(parsed);
    if (is_in_pieces(parsed.grid)) state.lines_in_pieces.push_back(record.line());
  });
}

void count_chunk(const Chunk& chunk, Audited& state) {
  const Deduper::Piece& piece = state.piece;
  state.by_batch.assign(chunk.records.batches().size(), {});
  state.first_faults.clear();
  state.sound = 0;
  find_regions_in_pieces(chunk, state);
  for (const Batch& batch : chunk.records.batches()) {
    count_cells_of(batch, state.by_batch[batch.number]);
    state.by_batch[batch.number].tally.add(batch, true);
  }
  std::array<std::size_t, reason_count> seen{};
  std::size_t place = 0;
  chunk.records.for_each([&](const Record& record) {
    const std::size_t own = place++;
    const Verdict verdict = record.verdict();
    if (!verdict.valid() && seen[static_cast<std::size_t>(verdict.reason)]++ < examples_of_a_reason)
      state.first_faults.emplace_back(chunk.input->name, record);
    if (record.malformed()) return;
    const Deduper::Fate fate = piece.fates[own];
    SizeAudit& counts = state.by_batch[record.batch_number()];
    ++counts.fates[static_cast<std::size_t>(fate)];
    counts.distinct_solutions += piece.has_new_solution[own];
    state.sound += verdict.valid() && fate != Deduper::Fate::repeat && fate != Deduper::Fate::leak;
  });
}

void add_chunk(const Chunk& chunk, Audited& state, AuditSummary& summary) {
  if (chunk.first && summary.inputs.size() < most_findings)
    summary.inputs.push_back(chunk.input->name);
  summary.sound += state.sound;
  if (summary.in_pieces == 0 && !state.lines_in_pieces.empty())
    summary.first_in_pieces =
        for_terminal(chunk.input->name) + ':' + std::to_string(state.lines_in_pieces[0]);
  summary.in_pieces += state.lines_in_pieces.size();
  summary.with_solution += state.piece.keys.solution_count();
  for (const Batch& batch : chunk.records.batches()) {
    if (batch.count == 0) continue;
    const SizeAudit& counts = state.by_batch[batch.number];
    summary.by_size[{batch.shape.size.rows, batch.shape.size.columns}].add(counts);
    summary.distinct_solutions += counts.distinct_solutions;
  }
  for (KeptRecord& fault : state.first_faults) {
    std::vector<KeptRecord>& kept = summary.first_faults[fault.verdict.reason];
    if (kept.size() < examples_of_a_reason) kept.push_back(std::move(fault));
  }
}

}  // namespace

void SizeAudit::add(const SizeAudit& other) {
  tally.add(other.tally);
  std::ranges::transform(fates, other.fates, fates.begin(), std::plus());
  distinct_solutions += other.distinct_solutions;
  by_givens.resize(other.by_givens.size());
  std::ranges::transform(by_givens, other.by_givens, by_givens.begin(), std::plus());
  ones += other.ones;
  coloured_cells += other.coloured_cells;
}

Settings for_audit(Settings settings) {
  settings.judge.always_proves = settings.judge.grades = settings.judge.keeps_solutions = true;
  return settings;
}

AuditSummary audit(const Config& config, Source& source, const CompareOptions& options,
                   const std::function<std::string(const AuditSummary&)>& conclude,
                   const Destination& destination, Observer& observer) {
  check_compare_options(config, source, options);
  AuditSummary summary{.has_references = options.against != nullptr};
  Minutes minutes(observer, summary);
  Run run(config, source, {destination}, Writes::report, minutes, options.against);
  Comparison comparison(config, options, run, minutes, most_findings);
  Audited initial{comparison.empty_piece()};
  initial.piece.counts_solutions = true;
  comparison.read(
      source,
      Job<Audited>{
          .between = {{"count", Stage::Order::parallel, count_chunk}},
          .deliver = [&](Chunk& chunk, Audited& state) { add_chunk(chunk, state, summary); }},
      initial);
  static_cast<Likeness&>(summary) = comparison.result();
  summary.read = run.summary();
  run.outputs()[0].write(conclude(summary));
  run.finish();
  return summary;
}

}  // namespace gridsieve
