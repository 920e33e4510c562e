#pragma once

#include <bitset>
#include "run/ops/colours.hpp"
#include "run/ops/observer.hpp"
#include "run/pipeline/config.hpp"

namespace gridsieve {

// Turns what the readers saw into warnings, one for each cause and input.
class Warnings {
 public:
  Warnings(const Config& config, Observer& observer) : config_(config), observer_(observer) {}

  // For each chunk, in order.
  void look_at(const Chunk& chunk, const Colours& colours);
  void warn(std::string_view text);

  [[nodiscard]] std::uint64_t count() const { return count_; }

 private:
  struct OfInput {
    std::string name;     // safe for a terminal
    Sightings sightings;  // with lines counted from the start of the input
    std::bitset<static_cast<std::size_t>(Sight::count)> warned;
    Colours colours;
    bool has_records = false;
    bool has_grids = false;  // that could be read
    bool has_pairs = false;
    bool lacks_parts = true;  // in every batch so far
    bool failed = false;
  };

  void add(const Sightings& sightings, std::uint64_t lines_before);
  void warn_of_sightings(Kind kind);

  void warn_of_empty_inputs();
  void warn_of_missing_grades(Kind kind);

  const Config& config_;
  Observer& observer_;
  OfInput input_;
  std::vector<std::string> empty_inputs_;  // not yet warned of
  bool any_record_ = false;
  bool has_warned_of_grades_ = false;
  std::uint64_t count_ = 0;
};

}  // namespace gridsieve
