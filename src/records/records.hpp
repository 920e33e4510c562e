// The records of one piece of input: where each is, and the batch that holds its cells.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "records/batch.hpp"

namespace gridsieve {

// Records that lie at even distances in the text. Offsets and lines count from the piece's start.
struct Extent {
  std::uint32_t begin = 0;
  std::uint32_t length = 0;  // of each record, with its line end
  std::uint32_t line = 0;
  std::uint32_t count = 1;
  std::uint32_t stride = 0;
  std::uint32_t line_stride = 0;
};

// Why a record is malformed.
struct Problem {
  std::string message;
  const char* at = nullptr;  // the byte to blame, if it is in the record's text
};

// An extent whose records lie side by side in one batch, or one malformed record.
struct Stretch {
  struct Note {
    std::uint32_t begin = 0;
    std::uint32_t length = 0;
  };
  static constexpr std::uint32_t no_batch = ~std::uint32_t{0};

  Extent extent;
  std::uint32_t batch = no_batch;
  std::uint32_t first = 0;  // in the batch
  Note id;
  Note detail;  // the message of a malformed record, or the text of a faulty solution
  bool id_is_json = false;
  std::uint32_t blamed = 0;  // the byte of a malformed record that is at fault, from 1
};

// Takes every record whose number less one is `index` modulo `count`.
struct Shard {
  std::uint64_t index = 0;
  std::uint64_t count = 1;

  // How many records to skip from the one after `earlier` others.
  [[nodiscard]] std::uint64_t skip_after(std::uint64_t earlier) const {
    if (count == 1) return 0;
    const std::uint64_t place = earlier % count;
    return index >= place ? index - place : count - place + index;
  }
};

class Record;

class Records {
 public:
  void reset(std::string_view text);

  void add(const Extent& extent, const Entry& entry);
  void add_malformed(const Extent& extent, const Problem& problem, Id id = {});

  // Lets the text run on, for a record behind those that were parsed.
  void extend_text(std::size_t bytes) { text_ = {text_.data(), text_.size() + bytes}; }

  // For parsers that write rows straight into a batch and then `commit` them.
  Batch& batch_for(const Shape& shape);
  void commit(const Extent& extent, Batch& batch, Id id = {});

  // For a line whose labels seem to hold a further record. The first is kept, counted from 1.
  void suspect_this_line() { suspect_line_ = suspect_line_.value_or(line_count + 1); }
  [[nodiscard]] std::optional<std::uint32_t> suspect_line() const { return suspect_line_; }

  [[nodiscard]] std::span<Batch> batches() { return {batches_.data(), batch_count_}; }
  [[nodiscard]] std::span<const Batch> batches() const { return {batches_.data(), batch_count_}; }
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] std::size_t count() const { return count_; }
  [[nodiscard]] std::size_t malformed_count() const { return malformed_count_; }

  // Calls `use(Record)` for each record of the shard, in order.
  template <class Use>
  void for_each(Use use) const;

  std::uint32_t line_count = 0;
  std::string fields;  // where a format with fields found the grids, for the summary

  // Set when the piece is numbered.
  std::uint64_t lines_before = 0;    // in its file
  std::uint64_t records_before = 0;  // in the run
  Shard shard;

 private:
  friend class Record;
  Stretch::Note keep(std::string_view note);

  std::string_view text_;
  std::vector<Stretch> stretches_;
  std::vector<Batch> batches_;  // those past batch_count_ only keep their memory
  std::size_t batch_count_ = 0;
  std::size_t last_batch_ = 0;
  std::string notes_;
  std::size_t count_ = 0;
  std::size_t malformed_count_ = 0;
  std::optional<std::uint32_t> suspect_line_;
};

// A view of one record.
class Record {
 public:
  Record(const Records& records, const Stretch& stretch, std::uint32_t step, std::uint64_t number)
      : records_(&records), stretch_(&stretch), step_(step), number_(number) {}

  [[nodiscard]] std::uint64_t number() const { return number_; }
  [[nodiscard]] std::uint64_t line() const {
    return records_->lines_before + 1 + extent().line + std::uint64_t{step_} * extent().line_stride;
  }
  [[nodiscard]] std::string_view bytes() const {
    return {records_->text_.data() + extent().begin + std::size_t{step_} * extent().stride,
            extent().length};
  }
  [[nodiscard]] Id id() const { return {note(stretch_->id), stretch_->id_is_json}; }

  [[nodiscard]] bool malformed() const { return stretch_->batch == Stretch::no_batch; }
  [[nodiscard]] std::string problem() const;

  // Once the batches are judged.
  [[nodiscard]] Verdict verdict() const {
    return malformed() ? Verdict{Reason::malformed} : batch().verdicts[index()];
  }

  // The rest is for records that are not malformed.
  [[nodiscard]] std::size_t batch_number() const { return stretch_->batch; }
  [[nodiscard]] const Batch& batch() const { return records_->batches_[stretch_->batch]; }
  [[nodiscard]] std::size_t index() const { return stretch_->first + step_; }
  void load(Entry& entry) const {
    batch().load(index(), entry);
    entry.faulty_solution = note(stretch_->detail);
    entry.id = id();
  }

 private:
  [[nodiscard]] const Extent& extent() const { return stretch_->extent; }
  [[nodiscard]] std::string_view note(Stretch::Note where) const {
    return {records_->notes_.data() + where.begin, where.length};
  }

  const Records* records_;
  const Stretch* stretch_;
  std::uint32_t step_;
  std::uint64_t number_;
};

template <class Use>
void Records::for_each(Use use) const {
  // A step longer than any stretch does as well as the shard count, and cannot overflow.
  const std::uint64_t stride = std::min<std::uint64_t>(shard.count, Stretch::no_batch);
  std::uint64_t earlier = records_before;
  for (const Stretch& stretch : stretches_) {
    const std::uint32_t length = stretch.extent.count;
    for (std::uint64_t step = shard.skip_after(earlier); step < length; step += stride) {
      use(Record(*this, stretch, static_cast<std::uint32_t>(step), earlier + step + 1));
    }
    earlier += length;
  }
}

}  // namespace gridsieve
