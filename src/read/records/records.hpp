// The records of one chunk of input: where each is, and the batch that holds its cells.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include <functional>
#include "read/records/batch.hpp"
#include "read/records/item.hpp"
#include "read/records/sightings.hpp"

namespace gridsieve {

// Where a record is, or several that lie at even distances. Offsets and lines count from 0, at the
// start of the chunk's text.
struct Location {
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
  bool is_of_size = false;   // it has a side past the limit, and no other fault was met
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

// The value of one of a record's other fields.
struct KeptValue {
  std::string text;  // empty for null
  bool is_json = false;
  bool exists = false;
};

class Record;

class Records {
 public:
  void reset(std::string_view text);

  // Starts an empty list of the same text, with what is known of it.
  void start_like(const Records& other);

  void add(const Location& location, const ParsedRecord& parsed);
  void add_malformed(const Location& location, const Problem& problem, Id id = {});

  // It keeps its number, but only `for_each_in` comes to it. `text` is for whoever reads it later.
  void add_skipped(const Location& location, std::string_view text = {}, Id id = {});
  // Adds one of another list of the same text with other cells, or with a problem. Without either,
  // it must be skipped or malformed.
  void add_again(const Record& record, const ParsedRecord* parsed = nullptr);
  void add_again(const Record& record, const Problem& problem);

  // Makes those malformed for which `fault_of` has words, and says whether there were any. Then the
  // batches must be judged anew.
  bool refuse(const std::function<std::string(const Record& record)>& fault_of);

  // Lets the text run on, for a record behind those that were parsed.
  void extend_text(std::size_t bytes) { text_ = {text_.data(), text_.size() + bytes}; }

  // For parsers that write rows straight into a batch and then `commit` them.
  Batch& batch_for(const Shape& shape);
  void commit(const Location& location, Batch& batch, Id id = {});

  // For a kernel that writes items itself, of one record each. It raises the batches' counts too.
  std::span<Item> room_for_items();
  void commit_items(std::size_t count, std::size_t skipped) {
    skipped_count_ += skipped;
    item_count_ += count;
    count_ += count;
  }
  // It copies text that is not the chunk's.
  TextSpan keep(std::string_view text, bool is_json = false);
  [[nodiscard]] Id id_at(TextSpan id) const {
    return {view(id), (id.length_and_flags & TextSpan::is_json) != 0};
  }
  // Takes back the last of those items.
  void drop_last_item();

  // Notes something in the line that is being read.
  void sight(Sight what, std::string_view field = {}) { sightings.add(what, line_count, field); }

  [[nodiscard]] std::span<Batch> batches() { return {batches_.data(), batch_count_}; }
  [[nodiscard]] std::span<const Batch> batches() const { return {batches_.data(), batch_count_}; }
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] std::size_t count() const { return count_; }
  [[nodiscard]] std::size_t malformed_count() const { return malformed_count_; }
  [[nodiscard]] std::size_t skipped_count() const { return skipped_count_; }
  // The memory that the list of records takes, without their cells.
  [[nodiscard]] std::size_t list_bytes() const;

  // Calls `use(Record)` for each record of the shard, in order.
  template <class Use>
  void for_each(Use use) const;
  // Calls `use(first, count)` for records of the shard that follow each other in one batch, at even
  // distances. They have one id.
  template <class Use>
  void for_each_stretch(Use use) const;
  // As `for_each`, for any shard, and with the skipped records.
  template <class Use>
  void for_each_in(Shard part, Use use) const;

  std::uint32_t line_count = 0;
  std::size_t fast_count = 0;  // how many of the records the fast path took
  std::string fields;          // where a format with fields found the grids, for the summary
  Sightings sightings;
  std::map<std::uint32_t, std::vector<KeptValue>> kept_values;  // by line

  // Set when the chunk is numbered.
  std::uint64_t lines_before = 0;    // in its input
  std::uint64_t records_before = 0;  // in the run
  Shard shard;
  std::span<const std::string> keys;  // by line, where the input is a JSON object of records

 private:
  friend class Record;

  // What few items need. The others share the first of these.
  struct Detail {
    std::uint32_t count = 1;
    std::uint32_t stride = 0;
    std::uint32_t line_stride = 0;
    std::uint32_t blamed = 0;  // the byte of a malformed record that is at fault, from 1
    TextSpan words{};          // the message of a malformed record, or a faulty solution
    bool is_of_size = false;
  };

  [[nodiscard]] Location location_of(const Record& record) const;
  void add_item(const Location& location, std::uint32_t batch, std::size_t first,
                std::uint32_t detail, Id id);
  std::uint32_t keep(const Detail& detail);
  [[nodiscard]] std::string_view view(TextSpan text) const {
    const bool is_copy = (text.length_and_flags & TextSpan::is_copy) != 0;
    return {(is_copy ? copies_.data() : text_.data()) + text.begin,
            text.length_and_flags % TextSpan::is_copy};
  }

