#include "read/records/tally.hpp"

namespace gridsieve {
namespace {

void count_reasons(std::span<const Verdict> verdicts, Tally& tally) {
  std::uint32_t faults = 0;
  for (const Verdict verdict : verdicts) faults |= std::bit_cast<std::uint32_t>(verdict);
  if (faults == 0) {
    tally.reasons[0] += verdicts.size();
    return;
  }
  // Several sets of counters, or each count would wait for the one before.
  std::array<std::array<std::uint32_t, reason_count>, 4> counts{};
  for (std::size_t i = 0; i < verdicts.size(); ++i)
    ++counts[i % counts.size()][static_cast<std::size_t>(verdicts[i].reason)];
  for (const auto& set : counts) {
    for (std::size_t reason = 0; reason < set.size(); ++reason)
      tally.reasons[reason] += set[reason];
  }
}

// Among the records from `first` to `end`.
std::uint64_t count_without_blank(const Batch& batch, std::size_t first, std::size_t end) {
  if (batch.shape.form != Form::pair || !batch.shape.kind->has_open_blanks()) return 0;
  std::uint64_t count = 0;
  for (; (first += batch.count_with_blanks(first, end - first)) < end; ++first) ++count;
  return count;
}

}  // namespace

void Tally::add_shapes(const Batch& batch, std::uint64_t count) {
  if (count == 0) return;
  const Shape& shape = batch.shape;
  records += count;
  // Only the shard's records are graded.
  for (const std::optional<Grade>& grade : batch.grades) {
    if (grade) ++difficulties[static_cast<std::size_t>(grade->rung)];
  }
  forms[static_cast<std::size_t>(shape.form)] += count;
  sizes[{shape.size.rows, shape.size.columns}] += count;
  own_repeat_rule += shape.allow_repeats ? count : 0;
}

void Tally::add(const Batch& batch, bool judged) {
  without_blank += count_without_blank(batch, 0, batch.count);
  if (judged) count_reasons(batch.verdicts, *this);
  add_shapes(batch, batch.count);
}

void Tally::add(const Records& piece, bool judged) {
  std::uint64_t malformed = 0;
  if (piece.shard.count == 1) {
    malformed = piece.malformed_count();
    skipped += piece.skipped_count();
    for (const Batch& batch : piece.batches()) add(batch, judged);
  } else {
    std::vector<std::uint64_t> in_batch(piece.batches().size());
    piece.for_each_in(piece.shard, [&](const Record& record) {
      skipped += record.skipped() ? 1 : 0;
      if (record.skipped()) return;
      if (!record.malformed())
        without_blank += count_without_blank(record.batch(), record.index(), record.index() + 1);
      ++(record.malformed() ? malformed : in_batch[record.batch_number()]);
      if (judged && !record.malformed())
        ++reasons[static_cast<std::size_t>(record.verdict().reason)];
    });
    for (const Batch& batch : piece.batches()) add_shapes(batch, in_batch[batch.number]);
  }
  records += malformed;
  reasons[static_cast<std::size_t>(Reason::malformed)] += malformed;
}

void Tally::add(const Tally& other) {
  records += other.records;
  skipped += other.skipped;
  titles += other.titles;
  without_blank += other.without_blank;
  own_repeat_rule += other.own_repeat_rule;
  for (std::size_t i = 0; i < reasons.size(); ++i) reasons[i] += other.reasons[i];
  for (std::size_t i = 0; i < forms.size(); ++i) forms[i] += other.forms[i];
  for (std::size_t i = 0; i < difficulties.size(); ++i) difficulties[i] += other.difficulties[i];
  for (const auto& [size, count] : other.sizes) sizes[size] += count;
}

std::uint64_t Tally::with(Status status) const {
  std::uint64_t count = 0;
  for (std::size_t reason = 0; reason < reasons.size(); ++reason) {
    if (Verdict{static_cast<Reason>(reason)}.status() == status) count += reasons[reason];
  }
  return count;
}

}  // namespace gridsieve
