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
  std::string bytes;  // empty unless it is passed on
};

struct Repaired {
  std::vector<Ambiguous> ambiguous;
  Sieve::Sorted sorted;
  RepairCounts counts;

  std::vector<std::string> not_writable;  // their places
};

struct Attempt {
  std::optional<Mended> mended;
  bool has_wanted_difficulty = true;
};

void find_changes(const Record& record, const JudgeOptions& options, Attempt& attempt) {
  const std::optional<Mended>& mended = attempt.mended = mend(record.parsed(), options);
  if (!mended) return;
  const Kind kind = mended->record.shape.kind;
  attempt.has_wanted_difficulty =
      !options.difficulty ||
      wanted_rungs(kind, options).contains(rules_of(kind).grade(mended->record, options).rung);
}

void write_changes(const Chunk& chunk, std::span<Ambiguous> puzzles, const Attempt* attempt,
                   Repaired& state) {
  RecordEditor editor(*chunk.input->reader);
  RepairCounts& counts = state.counts;
  for (Ambiguous& puzzle : puzzles) {
    const auto& [mended, has_wanted_difficulty] = *attempt++;
    if (!mended || !has_wanted_difficulty) {
      ++(mended ? counts.other_difficulty : counts.not_mendable);
      continue;
    }
    puzzle.bytes =
        editor.edit(puzzle.record.bytes(), puzzle.record.parsed(), mended->record).value_or("");
    if (puzzle.bytes.empty()) {
      if (++counts.not_writable <= most_findings)
        state.not_writable.push_back(place_of(chunk.input->name, puzzle.record) +
                                     "it is rejected, since " + editor.problem());
      continue;
    }
    ++counts.mended;
    if (mended->givens_added > 0) ++counts.by_givens_added[mended->givens_added];
    counts.clues_changed += mended->clues_changed;
    counts.most_clues_changed = std::max(counts.most_clues_changed, mended->clues_changed);
    counts.maybe_not_fewest += mended->ran_out ? 1 : 0;
  }
}

void mend_all(const Chunk& chunk, const JudgeOptions& options, Repaired& state) {
  // A mended record takes several kilobytes until it is written.
  constexpr std::size_t most_at_once = 1024;
  state = {.sorted = std::move(state.sorted)};
  if (chunk.tally.with(Reason::many_solutions) == 0 || !can_be_mended(chunk.input->kind)) return;
  chunk.records.for_each([&](const Record& record) {
    if (record.verdict().reason == Reason::many_solutions) state.ambiguous.push_back({record});
  });
  std::vector<Attempt> attempts(std::min(state.ambiguous.size(), most_at_once));
  for (std::span<Ambiguous> left = state.ambiguous; !left.empty();) {
    const std::span<Ambiguous> some = left.first(std::min(left.size(), most_at_once));
    share_out(some.size(), [&](std::size_t first, std::size_t end) {
      for (std::size_t i = first; i < end; ++i) find_changes(some[i].record, options, attempts[i]);
    });
    write_changes(chunk, some, attempts.data(), state);
    left = left.subspan(some.size());
  }
}

}  // namespace

void RepairCounts::add(const RepairCounts& other) {
  mended += other.mended;
  for (const auto& [givens, count] : other.by_givens_added) by_givens_added[givens] += count;
  clues_changed += other.clues_changed;
  most_clues_changed = std::max(most_clues_changed, other.most_clues_changed);
  not_mendable += other.not_mendable;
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