  std::string_view text_;
  Buffer items_;
  std::size_t item_count_ = 0;
  std::size_t item_room_ = 0;
  std::vector<Detail> details_{1};
  std::string copies_;
  // The details of recent problems. In a file that is not ours, each line has one of a few.
  std::map<std::tuple<std::uint32_t, bool, std::string>, std::uint32_t> problems_;
  std::vector<Batch> batches_;  // those past batch_count_ only keep their memory
  std::size_t batch_count_ = 0;
  std::array<std::uint32_t, 256> recent_batches_{};  // by a hash of their shapes
  std::size_t count_ = 0;
  std::size_t malformed_count_ = 0;
  std::size_t skipped_count_ = 0;
};

// A view of one record.
class Record {
 public:
  // A later one of its stretch.
  [[nodiscard]] Record after(std::uint32_t steps) const {
    return {*records_, *item_, step_ + steps, number_ + steps};
  }

  [[nodiscard]] std::uint64_t number() const { return number_; }
  [[nodiscard]] std::uint64_t line() const { return records_->lines_before + 1 + line_in_chunk(); }
  [[nodiscard]] std::uint32_t line_in_chunk() const {
    return item_->line + step_ * detail().line_stride;
  }
  [[nodiscard]] std::string_view bytes() const {
    return {records_->text_.data() + item_->begin + std::size_t{step_} * detail().stride,
            item_->length};
  }
  [[nodiscard]] Id id() const { return records_->id_at(item_->id); }

  // Its identifier, or else its key.
  [[nodiscard]] Id name() const {
    return id().text.empty() && line() <= records_->keys.size() ? Id{records_->keys[line() - 1]}
                                                                : id();
  }

  // One for each of the `kept_fields`, or none if it has no fields.
  [[nodiscard]] std::span<const KeptValue> kept_values() const {
    const auto found = records_->kept_values.find(line_in_chunk());
    return found != records_->kept_values.end() ? found->second : std::span<const KeptValue>();
  }

  [[nodiscard]] bool skipped() const { return item_->batch == Item::skipped; }
  // Of a skipped record, or of a faulty solution.
  [[nodiscard]] std::string_view kept_text() const { return records_->view(detail().words); }
  [[nodiscard]] bool malformed() const { return item_->batch == Item::malformed; }
  [[nodiscard]] std::string problem() const;
  [[nodiscard]] bool is_too_large() const { return detail().is_of_size; }

  // Once the batches are judged.
  [[nodiscard]] Verdict verdict() const {
    return malformed() ? Verdict{Reason::malformed} : batch().verdicts[index()];
  }

  [[nodiscard]] std::optional<Grade> grade() const {
    return malformed() || batch().grades.empty() ? std::nullopt : batch().grades[index()];
  }

  // The rest is for records that are not malformed.
  [[nodiscard]] std::size_t batch_number() const { return item_->batch; }
  [[nodiscard]] const Batch& batch() const { return records_->batches_[item_->batch]; }
  [[nodiscard]] std::size_t index() const { return item_->first + step_; }
  void load(ParsedRecord& parsed) const {
    batch().load(index(), parsed);
    parsed.faulty_solution = kept_text();
    parsed.id = id();
  }
  [[nodiscard]] ParsedRecord parsed() const {
    ParsedRecord fresh;
    load(fresh);
    return fresh;
  }

 private:
  friend class Records;
  Record(const Records& records, const Item& item, std::uint32_t step, std::uint64_t number)
      : records_(&records), item_(&item), step_(step), number_(number) {}
  [[nodiscard]] const Records::Detail& detail() const { return records_->details_[item_->detail]; }

  const Records* records_;
  const Item* item_;
  std::uint32_t step_;
  std::uint64_t number_;
};

template <class Use>
void Records::for_each(Use use) const {
  for_each_in(shard, [&](const Record& record) {
    if (!record.skipped()) use(record);
  });
}

template <class Use>
void Records::for_each_stretch(Use use) const {
  if (shard.count > 1 || !keys.empty())
    return for_each([&](const Record& record) { use(record, 1U); });
  std::uint64_t earlier = records_before;
  for (const Item& item : std::span(items_.as<Item>(), item_count_)) {
    const std::uint32_t length = details_[item.detail].count;
    if (item.batch != Item::skipped) use(Record(*this, item, 0, earlier + 1), length);
    earlier += length;
  }
}

template <class Use>
void Records::for_each_in(Shard part, Use use) const {
  // No item holds 2^32 records, so a longer step skips no more, and it could overflow.
  const std::uint64_t stride = std::min<std::uint64_t>(part.count, UINT32_MAX);
  std::uint64_t earlier = records_before;
  for (const Item& item : std::span(items_.as<Item>(), item_count_)) {
    const std::uint32_t length = details_[item.detail].count;
    for (std::uint64_t step = part.skip_after(earlier); step < length; step += stride) {
      use(Record(*this, item, static_cast<std::uint32_t>(step), earlier + step + 1));
    }
    earlier += length;
  }
}

}  // namespace gridsieve
