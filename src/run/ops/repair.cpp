#include "run/ops/repair.hpp"

#include <fmt/format.h>

#include "read/formats/edit/record_editor.hpp"
#include "run/judging/mending.hpp"
#include "run/ops/run.hpp"
#include "system/io/failure.hpp"

namespace gridsieve {
namespace {

struct Ambiguous {
  Record record;
  Lines known{};  // of the mended puzzle
  Lines ones{};
  int added = 0;
  bool is_fewest = true;
  bool has_wanted_difficulty = true;
  std::string bytes;  // empty unless it is passed on
};

struct Repaired {
  std::vector<Ambiguous> ambiguous;
  Sieve::Sorted sorted;
  RepairCounts counts;

  std::vector<std::string> not_writable;  // their places
};

void find_givens(Ambiguous& puzzle, const JudgeOptions& options) {
  const std::optional<Mended> mended = mend(puzzle.record.parsed(), options);
  if (!mended) return;
  const ParsedRecord& parsed = mended->record;
  puzzle = {puzzle.record, parsed.grid.known, parsed.grid.ones, mended->added, mended->is_fewest};
  puzzle.has_wanted_difficulty =
      !options.difficulty ||
      options.difficulty->contains(rules_of(parsed.shape.kind).grade(parsed, options.isa));
}

void write_givens(const Chunk& chunk, Repaired& state) {
  RecordEditor editor(*chunk.input->reader);
  for (Ambiguous& puzzle : state.ambiguous) {
    if (!puzzle.has_wanted_difficulty) {
      ++state.counts.other_difficulty;
      continue;
    }
    const ParsedRecord old = puzzle.record.parsed();
    ParsedRecord mended = old;
    mended.grid.known = puzzle.known;
    mended.grid.ones = puzzle.ones;
    if (puzzle.added > 0)
      puzzle.bytes = editor.edit(puzzle.record.bytes(), old, mended).value_or("");
    if (puzzle.bytes.empty()) {
      if (++state.counts.not_writable <= most_findings)
        state.not_writable.push_back(place_of(chunk.input->name, puzzle.record) +
                                     "it is rejected, since " + editor.problem());
      continue;
    }
    ++state.counts.mended;
    ++state.counts.by_givens_added[puzzle.added];
    state.counts.maybe_not_fewest += puzzle.is_fewest ? 0 : 1;
  }
}

void mend_all(const Chunk& chunk, const JudgeOptions& options, Repaired& state) {
  state = {.sorted = std::move(state.sorted)};
  if (chunk.tally.with(Reason::many_solutions) == 0 || !can_be_mended(chunk.input->kind)) return;
  chunk.records.for_each([&](const Record& record) {
    if (record.verdict().reason == Reason::many_solutions) state.ambiguous.push_back({record});
  });
  share_out(state.ambiguous.size(), [&](std::size_t first, std::size_t end) {
    for (std::size_t i = first; i < end; ++i) find_givens(state.ambiguous[i], options);
  });
  write_givens(chunk, state);
}

}  // namespace

void RepairCounts::add(const RepairCounts& other) {
  mended += other.mended;
  for (const auto& [givens, count] : other.by_givens_added) by_givens_added[givens] += count;
  maybe_not_fewest += other.maybe_not_fewest;
  other_difficulty += other.other_difficulty;
  not_writable += other.not_writable;
}

RepairSummary repair(const Config& config, ByteSource& source, const SieveDestinations& to,
                     Observer& observer) {
  require_all_rules(config->judge);
  if (config->judge.level.value_or(Level::unique) != Level::unique)
    throw Failure(std::string(mending_needs_unique));
  Run run(config, source, to.list(), Writes::bytes, observer);
  Sieve sieve(to, run.outputs(), observer);
  RepairSummary result;

  const auto sort = [&](Chunk& chunk, Repaired& state) {
    mend_all(chunk, config->judge, state);
    auto next = state.ambiguous.begin();
    std::string_view bytes;
    const auto part_of = [&](const Record& record) {
      const bool is_next =
          next != state.ambiguous.end() && next->record.number() == record.number();
      bytes = is_next ? std::string_view(next++->bytes) : "";
      return record.verdict().valid() || !bytes.empty();
    };
    sieve.deal(chunk, state.sorted, part_of,
               [&](const Record& record) { return bytes.empty() ? record.bytes() : bytes; });
  };
  const auto deliver = [&](Chunk& chunk, Repaired& state) {
    sieve.deliver(chunk, state.sorted);
    for (std::size_t named = result.counts.not_writable; const auto& message : state.not_writable) {
      if (named++ == most_findings) break;
      observer.tell(Notice::record, message);
    }
    result.counts.add(state.counts);
  };
  run.read(source, Job<Repaired>{.prepare = sort, .deliver = deliver});
  sieve.end();
  result.read = run.finish(to.rejects.has_value());
  return result;
}

}  // namespace gridsieve
