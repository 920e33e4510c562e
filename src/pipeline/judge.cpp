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

void prove_all(Records& records, const JudgeOptions& options) {
  std::vector<Record> open;
  records.for_each([&](const Record& record) {
    if (record.verdict().valid() && needs_proof(record.batch().shape, options))
      open.push_back(record);
  });
  share_out(open.size(), [&](std::size_t first, std::size_t end) {
    ParsedRecord parsed;
    for (const Record& record : std::span(open).subspan(first, end - first)) {
      record.load(parsed);
      records.batches()[record.batch_number()].verdicts[record.index()] =
          prove(parsed, level_of(parsed.shape.kind, options), options);
    }
  });
}

}  // namespace

void judge(Records& records, const JudgeOptions& options) {
  bool proofs = false;
  for (Batch& batch : records.batches()) {
    batch.verdicts.resize(batch.count);
    if (batch.shape.solution_fault != Reason::none) {
      std::fill(batch.verdicts.begin(), batch.verdicts.end(), Verdict{batch.shape.solution_fault});
    } else {
      rules_of(batch.shape.kind).judge(batch, options);
    }
    proofs = proofs || needs_proof(batch.shape, options);
  }
  if (proofs) prove_all(records, options);
}

}  // namespace gridsieve
