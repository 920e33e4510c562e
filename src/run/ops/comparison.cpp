#include "run/ops/comparison.hpp"

#include <fmt/format.h>
#include "system/io/escape.hpp"
#include "system/io/failure.hpp"
#include "system/io/option_names.hpp"
#include "system/io/wording.hpp"

namespace gridsieve {
namespace {

using Fate = Deduper::Fate;

bool reads_standard_input(const Source& source) {
  const std::vector<std::string> paths = source.paths();
  return std::ranges::count(paths, "-") > 0;
}

// A reference without the field of a condition is kept: to skip it could let a leak through.
ReadOptions how_to_read_references(ReadOptions read, const CompareOptions& options) {
  read.conditions_may_lack = true;
  if (options.against_puzzle_field.empty() && options.against_solution_field.empty()) return read;
  read.puzzle_field = options.against_puzzle_field;
  read.solution_field = options.against_solution_field;
  read.pairs = !read.solution_field.empty();
  return read;
}

// A record missed here would let its leaks through, so any fault ends the run. No record that is
// judged can equal one that is too large. Returns how many of those there are.
std::uint64_t require_whole(const Chunk& chunk, const Deduper::Piece& piece) {
  constexpr std::string_view advice =
      "Leaks could be missed, so the file of " OPTION(against) " must be mended first.";
  auto fate = piece.fates.begin();
  std::uint64_t too_large = 0;
  chunk.records.for_each([&](const Record& record) {
    too_large += record.is_too_large() ? 1 : 0;
    if (*fate++ != Fate::not_compared || record.is_too_large()) return;
    throw Failure(fmt::format(
        "{}{} {}", place_of(chunk.input->name, record),
        record.malformed() ? record.problem() : "the record has no one solution to compare.",
        advice));
  });
  if (!chunk.fault.empty())
    throw Failure(fmt::format("{}: {} {}", for_terminal(chunk.input->name), chunk.fault, advice));
  return too_large;
}

}  // namespace

void check_compare_options(const Config& config, const Source& source,
                           const CompareOptions& options) {
  if (config->sharded)
    throw Failure(
        "repeats are found only among all the records. Leave "
        "out " OPTION(shard) ", and join the shards first.");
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
}

Comparison::Comparison(const Config& config, const CompareOptions& options, Run& run,
                       Observer& observer, std::size_t ranked)
    : config_(config),
      options_(options),
      run_(run),
      observer_(observer),
      deduper_(options.names_all ? Deduper::all_groups : ranked) {}

void Comparison::refuse_for_memory() {
  throw Failure(
      "out of memory: every distinct record is kept, to find its repeats. Allow it more, or run "
      "each size apart.");
}

void Comparison::read_references() {
  struct Reference {
    Deduper::Piece piece;
  };
  if (options_.against == nullptr) return;
  const ReadOptions read = how_to_read_references(config_->read, options_);
  std::uint64_t too_large = 0;
  const auto deliver = [&](Chunk& chunk, Reference& state) {
    too_large += require_whole(chunk, state.piece);
    watch_forms(chunk);
  };
  Reference initial{empty_piece()};
  initial.piece.is_reference = true;
  run_.read(*options_.against,
            comparing(Job<Reference>{
                .judges = false, .names_malformed = false, .deliver = deliver, .read = &read}),
            initial);
  run_.forget_records();
  if (too_large > 0)
    observer_.tell(
        Notice::note,
        fmt::format("skipped {} of " OPTION(against) " with a side above {}, which cannot leak.",
                    counted(too_large, "record"), max_side));
}

void Comparison::make_keys(const Chunk& chunk, Deduper::Piece& piece) const {
  piece.keys.make(chunk.records,
                  {options_.by, config_->judge, piece.is_reference ? nullptr : chunk.proofs.get()},
                  piece.counts_solutions);
  piece.lines.clear();
  piece.names.clear();
  chunk.records.for_each([&](const Record& record) {
    piece.lines.push_back(record.line());
    if (record.name().text.empty()) return;
    piece.names.resize(piece.lines.size());
    piece.names.back() = record.name().text;
  });
  piece.matches.assign(options_.against != nullptr ? piece.lines.size() : 0, {});
  piece.fates.assign(piece.lines.size(), Fate::not_compared);
  piece.has_new_solution.assign(piece.counts_solutions ? piece.lines.size() : 0, 0);
}

void Comparison::name_leaks(const Chunk& chunk, const Deduper::Piece& piece) {
  std::uint64_t leaks = fates_[static_cast<std::size_t>(Fate::leak)];
  if (options_.against == nullptr || (!options_.names_all && leaks >= most_findings) ||
      std::ranges::count(piece.fates, Fate::leak) == 0)
    return;
  std::size_t index = 0;
  chunk.records.for_each([&](const Record& record) {
    if (piece.fates[index] == Fate::leak && (options_.names_all || ++leaks <= most_findings)) {
      observer_.tell(
          Notice::leak,
          fmt::format("{}leaked{}: it matches {}{}", place_of(chunk.input->name, record),
                      in_brackets(record.name().text), deduper_.place_of(piece.lines[index]),
                      in_brackets(piece.matches[index])));
    }
    ++index;
  });
}

void Comparison::watch_forms(const Chunk& chunk) {
  if (options_.is_by_given) return;
  for (const Batch& batch : chunk.records.batches()) {
    if (batch.shape.kind->finished == Finished::with_a_mark && batch.count > 0)
      (batch.shape.form == Form::grid ? has_finished_ : has_puzzles_) = true;
  }
  if (has_finished_ && has_puzzles_) {
    throw Failure(
        "there are both finished grids and puzzles, which are never equal, so repeats and leaks "
        "would be missed. To compare "
        "their clues, pass " OPTION_SET(by, "clues") ". To keep them apart, pass " OPTION_SET(
            by, "puzzle") ".");
  }
}

void Comparison::account(const Chunk& chunk, const Deduper::Piece& piece) {
  name_leaks(chunk, piece);
  for (std::size_t fate = 0; fate < fates_.size(); ++fate)
    fates_[fate] += std::ranges::count(piece.fates, static_cast<Fate>(fate));
  fates_[static_cast<std::size_t>(Fate::not_compared)] -= chunk.tally.with(Reason::malformed);
  watch_forms(chunk);
}

}  // namespace gridsieve
