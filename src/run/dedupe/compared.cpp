#include "run/dedupe/compared.hpp"

#include "core/board/proof.hpp"
#include "run/judging/proofs.hpp"

namespace gridsieve {
Records compared_of(const Records& records, const Comparing& how) {
  const By by = how.by;
  const auto needs_solving = [&](const Shape& shape) {
    return (shape.form == Form::puzzle || (shape.form == Form::pair && how.solves_pairs)) &&
           has_solver(shape.kind);
  };
  const auto wanted = [&](const Batch& batch) {
    return by == By::solution && how.proofs == nullptr && needs_solving(batch.shape)
               ? ChunkProofs::Of::all
               : ChunkProofs::Of::none;
  };
  const ChunkProofs own_proofs(records, wanted, {.wants_solutions = true}, how.options);
  const ChunkProofs& proofs = how.proofs != nullptr ? *how.proofs : own_proofs;
  ParsedRecord parsed;
  Lines ones{};
  const auto keep_solution = [&](const Record& record) {
    if (parsed.shape.has_solution()) parsed.grid = parsed.solution_with_own_clues();
    if (!needs_solving(parsed.shape))
      return parsed.shape.has_solution() || parsed.shape.form == Form::grid;
    if (!verdict_of(proofs[record].count).valid()) return false;
    proofs.get_solution(record, ones);
    fill_in(parsed.grid, ones, parsed.shape.kind);
    return true;
  };
  Records compared;
  records.for_each([&](const Record& record) {
    if (!record.malformed()) record.load(parsed);
    if (record.malformed() || (by == By::solution && !keep_solution(record)))
      return compared.add_malformed({}, {});
    // A solution is cells alone.
    if (by == By::solution) clear_parts(parsed.grid, parsed.shape.kind);
    if (by == By::clues) parsed.grid = parsed.clues_alone();
    if (by == By::puzzle && parsed.shape.in_play) parsed.shape.kind->fold_position(parsed.grid);
    parsed.shape = {parsed.shape.size, parsed.shape.kind, form_of(parsed.grid, parsed.shape.kind)};
    parsed.id = {};
    compared.add({}, parsed);
  });
  return compared;
}

}  // namespace gridsieve
