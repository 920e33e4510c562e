#include "dedupe/deduper.hpp"

#include <fmt/format.h>
#include "io/escape.hpp"

namespace gridsieve {
namespace {

constexpr std::size_t ranked_classes = 5;

}  // namespace

Deduper::Deduper() {
  while (tables_.size() < table_count) tables_.emplace_back(*arena_);
}

void Deduper::start_input(const std::string& name) {
  const std::lock_guard lock(inputs_mutex_);
  inputs_.push_back({name, last_line_});
}

void Deduper::place(Piece& piece) {
  piece.lines_before = inputs_.back().lines_before;
  if (!piece.lines.empty()) last_line_ = piece.lines_before + piece.lines.back();
}

void Deduper::compare(std::size_t table, Piece& piece) {
  constexpr std::size_t ahead = 12;
  ClassTable& classes = tables_[table].classes;
  const std::span<const Keys::Numbered> keys = piece.keys.for_table(table);
  for (std::size_t i = 0; i < std::min(ahead, keys.size()); ++i) classes.prefetch(keys[i].key);
  for (std::size_t i = 0; i < keys.size(); ++i) {
    if (i + ahead < keys.size()) classes.prefetch(keys[i + ahead].key);
    const auto& [key, record] = keys[i];
    const std::uint64_t line = piece.lines_before + piece.lines[record];
    ClassTable::Class& found = classes.find_or_add(key);
    if (found.count == 0) {
      found = {.first_line = line,
               .is_reference = piece.is_reference ? 1U : 0U,
               .last_line = line,
               .count = 1};
      piece.fates[record] = Fate::first;
    } else if (found.is_reference != 0) {
      piece.lines[record] = found.first_line;
      piece.fates[record] = Fate::leak;
    } else {
      found.last_line = line;
      if (found.count != UINT32_MAX) ++found.count;
      tables_[table].rank(found);
      piece.fates[record] = Fate::repeat;
    }
  }
}

void Deduper::Table::rank(const ClassTable::Class& grown) {
  auto place = std::find(largest.begin(), largest.end(), &grown);
  if (place == largest.end()) {
    if (largest.size() == ranked_classes && largest.back()->count >= grown.count) return;
    if (largest.size() == ranked_classes) largest.pop_back();
    place = largest.insert(largest.end(), &grown);
  }
  for (; place != largest.begin() && place[-1]->count < grown.count; --place)
    std::iter_swap(place, place - 1);
}

std::string Deduper::place_of(std::uint64_t line) const {
  const std::lock_guard lock(inputs_mutex_);
  const auto after = std::partition_point(inputs_.begin(), inputs_.end(), [&](const Input& input) {
    return input.lines_before < line;
  });
  return fmt::format("{}:{}", for_terminal(after[-1].name), line - after[-1].lines_before);
}

std::vector<Deduper::Repeated> Deduper::most_repeated() const {
  std::vector<const ClassTable::Class*> largest;
  for (const Table& table : tables_)
    largest.insert(largest.end(), table.largest.begin(), table.largest.end());
  // Of two as large, the one that was complete first.
  std::stable_sort(largest.begin(), largest.end(), [](const auto* a, const auto* b) {
    return a->count != b->count ? a->count > b->count : a->last_line < b->last_line;
  });
  largest.resize(std::min(largest.size(), ranked_classes));
  std::vector<Repeated> found;
  found.reserve(largest.size());
  for (const ClassTable::Class* each : largest)
    found.push_back({each->count, place_of(each->first_line), place_of(each->last_line)});
  return found;
}

}  // namespace gridsieve
