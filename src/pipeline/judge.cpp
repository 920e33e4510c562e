#include "pipeline/judge.hpp"

#include "pipeline/stages.hpp"

namespace gridsieve {
namespace {

bool needs_proof(const Shape& shape, Level level) {
  if (shape.kind != Kind::binario || shape.solution_fault != Reason::none) return false;
  return shape.form == Form::puzzle ? level >= Level::solvable
                                    : shape.form == Form::pair && level == Level::unique;
}

void prove(Records& records, const JudgeOptions& options, Level level) {
  std::vector<Record> open;
  records.for_each([&](const Record& record) {
    if (record.verdict().valid() && needs_proof(record.batch().shape, level))
      open.push_back(record);
  });
  share_out(open.size(), [&](std::size_t first, std::size_t end) {
    Entry entry;
    for (const Record& record : std::span(open).subspan(first, end - first)) {
      record.load(entry);
      binario::Task task = task_for(entry, options);
      if (entry.shape.has_solution()) task.guide = &entry.solution.ones;
      records.batches()[record.batch_number()].verdicts[record.index()] =
          thread_search(options.isa).prove(task, level);
    }
  });
}

}  // namespace

binario::Search& thread_search(Isa isa) {
  thread_local std::array<std::optional<binario::Search>, static_cast<std::size_t>(Isa::neon) + 1>
      searches;
  auto& search = searches[static_cast<std::size_t>(isa)];
  return search ? *search : search.emplace(isa);
}

binario::Task task_for(const Entry& entry, const JudgeOptions& options) {
  return {entry.shape.size,  entry.grid.givens,
          entry.grid.ones,   {entry.shape.allow_repeats, options.rules.allow_odd},
          binario::no_limit, options.max_steps};
}

void judge(Records& records, const JudgeOptions& options) {
  const Level level = level_of(Kind::binario, options);
  bool proofs = false;
  for (Batch& batch : records.batches()) {
    batch.verdicts.resize(batch.count);
    if (batch.shape.solution_fault != Reason::none) {
      std::fill(batch.verdicts.begin(), batch.verdicts.end(), Verdict{batch.shape.solution_fault});
    } else {
      rules_of(batch.shape.kind).judge(batch, options);
    }
    proofs = proofs || needs_proof(batch.shape, level);
  }
  if (proofs) prove(records, options, level);
}

}  // namespace gridsieve
