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
    const std::string_view name = record < piece.names.size() ? piece.names[record] : "";
    if (found.count == 0) {
      if (!name.empty()) tables_[table].keep_name(line, name);
      found = {.first_line = line,
               .is_reference = piece.is_reference ? 1U : 0U,
               .last_line = line,
               .count = 1};
      piece.fates[record] = Fate::first;
    } else if (found.is_reference != 0) {
      piece.lines[record] = found.first_line;
      piece.matches[record] = tables_[table].name_at(found.first_line);
      piece.fates[record] = Fate::leak;
    } else {
      found.last_line = line;
      if (found.count != UINT32_MAX) ++found.count;
      tables_[table].rank(found, name);
      piece.fates[record] = Fate::repeat;
    }
  }
}

void Deduper::Table::rank(const ClassTable::Class& grown, std::string_view last_name) {
  auto place = std::ranges::find(largest, &grown, &Ranked::members);
  if (place == largest.end()) {
    if (largest.size() == ranked_classes && largest.back().members->count >= grown.count) return;
    if (largest.size() == ranked_classes) largest.pop_back();
    place = largest.insert(largest.end(), {&grown});
  }
  place->last_name = last_name;
  for (; place != largest.begin() && place[-1].members->count < grown.count; --place)
    std::iter_swap(place, place - 1);
}

void Deduper::Table::keep_name(std::uint64_t line, std::string_view name) {
  constexpr std::size_t longest = 100;
  name_starts.emplace_back(line, names.size());
  names += name.substr(0, longest);
}

std::string_view Deduper::Table::name_at(std::uint64_t line) const {
  const auto found = std::ranges::lower_bound(name_starts, std::pair(line, std::size_t{0}));
  if (found == name_starts.end() || found->first != line) return {};
  const std::size_t end = found + 1 == name_starts.end() ? names.size() : found[1].second;
  return std::string_view(names).substr(found->second, end - found->second);
}

std::string Deduper::place_of(std::uint64_t line) const {
  const std::lock_guard lock(inputs_mutex_);
  const auto after = std::partition_point(inputs_.begin(), inputs_.end(), [&](const Input& input) {
    return input.lines_before < line;
  });
  return fmt::format("{}:{}", for_terminal(after[-1].name), line - after[-1].lines_before);
}

std::vector<Deduper::Repeated> Deduper::most_repeated() const {
  std::vector<std::pair<const Ranked*, const Table*>> largest;
  for (const Table& table : tables_) {
    for (const Ranked& ranked : table.largest) largest.emplace_back(&ranked, &table);
  }
  // Of two as large, the one that was complete first.
  std::ranges::stable_sort(largest, {}, [](const auto& each) {
    return std::pair(-static_cast<std::int64_t>(each.first->members->count),
                     each.first->members->last_line);
  });
  largest.resize(std::min(largest.size(), ranked_classes));
  std::vector<Repeated> found;
  found.reserve(largest.size());
  for (const auto& [ranked, table] : largest) {
    const ClassTable::Class& members = *ranked->members;
    found.push_back({members.count,
                     place_of(members.first_line) + in_brackets(table->name_at(members.first_line)),
                     place_of(members.last_line) + in_brackets(ranked->last_name)});
  }
  return found;
}

}  // namespace gridsieve
