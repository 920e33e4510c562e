#include "pipeline/judge.hpp"

#include "kinds/proofs.hpp"
#include "parallel/team.hpp"

namespace gridsieve {
namespace {

bool needs_proof(const Shape& shape, const JudgeOptions& options) {
  if (!has_solver(shape.kind) || shape.solution_fault != Reason::none) return false;
  const Level level = level_of(shape.kind, options);
  return shape.form == Form::puzzle ? level >= Level::solvable
                                    : shape.has_puzzle_and_solution() && level == Level::unique;
}

// Calls `work(record, parsed, batch)` on all threads, for the records that are `wanted`.
template <class Wanted, class Work>
void share_out_records(Records& records, Wanted wanted, Work work) {
  std::vector<Record> open;
  records.for_each([&](const Record& record) {
    if (!record.malformed() && wanted(record)) open.push_back(record);
  });
  share_out(open.size(), [&](std::size_t first, std::size_t end) {
    ParsedRecord parsed;
    for (const Record& record : std::span(open).subspan(first, end - first)) {
      record.load(parsed);
      work(record, parsed, records.batches()[record.batch_number()]);
    }
  });
}

void prove_all(Records& records, const JudgeOptions& options) {
  share_out_records(
      records,
      [&](const Record& record) {
        return record.verdict().valid() && needs_proof(record.batch().shape, options);
      },
      [&](const Record& record, const ParsedRecord& parsed, Batch& batch) {
        batch.verdicts[record.index()] =
            prove(parsed, level_of(parsed.shape.kind, options), options);
      });
}

// The verdict may have proved it already.
bool has_one_solution(const ParsedRecord& parsed, Verdict verdict, const JudgeOptions& options) {
  if (verdict.valid() && level_of(parsed.shape.kind, options) == Level::unique) return true;
  const bool has_failed = verdict.reason == Reason::undecided ||
                          verdict.reason == Reason::no_solution ||
                          verdict.reason == Reason::many_solutions;
  return !has_failed && prove(parsed, Level::unique, options).valid();
}

void grade_all(Records& records, const JudgeOptions& options) {
  for (Batch& batch : records.batches()) batch.difficulties.assign(batch.count, std::nullopt);
  const auto is_puzzle = [](const Record& record) {
    return record.batch().shape.form != Form::grid &&
           rules_of(record.batch().shape.kind).grade != nullptr;
  };
  share_out_records(
      records, is_puzzle, [&](const Record& record, const ParsedRecord& parsed, Batch& batch) {
        Verdict& verdict = batch.verdicts[record.index()];
        if (!has_one_solution(parsed, verdict, options)) return;
        const Difficulty grade = rules_of(parsed.shape.kind).grade(parsed, options.isa);
        batch.difficulties[record.index()] = grade;
        if (verdict.valid() && options.difficulty && !options.difficulty->contains(grade))
          verdict = {Reason::difficulty};
      });
}

void judge_batches(Records& records, const JudgeOptions& options) {
  for (Batch& batch : records.batches()) {
    batch.verdicts.resize(batch.count);
    if (batch.shape.solution_fault != Reason::none) {
      std::fill(batch.verdicts.begin(), batch.verdicts.end(), Verdict{batch.shape.solution_fault});
    } else {
      rules_of(batch.shape.kind).judge(batch, options);
    }
  }
}

// A puzzle with a right answer breaks no rule, so only the others are looked at.
void refuse_broken_puzzles(Records& records, const JudgeOptions& options) {
  const auto is_all_valid = [](const Batch& batch) { return count_faults(batch.verdicts) == 0; };
  if (std::ranges::all_of(records.batches(), is_all_valid)) return;
  ParsedRecord parsed;
  bool has_any = false;
  records.for_each([&](const Record& record) {
    if (has_any || record.malformed() || record.verdict().valid()) return;
    record.load(parsed);
    has_any = !fault_of_puzzle(parsed, options).empty();
  });
  if (!has_any) return;
  Records kept;
  kept.start_like(records);
  records.for_each_in(Shard{}, [&](const Record& record) {
    if (record.skipped() || record.malformed()) return kept.add_again(record);
    record.load(parsed);
    const std::string fault = fault_of_puzzle(parsed, options);
    fault.empty() ? kept.add_again(record, &parsed) : kept.add_again(record, Problem{fault});
  });
  records = std::move(kept);
  judge_batches(records, options);
}

}  // namespace

void judge(Records& records, const JudgeOptions& options) {
  judge_batches(records, options);
  if (options.refuses_broken_puzzles) refuse_broken_puzzles(records, options);
  if (std::ranges::any_of(records.batches(),
                          [&](const Batch& batch) { return needs_proof(batch.shape, options); }))
    prove_all(records, options);
  if (options.grades || options.difficulty) grade_all(records, options);
}

}  // namespace gridsieve
