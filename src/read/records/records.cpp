#include "read/records/records.hpp"

#include <fmt/format.h>

#include <functional>

namespace gridsieve {
namespace {

bool is_within(const char* byte, std::string_view text) {
  const std::less<> before;
  return !before(byte, text.data()) && before(byte, text.data() + text.size());
}

}  // namespace

void Records::reset(std::string_view text) {
  text_ = text;
  item_count_ = 0;
  details_.resize(1);
  copies_.clear();
  problems_.clear();
  fields.clear();
  sightings = {};
  kept_values.clear();
  batch_count_ = count_ = malformed_count_ = skipped_count_ = 0;
  line_count = 0;
  fast_count = 0;
}

void Records::start_like(const Records& other) {
  reset(other.text_);
  line_count = other.line_count;
  fields = other.fields;
  sightings = other.sightings;
  kept_values = other.kept_values;
  lines_before = other.lines_before;
  records_before = other.records_before;
  shard = other.shard;
  keys = other.keys;
}

std::size_t Records::list_bytes() const {
  return item_count_ * sizeof(Item) + details_.size() * sizeof(Detail) + copies_.size();
}

TextSpan Records::keep(std::string_view text, bool is_json) {
  if (text.empty()) return {};
  const bool is_copy = !is_within(text.data(), text_);
  const std::size_t begin = is_copy ? copies_.size() : text.data() - text_.data();
  if (is_copy) copies_ += text;
  return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(text.size()) |
                                                 (is_copy ? TextSpan::is_copy : 0) |
                                                 (is_json ? TextSpan::is_json : 0)};
}

std::uint32_t Records::keep(const Detail& detail) {
  details_.push_back(detail);
  return static_cast<std::uint32_t>(details_.size() - 1);
}

Batch& Records::batch_for(const Shape& shape) {
  const auto [rows, columns] = shape.size;
  std::uint32_t& found =
      recent_batches_[(4 * (rows + 8 * columns) + static_cast<unsigned>(shape.form)) %
                      recent_batches_.size()];
  if (found < batch_count_ && batches_[found].shape == shape) return batches_[found];
  for (found = 0; found < batch_count_; ++found) {
    if (batches_[found].shape == shape) return batches_[found];
  }
  if (batch_count_++ == batches_.size()) batches_.emplace_back();
  batches_[found].reset(shape);
  batches_[found].number = found;
  return batches_[found];
}

std::span<Item> Records::room_for_items() {
  constexpr std::size_t fewest = 16;
  if (item_count_ >= item_room_) {
    item_room_ = std::max(2 * item_count_, fewest);
    items_.reserve(item_room_ * sizeof(Item), item_count_ * sizeof(Item));
  }
  return {items_.as<Item>() + item_count_, item_room_ - item_count_};
}

void Records::add_item(const Location& location, std::uint32_t batch, std::size_t first,
                       std::uint32_t detail, Id id) {
  room_for_items()[0] = {location.begin,
                         location.length,
                         location.line,
                         batch,
                         static_cast<std::uint32_t>(first),
                         detail,
                         keep(id.text, id.is_json)};
  ++item_count_;
  count_ += details_[detail].count;
}

void Records::drop_last_item() {
  batches_[items_.as<Item>()[--item_count_].batch].drop_last();
  --count_;
}

void Records::commit(const Location& location, Batch& batch, Id id) {
  const std::uint32_t detail = location.count == 1 ? 0
                                                   : keep({.count = location.count,
                                                           .stride = location.stride,
                                                           .line_stride = location.line_stride});
  add_item(location, batch.number, batch.count, detail, id);
  batch.count += location.count;
}

[[gnu::flatten]] void Records::add(const Location& location, const ParsedRecord& parsed) {
  Batch& batch = batch_for(parsed.shape);
  batch.write_next(parsed);
  commit(location, batch, parsed.id);
  if (parsed.shape.solution_fault != Reason::none)
    items_.as<Item>()[item_count_ - 1].detail = keep(Detail{.words = keep(parsed.faulty_solution)});
}

void Records::add_malformed(const Location& location, const Problem& problem, Id id) {
  constexpr std::size_t most_problems = 256;
  const std::string_view bytes(text_.data() + location.begin, location.length);
  const auto blamed =
      static_cast<std::uint32_t>(is_within(problem.at, bytes) ? problem.at - bytes.data() + 1 : 0);
  if (problems_.size() == most_problems) problems_.clear();
  std::uint32_t& detail = problems_[{blamed, problem.is_of_size, problem.message}];
  if (detail == 0)
    detail = keep(
        Detail{.blamed = blamed, .words = keep(problem.message), .is_of_size = problem.is_of_size});
  add_item(location, Item::malformed, 0, detail, id);
  ++malformed_count_;
}

void Records::add_skipped(const Location& location, std::string_view text, Id id) {
  add_item(location, Item::skipped, 0, text.empty() ? 0 : keep(Detail{.words = keep(text)}), id);
  ++skipped_count_;
}

Location Records::location_of(const Record& record) const {
  return {static_cast<std::uint32_t>(record.bytes().data() - text_.data()),
          static_cast<std::uint32_t>(record.bytes().size()), record.line_in_chunk()};
}

void Records::add_again(const Record& record, const Problem& problem) {
  add_malformed(location_of(record), problem, record.id());
}

void Records::add_again(const Record& record, const ParsedRecord* parsed) {
  if (parsed != nullptr) return add(location_of(record), *parsed);
  if (record.skipped()) return add_skipped(location_of(record));
  const std::uint32_t blamed = record.detail().blamed;
  add_again(record,
            Problem{std::string(record.kept_text()),
                    blamed > 0 ? &record.bytes()[blamed - 1] : nullptr, record.is_too_large()});
}

bool Records::refuse(const std::function<std::string(const Record& record)>& fault_of) {
  std::map<std::uint64_t, std::string> faults;
  for_each_in(Shard{}, [&](const Record& record) {
    if (record.skipped() || record.malformed()) return;
    if (std::string fault = fault_of(record); !fault.empty())
      faults[record.number()] = std::move(fault);
  });
  if (faults.empty()) return false;
  Records kept;
  kept.start_like(*this);
  ParsedRecord parsed;
  for_each_in(Shard{}, [&](const Record& record) {
    if (record.skipped() || record.malformed()) return kept.add_again(record);
    if (const auto fault = faults.find(record.number()); fault != faults.end())
      return kept.add_again(record, Problem{fault->second});
    record.load(parsed);
    kept.add_again(record, &parsed);
  });
  *this = std::move(kept);
  return true;
}

std::string Record::problem() const {
  const std::string_view message = records_->view(detail().words);
  if (detail().blamed == 0) return std::string(message);
  const std::string_view above = bytes().substr(0, detail().blamed - 1);
  const auto lines = static_cast<std::uint64_t>(std::ranges::count(above, '\n'));
  const std::size_t character = above.size() - (above.rfind('\n') + 1) + 1;
  if (lines == 0) return fmt::format("character {}: {}", character, message);
  return fmt::format("line {}, character {}: {}", line() + lines, character, message);
}

}  // namespace gridsieve
