// What a reader saw besides the records. Warnings are made from this.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gridsieve {

enum class Sight : std::uint8_t {
  grid_in_label,
  grid_in_field,
  unapplied_rules,  // a field that adds rules of its own
  record_in_comment,
  list_of_marks,  // in a reply, that could not be read for want of an origin
  empty_solution,
  key_twice,
  x_as_clue,
  count  // of the above
};

struct Sighting {
  std::uint64_t line = 0;  // from 0, within the text that was read
  std::string field;
  friend bool operator==(const Sighting&, const Sighting&) = default;
};

struct Sightings {
  // Only the first of each kind is kept.
  void add(Sight sight, std::uint64_t line, std::string_view field = {}) {
    auto& first = firsts[static_cast<std::size_t>(sight)];
    if (!first || line < first->line) first = {line, std::string(field)};
  }
  [[nodiscard]] const std::optional<Sighting>& operator[](Sight sight) const {
    return firsts[static_cast<std::size_t>(sight)];
  }
  [[nodiscard]] bool has_any() const {
    return std::ranges::any_of(firsts, [](const auto& first) { return first.has_value(); });
  }

  std::array<std::optional<Sighting>, static_cast<std::size_t>(Sight::count)> firsts;
  std::uint64_t titles = 0;
  bool is_of_other_kind =
      false;  // by a record's own fields; it is noted only while advice is sought
  bool has_solution_field = false;    // in some record; only the general reader notes this
  std::uint64_t conditions_seen = 0;  // a bit for each whose field some record has
  // Comments, or a document's other keys: text that is in no record.
  bool text_between_records = false;
  // Other fields, or comments among the rows: text that is in a record's bytes, but not in what is
  // parsed from them. Only the general reader notes this.
  bool text_within_records = false;
};

}  // namespace gridsieve
