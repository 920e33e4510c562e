#include "dedupe/deduper.hpp"

#include <fmt/format.h>

#include "io/escape.hpp"

namespace gridsieve {

void Deduper::start_input(const std::string& name, bool is_reference) {
  inputs_.push_back({name, last_line_});
  in_reference_ = is_reference;
}

Deduper::Fate Deduper::add(std::span<const ClassTable::Key> keys, std::size_t index,
                           std::uint64_t line) {
  constexpr std::size_t ahead = 12;
  if (index + ahead < keys.size()) table_.prefetch(keys[index + ahead]);
  if (keys[index].form.empty()) return Fate::not_compared;
  last_line_ = inputs_.back().lines_before + line;
  ClassTable::Class& found = table_.find_or_add(keys[index]);
  if (found.count == 0) {
    found = {last_line_, in_reference_ ? 1U : 0U, last_line_, 1};
    return Fate::first;
  }
  if (found.is_reference != 0) {
    leak_source_ = found.first_line;
    return Fate::leak;
  }
  found.last_line = last_line_;
  if (found.count != UINT32_MAX) ++found.count;
  rank(found);
  return Fate::repeat;
}

void Deduper::rank(const ClassTable::Class& grown) {
  constexpr std::size_t ranked = 5;
  auto place = std::find(largest_.begin(), largest_.end(), &grown);
  if (place == largest_.end()) {
    if (largest_.size() == ranked && largest_.back()->count >= grown.count) return;
    if (largest_.size() == ranked) largest_.pop_back();
    place = largest_.insert(largest_.end(), &grown);
  }
  for (; place != largest_.begin() && place[-1]->count < grown.count; --place)
    std::iter_swap(place, place - 1);
}

std::string Deduper::place_of(std::uint64_t line) const {
  const auto after = std::partition_point(inputs_.begin(), inputs_.end(), [&](const Input& input) {
    return input.lines_before < line;
  });
  return fmt::format("{}:{}", for_terminal(after[-1].name), line - after[-1].lines_before);
}

std::vector<Deduper::Repeated> Deduper::most_repeated() const {
  std::vector<Repeated> found;
  found.reserve(largest_.size());
  for (const ClassTable::Class* each : largest_)
    found.push_back({each->count, place_of(each->first_line), place_of(each->last_line)});
  return found;
}

}  // namespace gridsieve
