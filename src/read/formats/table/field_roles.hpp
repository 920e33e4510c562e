#pragma once

#include <set>
#include "read/formats/fast/key_names.hpp"
#include "read/formats/fast/outline.hpp"
#include "read/spelling/read_options.hpp"

namespace gridsieve {

// Which fields of a record hold what, for its outline.
struct FieldRoles {
  const ReadOptions& options;
  const KeyNames& names;
  Doubt others = Doubt::nothing;  // what the other fields must not be
  std::string_view puzzle;        // the paths; empty where there is none
  std::string_view solution;
  std::string_view reply;
  std::string_view id;
  OutlineFacts facts;

  [[nodiscard]] bool is_skipped() const { return puzzle.empty(); }
  // Those above, and those of the conditions.
  [[nodiscard]] std::set<std::string_view> paths() const;
  // Its `hole` is for the format to set, unless that is a grid. Nothing if the roles of the field
  // do not go together.
  [[nodiscard]] std::optional<HoleRule> rule_for(std::string_view path) const;
};

}  // namespace gridsieve
