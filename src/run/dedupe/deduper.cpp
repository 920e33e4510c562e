#include "run/dedupe/deduper.hpp"

#include <fmt/ranges.h>
#include "system/io/escape.hpp"
#include "system/io/text.hpp"
#include "system/io/wording.hpp"

namespace gridsieve {

std::string Deduper::Repeated::in_words() const {
  return fmt::format("{} times: first {}, {}{}{}last {}", with_commas(count), places.front(),
                     places.size() > 2 ? "then " : "",
                     fmt::join(places.begin() + 1, places.end() - 1, ", "),
                     places.size() > 2 ? ", " : "", places.back());
}

Deduper::Deduper(std::size_t ranked) : ranked_(ranked) {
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
    const auto& [key, record, is_compared, is_solution] = keys[i];
    ClassTable::Class& found = classes.find_or_add(key);
    if (is_solution && found.is_solution == 0) {
      found.is_solution = 1;
      piece.has_new_solution[record] = 1;
    }
    if (!is_compared) continue;
    const std::uint64_t line = piece.lines_before + piece.lines[record];
    const std::string_view name = record < piece.names.size() ? piece.names[record] : "";
    if (found.count == 0) {
      if (!name.empty()) tables_[table].keep_name(line, name);
      found = {.first_line = line,
               .is_reference = piece.is_reference ? 1U : 0U,
               .last_line = line,
               .is_solution = found.is_solution,
               .count = 1};
      piece.fates[record] = Fate::first;
    } else if (found.is_reference != 0) {
      piece.lines[record] = found.first_line;
      piece.matches[record] = tables_[table].name_at(found.first_line);
      piece.fates[record] = Fate::leak;
    } else {
      found.last_line = line;
      if (found.count != UINT32_MAX) ++found.count;
      if (ranked_ == all_groups) {
        tables_[table].repeats.emplace_back(std::uint64_t{found.first_line}, line);
        if (!name.empty()) tables_[table].keep_name(line, name);
      } else {
        tables_[table].rank(found, name, ranked_);
      }
      piece.fates[record] = Fate::repeat;
    }
  }
}

void Deduper::Table::rank(const ClassTable::Class& grown, std::string_view last_name,
                          std::size_t most) {
  auto place = std::ranges::find(largest, &grown, &Ranked::members);
  if (place == largest.end()) {
    if (largest.size() == most && largest.back().members->count >= grown.count) return;
    if (largest.size() == most) largest.pop_back();
    place = largest.insert(largest.end(), {&grown});
  }
  place->last_name = last_name;
  for (; place != largest.begin() && place[-1].members->count < grown.count; --place)
    std::iter_swap(place, place - 1);
}

void Deduper::Table::keep_name(std::uint64_t line, std::string_view name) {
  constexpr std::size_t longest = 100;
  name_starts.emplace_back(line, names.size());
  names += shortened(name, longest);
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

std::vector<Deduper::Repeated> Deduper::every_group() const {
  std::map<std::uint64_t, Repeated> by_first_line;
  for (const Table& table : tables_) {
    for (const auto& [first, line] : table.repeats) {
      Repeated& group = by_first_line[first];
      if (group.places.empty())
        group.places.push_back(place_of(first) + in_brackets(table.name_at(first)));
      group.places.push_back(place_of(line) + in_brackets(table.name_at(line)));
      group.count = group.places.size();
    }
  }
  std::vector<Repeated> groups;
  groups.reserve(by_first_line.size());
  for (auto& [first, group] : by_first_line) groups.push_back(std::move(group));
  std::ranges::stable_sort(groups, std::greater(), &Repeated::count);
  return groups;
}

std::vector<Deduper::Repeated> Deduper::most_repeated() const {
  if (ranked_ == all_groups) return every_group();
  std::vector<std::pair<const Ranked*, const Table*>> largest;
  for (const Table& table : tables_) {
    for (const Ranked& ranked : table.largest) largest.emplace_back(&ranked, &table);
  }
  // Of two as large, the one that was complete first.
  std::ranges::stable_sort(largest, {}, [](const auto& each) {
    return std::pair(-static_cast<std::int64_t>(each.first->members->count),
                     each.first->members->last_line);
  });
  largest.resize(std::min(largest.size(), ranked_));
  std::vector<Repeated> found;
  found.reserve(largest.size());
  for (const auto& [ranked, table] : largest) {
    const ClassTable::Class& members = *ranked->members;
    found.push_back(
        {members.count,
         {place_of(members.first_line) + in_brackets(table->name_at(members.first_line)),
          place_of(members.last_line) + in_brackets(ranked->last_name)}});
  }
  return found;
}

}  // namespace gridsieve
