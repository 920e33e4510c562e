#pragma once

#include <array>
#include <map>

#include "core/board/proof.hpp"
#include "read/records/records.hpp"

namespace gridsieve {

// Counts of the records of a chunk, or of a run.
struct Tally {
  // Counts the shard's records, and their verdicts if they are `judged`.
  void add(const Records& piece, bool judged);
  void add(const Batch& batch, bool judged);
  void add(const Tally& other);

  [[nodiscard]] std::uint64_t with(Reason reason) const {
    return reasons[static_cast<std::size_t>(reason)];
  }
  [[nodiscard]] std::uint64_t with(Form form) const {
    return forms[static_cast<std::size_t>(form)];
  }
  [[nodiscard]] std::uint64_t with(Status status) const;

  std::uint64_t records = 0;
  std::uint64_t skipped = 0;  // not among `records`
  std::uint64_t titles = 0;
  std::uint64_t without_blank = 0;  // pairs whose puzzle holds its own answer
  std::array<std::uint64_t, reason_count> reasons{};
  std::array<std::uint64_t, 3> forms{};
  std::array<std::uint64_t, rung_count> difficulties{};
  std::map<std::pair<int, int>, std::uint64_t> sizes;  // by rows and columns
  std::uint64_t own_repeat_rule = 0;                   // records judged with repeats allowed

 private:
  void add_shapes(const Batch& batch, std::uint64_t count);
};

}  // namespace gridsieve
