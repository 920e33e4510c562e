#include "ops/dedupe.hpp"

#include <fmt/format.h>
#include "io/escape.hpp"
#include "io/failure.hpp"
#include "io/option_names.hpp"
#include "ops/run.hpp"

namespace gridsieve {
namespace {

using Fate = Deduper::Fate;

struct Compared {
  Deduper::Piece piece;
  Sieve::Sorted sorted;
  std::array<std::uint64_t, 4> fates{};
};

class Dedupe {
 public:
  Dedupe(const Config& config, ByteSource& source, const DedupeOptions& options, Observer& observer)
      : config_(config),
        options_(options),
        observer_(observer),
        run_(config, source, options.to.list(), Writes::bytes, observer, options.against),
        sieve_(options.to, run_.outputs(), observer) {}

  DedupeSummary run(ByteSource& source) {
    const Compared empty{{Keys(!options_.exact, config_->judge.isa)}};
    if (options_.against != nullptr) {
      const ReadOptions read = how_to_read_references();
      Job<Compared> job = comparing(true);
      job.read = &read;
      job.deliver = [this](Chunk& chunk, Compared& state) { require_whole(chunk, state); };
      run_.read(*options_.against, job, empty);
      run_.forget_records();
    }
    Job<Compared> job = comparing(false);
    job.between.push_back({"sort", Stage::Order::parallel,
                           [this](Chunk& chunk, Compared& state) { sort(chunk, state); }});
    job.deliver = [this](Chunk& chunk, Compared& state) { deliver(chunk, state); };
    run_.read(source, job, empty);
    sieve_.end();
    result_.read = run_.finish(options_.to.rejects.has_value());
    result_.most_repeated = deduper_.most_repeated();
    return result_;
  }

 private:
  // A reference without the field of a condition is kept: to skip it could let a leak through.
  [[nodiscard]] ReadOptions how_to_read_references() const {
    ReadOptions read = config_->read;
    read.conditions_may_lack = true;
    if (options_.against_puzzle_field.empty() && options_.against_solution_field.empty())
      return read;
    read.puzzle_field = options_.against_puzzle_field;
    read.solution_field = options_.against_solution_field;
    read.pairs = !read.solution_field.empty();
    return read;
  }

  Job<Compared> comparing(bool is_reference) {
    Job<Compared> job{.judges = false};
    job.prepare = [this, is_reference](Chunk& chunk, Compared& state) {
      state.piece.is_reference = is_reference;
      make_keys(chunk.records, state.piece);
    };
    job.between.push_back({"place", Stage::Order::serial, [this](Chunk& chunk, Compared& state) {
                             if (chunk.first) deduper_.start_input(chunk.input->name);
                             deduper_.place(state.piece);
                           }});
    for (std::size_t table = 0; table < table_count; ++table) {
      job.between.push_back(
          {fmt::format("table {}", table), Stage::Order::serial,
           [this, table](Chunk&, Compared& state) { deduper_.compare(table, state.piece); }});
    }
    return job;
  }

  void make_keys(const Records& records, Deduper::Piece& piece) const {
    piece.keys.make(records, options_.by, config_->judge);
    piece.lines.clear();
    piece.names.clear();
    records.for_each([&](const Record& record) {
      piece.lines.push_back(record.line());
      if (record.name().text.empty()) return;
      piece.names.resize(piece.lines.size());
      piece.names.back() = record.name().text;
    });
    piece.matches.assign(options_.against != nullptr ? piece.lines.size() : 0, {});
    piece.fates.assign(piece.lines.size(), Fate::not_compared);
  }

  // A record missed here would let its leaks through, so any fault ends the run.
  void require_whole(const Chunk& chunk, const Compared& state) {
    constexpr std::string_view advice =
        "Leaks could be missed, so the file of " OPTION(against) " must be mended first.";
    auto fate = state.piece.fates.begin();
    chunk.records.for_each([&](const Record& record) {
      if (*fate++ != Fate::not_compared) return;
      throw Failure(fmt::format(
          "{}{} {}", place_of(chunk.input->name, record),
          record.malformed() ? record.problem() : "the record has no one solution to compare.",
          advice));
    });
    if (!chunk.fault.empty())
      throw Failure(fmt::format("{}: {} {}", for_terminal(chunk.input->name), chunk.fault, advice));
    watch_forms(chunk);
  }

