#include "records/records.hpp"

#include <fmt/format.h>

#include <functional>

namespace gridsieve {

void Records::reset(std::string_view text) {
  text_ = text;
  stretches_.clear();
  notes_.clear();
  fields.clear();
  batch_count_ = last_batch_ = count_ = malformed_count_ = 0;
  line_count = 0;
  suspect_line_.reset();
}

Stretch::Note Records::keep(std::string_view note) {
  if (note.empty()) return {};
  const auto begin = static_cast<std::uint32_t>(notes_.size());
  notes_ += note;
  return {begin, static_cast<std::uint32_t>(note.size())};
}

Batch& Records::batch_for(const Shape& shape) {
  if (last_batch_ < batch_count_ && batches_[last_batch_].shape == shape)
    return batches_[last_batch_];
  for (last_batch_ = 0; last_batch_ < batch_count_; ++last_batch_) {
    if (batches_[last_batch_].shape == shape) return batches_[last_batch_];
  }
  if (batch_count_++ == batches_.size()) batches_.emplace_back();
  batches_[last_batch_].reset(shape);
  return batches_[last_batch_];
}

void Records::commit(const Extent& extent, Batch& batch, Id id) {
  stretches_.push_back({extent,
                        static_cast<std::uint32_t>(&batch - batches_.data()),
                        static_cast<std::uint32_t>(batch.count),
                        keep(id.text),
                        {},
                        id.is_json});
  batch.count += extent.count;
  count_ += extent.count;
}

void Records::add(const Extent& extent, const Entry& entry) {
  Batch& batch = batch_for(entry.shape);
  batch.write_next(entry);
  commit(extent, batch, entry.id);
  if (entry.shape.solution_fault != Reason::none)
    stretches_.back().detail = keep(entry.faulty_solution);
}

void Records::add_malformed(const Extent& extent, const Problem& problem, Id id) {
  Stretch stretch{.extent = extent, .id = keep(id.text), .id_is_json = id.is_json};
  stretch.detail = keep(problem.message);
  const char* begin = text_.data() + extent.begin;
  const std::less<> before;
  if (problem.at != nullptr && !before(problem.at, begin) &&
      before(problem.at, begin + extent.length)) {
    stretch.blamed = static_cast<std::uint32_t>(problem.at - begin) + 1;
  }
  stretches_.push_back(stretch);
  count_ += extent.count;
  malformed_count_ += extent.count;
}

std::string Record::problem() const {
  const std::string_view message = note(stretch_->detail);
  if (stretch_->blamed == 0) return std::string(message);
  const std::string_view above = bytes().substr(0, stretch_->blamed - 1);
  const auto lines = static_cast<std::uint64_t>(std::count(above.begin(), above.end(), '\n'));
  const std::size_t character = above.size() - (above.rfind('\n') + 1) + 1;
  if (lines == 0) return fmt::format("character {}: {}", character, message);
  return fmt::format("line {}, character {}: {}", line() + lines, character, message);
}

}  // namespace gridsieve
