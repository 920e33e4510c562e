// The proofs of a chunk's puzzles, batch by batch.
#pragma once

#include "run/judging/kind_table.hpp"

namespace gridsieve {

class ChunkProofs {
 public:
  // Which records of a batch are to be proved.
  enum class Of : std::uint8_t { none, valid, faulty, all };

  // It takes only the records of the shard, and of kinds that have a solver. What a kind does not
  // prove together is searched on all threads.
  ChunkProofs(const Records& records, const std::function<Of(const Batch&)>& wanted,
              const ProofOrder& order, const JudgeOptions& options);

  // Calls `use(index, proof)` for the records of a batch that were proved.
  template <class Use>
  void for_each_in(const Batch& batch, Use use) const {
    const OfBatch& own = batches_[batch.number];
    for (const std::uint32_t index : own.indices) use(index, own.proofs[index]);
  }

  // These two are for a record that was proved.
  [[nodiscard]] const Proof& operator[](const Record& record) const {
    return batches_[record.batch_number()].proofs[record.index()];
  }
  // Its first, if solutions were wanted and it has one.
  void get_solution(const Record& record, Lines& ones) const;

 private:
  struct OfBatch : BatchProofs {
    std::vector<std::uint32_t> indices;
  };

  void choose(const Records& records, const std::function<Of(const Batch&)>& wanted);

  std::vector<OfBatch> batches_;
};

}  // namespace gridsieve
