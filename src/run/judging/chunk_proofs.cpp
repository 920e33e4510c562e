#include "run/judging/chunk_proofs.hpp"

#include "core/board/proof.hpp"
#include "run/judging/proofs.hpp"
#include "system/parallel/team.hpp"

namespace gridsieve {
namespace {

struct Unproved {
  const Batch* batch;
  BatchProofs* found;
  BatchProofs::Open record;
};

void search(const Unproved& unproved, const ProofOrder& order, const JudgeOptions& options,
            ParsedRecord& parsed) {
  const std::uint32_t index = unproved.record.index;
  BatchProofs& found = *unproved.found;
  unproved.batch->load(index, parsed);
  const Size size = parsed.shape.size;
  if (unproved.record.has_advanced) {
    fetch_rows(found.known, size, index, parsed.grid.known);
    fetch_rows(found.ones, size, index, parsed.grid.ones);
  }
  bool is_first = true;
  const auto keep_first = [&](const Lines& ones) {
    if (std::exchange(is_first, false)) store_rows(ones, size, index, found.ones);
    return true;
  };
  const KindRules& rules = rules_of(parsed.shape.kind);
  Proof& proof = found.proofs[index];
  proof.count = rules.search(parsed, {order.limit, options.max_steps, order.stored_first}, options,
                             order.wants_solutions ? VisitSolution(keep_first) : VisitSolution());
  if (order.wants_grades && rules.grade != nullptr && verdict_of(proof.count).valid())
    proof.grade = rules.grade(parsed, options);
}

}  // namespace

void ChunkProofs::choose(const Records& records, const std::function<Of(const Batch&)>& wanted) {
  const auto which = [&](const Batch& batch) {
    return has_solver(batch.shape.kind) ? wanted(batch) : Of::none;
  };
  if (records.shard.count > 1) {
    return records.for_each([&](const Record& record) {
      const Of of = record.malformed() ? Of::none : which(record.batch());
      if (of == Of::all || (of != Of::none && record.verdict().valid() == (of == Of::valid)))
        batches_[record.batch_number()].indices.push_back(record.index());
    });
  }
  for (const Batch& batch : records.batches()) {
    const Of of = which(batch);
    if (of == Of::none) continue;
    std::vector<std::uint32_t>& indices = batches_[batch.number].indices;
    indices.resize(batch.count);
    std::size_t count = 0;
    for (std::uint32_t index = 0; index < batch.count; ++index) {
      indices[count] = index;
      count += of == Of::all || batch.verdicts[index].valid() == (of == Of::valid) ? 1 : 0;
    }
    indices.resize(count);
  }
}

ChunkProofs::ChunkProofs(const Records& records, const std::function<Of(const Batch&)>& wanted,
                         const ProofOrder& order, const JudgeOptions& options)
    : batches_(records.batches().size()) {
  choose(records, wanted);
  std::vector<Unproved> unproved;
  for (const Batch& batch : records.batches()) {
    OfBatch& own = batches_[batch.number];
    if (own.indices.empty()) continue;
    own.proofs.resize(batch.count);
    const auto prove_batch =
        own.indices.size() > 1 ? rules_of(batch.shape.kind).prove_batch : nullptr;
    if (prove_batch != nullptr || order.wants_solutions)
      own.ones.reserve(batch.count * batch.board_bytes);
    if (prove_batch == nullptr) {
      for (const std::uint32_t index : own.indices) unproved.push_back({&batch, &own, {index}});
      continue;
    }
    own.known.reserve(batch.count * batch.board_bytes);
    prove_batch(batch, own.indices, order, options, own);
    for (const BatchProofs::Open open : own.open) unproved.push_back({&batch, &own, open});
  }
  if (unproved.empty()) return;
  share_out(unproved.size(), [&](std::size_t first, std::size_t end) {
    ParsedRecord parsed;
    for (const Unproved& each : std::span(unproved).subspan(first, end - first))
      search(each, order, options, parsed);
  });
}

void ChunkProofs::get_solution(const Record& record, Lines& ones) const {
  fetch_rows(batches_[record.batch_number()].ones, record.batch().shape.size, record.index(), ones);
}

}  // namespace gridsieve