  void sort(const Chunk& chunk, Compared& state) const {
    state.fates = {};
    auto next = state.piece.fates.begin();
    sieve_.deal(chunk, state.sorted, [&](const Record& record) {
      const Fate fate = *next++;
      if (record.malformed()) return false;
      ++state.fates[static_cast<std::size_t>(fate)];
      return fate == Fate::first || fate == Fate::not_compared;
    });
  }

  void name_leaks(const Chunk& chunk, const Deduper::Piece& piece) {
    std::uint64_t leaks = result_.with(Fate::leak);
    if (options_.against == nullptr || (!options_.all_leaks && leaks >= most_findings)) return;
    std::size_t index = 0;
    chunk.records.for_each([&](const Record& record) {
      if (piece.fates[index] == Fate::leak && (options_.all_leaks || ++leaks <= most_findings)) {
        observer_.tell(
            Notice::leak,
            fmt::format("{}leaked{}: it matches {}{}", place_of(chunk.input->name, record),
                        in_brackets(record.name().text), deduper_.place_of(piece.lines[index]),
                        in_brackets(piece.matches[index])));
      }
      ++index;
    });
  }

  void watch_forms(const Chunk& chunk) {
    if (options_.by != By::puzzle || (has_finished_ && has_puzzles_)) return;
    for (const Batch& batch : chunk.records.batches()) {
      if (batch.shape.kind->finished == Finished::with_a_mark && batch.count > 0)
        (batch.shape.form == Form::grid ? has_finished_ : has_puzzles_) = true;
    }
    if (has_finished_ && has_puzzles_) {
      run_.warn(
          "there are both finished grids and puzzles, and those are never equal. To compare only "
          "their clues, pass " OPTION_SET(by, "clues") ".");
    }
  }

  void deliver(const Chunk& chunk, Compared& state) {
    if (state.fates[static_cast<std::size_t>(Fate::leak)] > 0) name_leaks(chunk, state.piece);
    for (std::size_t i = 0; i < state.fates.size(); ++i) result_.fates[i] += state.fates[i];
    sieve_.deliver(chunk, state.sorted);
    watch_forms(chunk);
  }

  const Config& config_;
  const DedupeOptions& options_;
  Observer& observer_;
  Run run_;
  Sieve sieve_;
  Deduper deduper_;
  DedupeSummary result_;
  // Among the records with clues.
  bool has_finished_ = false;
  bool has_puzzles_ = false;
};

bool reads_standard_input(const Source& source) {
  const std::vector<std::string> paths = source.paths();
  return std::ranges::count(paths, "-") > 0;
}

}  // namespace

DedupeSummary dedupe(const Config& config, ByteSource& source, const DedupeOptions& options,
                     Observer& observer) {
  if (config->sharded)
    throw Failure(
        "dedupe must see every record, so it cannot "
        "take " OPTION(shard) ". Join the shards first.");
  if (options.against == nullptr &&
      !(options.against_puzzle_field + options.against_solution_field).empty())
    throw Failure(fmt::format("{} and {} need {}.", OPTION(against_puzzle_field),
                              OPTION(against_solution_field), OPTION(against)));
  if (config->judge.hidden && !options.exact)
    throw Failure(
        "a symmetry would move the cell "
        "of " OPTION(hidden) ". Leave it out, or pass " OPTION_SET(up_to, "exact") ".");
  if (options.against != nullptr && reads_standard_input(*options.against) &&
      reads_standard_input(source)) {
    throw Failure(
        "standard input cannot be both " OPTION(against) " and the input. Name a file for one.");
  }
  try {
    return Dedupe(config, source, options, observer).run(source);
  } catch (const std::bad_alloc&) {
    throw Failure(
        "out of memory: dedupe keeps every distinct record. Allow it more, or run each size "
        "apart.");
  }
}

}  // namespace gridsieve
