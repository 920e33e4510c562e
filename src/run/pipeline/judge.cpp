#include "run/pipeline/judge.hpp"

#include "core/board/proof.hpp"
#include "run/judging/proofs.hpp"

namespace gridsieve {
namespace {

bool needs_proof(const Shape& shape, const JudgeOptions& options) {
  if (!has_solver(shape.kind) || shape.solution_fault != Reason::none) return false;
  const Level level = level_of(shape.kind, options);
  return shape.form == Form::puzzle
             ? level >= Level::solvable
             : shape.has_puzzle_and_solution() && level == Level::unique &&
                   (shape.form == Form::pair || proves_finished_grids(options));
}

bool can_be_graded(const Shape& shape) {
  return shape.form != Form::grid && rules_of(shape.kind).grade != nullptr;
}

// One pass gives both the proofs and the grades. The records of a chunk have one kind.
std::unique_ptr<ChunkProofs> prove_and_grade(Records& records, const JudgeOptions& options) {
  using Of = ChunkProofs::Of;
  const bool grades = options.grades || options.difficulty;
  const auto wanted = [&](const Batch& batch) {
    const bool is_solved = options.keeps_solutions && batch.shape.form == Form::puzzle;
    return is_solved || (grades && can_be_graded(batch.shape)) ? Of::all
           : needs_proof(batch.shape, options)                 ? Of::valid
                                                               : Of::none;
  };
  for (Batch& batch : records.batches())
    batch.grades.assign(grades ? batch.count : 0, std::nullopt);
  if (std::ranges::all_of(records.batches(),
                          [&](const Batch& batch) { return wanted(batch) == Of::none; }))
    return nullptr;
  const Kind kind = records.batches()[0].shape.kind;
  const Level level = level_of(kind, options);
  const bool wants_grades = grades && rules_of(kind).grade != nullptr;
  const bool wants_solutions =
      options.keeps_solutions && std::ranges::any_of(records.batches(), [](const Batch& batch) {
        return batch.shape.form == Form::puzzle;
      });
  auto proofs = std::make_unique<ChunkProofs>(
      records, wanted,
      ProofOrder{.limit = wants_grades || options.keeps_solutions ? 2 : solutions_to_prove(level),
                 .stored_first = true,
                 .wants_solutions = wants_solutions,
                 .wants_grades = wants_grades},
      options);
  const RungRange range = wanted_rungs(kind, options);
  for (Batch& batch : records.batches()) {
    const bool is_proved = needs_proof(batch.shape, options);
    proofs->for_each_in(batch, [&](std::size_t index, const Proof& proof) {
      Verdict& verdict = batch.verdicts[index];
      if (is_proved && verdict.valid() && (level == Level::unique || proof.count.solutions == 0))
        verdict = verdict_of(proof.count);
      if (!proof.grade) return;
      batch.grades[index] = proof.grade;
      if (verdict.valid() && !range.contains(proof.grade->rung)) verdict = {Reason::difficulty};
    });
  }
  return wants_solutions ? std::move(proofs) : nullptr;
}

void judge_batches(Records& records, const JudgeOptions& options) {
  for (Batch& batch : records.batches()) {
    batch.verdicts.resize(batch.count);
    if (batch.shape.solution_fault != Reason::none) {
      std::ranges::fill(batch.verdicts, Verdict{batch.shape.solution_fault});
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
  const auto fault_of = [&](const Record& record) {
    if (record.verdict().valid()) return std::string();
    record.load(parsed);
    return fault_of_puzzle(parsed, options);
  };
  if (records.refuse(fault_of)) judge_batches(records, options);
}

}  // namespace

std::unique_ptr<ChunkProofs> judge(Records& records, const JudgeOptions& options) {
  judge_batches(records, options);
  if (options.refuses_broken_puzzles) refuse_broken_puzzles(records, options);
  return prove_and_grade(records, options);
}

}  // namespace gridsieve
