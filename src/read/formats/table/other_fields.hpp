// The fields that are not judged. They are searched for what the user may have meant to be.
#pragma once

#include "core/board/kept_list.hpp"
#include "read/formats/table/signs.hpp"
#include "read/records/sightings.hpp"

namespace gridsieve {

// Fields that add rules which are not applied here.
inline constexpr std::array<std::string_view, 2> rule_names{"signs", "constraints"};

bool is_rule_name(std::string_view name);

// If so, signs that are not applied get a warning. Otherwise their record is malformed.
inline bool has_chosen_rules(const ReadOptions& options) {
  return options.kind->has_signs() ? !options.path_of("signs").empty() : options.kind_given;
}

// The options that would apply the signs at that path, marked for a message. Empty if none would.
std::string options_for_signs(std::string_view path, Kind kind, std::span<const Kind> kinds);

// False if a text that starts so is surely no list of signs.
inline bool might_be_list_of_signs(std::string_view start) {
  return start.size() > 1 && contains("[(", start[0]) &&
         (contains("[({\"'", start[1]) || is_space(start[1]));
}

// Both the general reader and the fast path ask this what a field deserves.
class FieldSearch {
 public:
  explicit FieldSearch(ValueReader& values) : values_(values) {}

  // Whoever names the solution or its file has chosen among the grids. Where nothing is judged, one
  // warning is enough.
  [[nodiscard]] bool seeks_grids(const Sightings& sightings) const {
    const ReadOptions& options = values_.options();
    return options.solution_field.empty() && options.join_fields.empty() &&
           (options.is_judged || !sightings[Sight::grid_in_field]);
  }

  // Signs are rules of their own in a kind with two colours, and again one warning is enough.
  [[nodiscard]] bool seeks_signs(const Sightings& sightings) const {
    return values_.options().kind->has_open_blanks() && !sightings[Sight::unapplied_rules];
  }

  // What is at these paths has been read as a part of the puzzle.
  void spare(std::string_view name) { spared_.add() = name; }
  const std::string& spare(std::string_view holder, std::string_view name) {
    return spared_.add().assign(holder).append(".").append(name);
  }
  void spare_nothing() { spared_.clear(); }

  // Adds what it finds in a field of the record at this line. Returns the field's grid, if it is
  // one of the record's size and was read.
  const Board* look_at(const Field& field, const ParsedRecord& record, std::uint64_t line,
                       Sightings& sightings);

  // Why the record that was looked at is malformed, or nothing. It is forgotten.
  std::string take_doubt() { return std::exchange(doubt_, {}); }

 private:
  void note_rules(bool are_signs);
  void note_grid();
  bool has_rules(const Value& value);
  // It is read into `grid_`.
  bool is_grid_of_its_size(const Value& value);
  [[nodiscard]] bool may_be_meant(const Value& value) const;
  // `path_` leads to the value.
  const Board* look_within(std::string_view name, const Value& given, int depth);

  ValueReader& values_;
  const ParsedRecord* record_ = nullptr;
  std::uint64_t line_ = 0;
  Sightings* sightings_ = nullptr;
  std::string path_;
  std::string doubt_;
  KeptList<std::string> spared_;
  Board grid_;
  SignReader signs_;
};

}  // namespace gridsieve
