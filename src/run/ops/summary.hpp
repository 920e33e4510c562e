#pragma once

#include <fmt/format.h>
#include <set>
#include <string>
#include "read/records/tally.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {

// What a run read.
struct Summary {
  Tally tally;
  std::set<Kind, bool (*)(Kind, Kind)> kinds{[](Kind a, Kind b) { return a->name < b->name; }};
  std::set<std::string> formats;
  std::set<std::string> fields;
  std::uint64_t bytes = 0;  // after decompression
  double seconds = 0;
  int threads = 1;
  bool any_record = false;  // in any shard
  std::uint64_t unreadable_inputs = 0;
  std::uint64_t warnings = 0;  // like titles, only the first shard counts them
  bool failed_strict = false;

  [[nodiscard]] bool had_errors() const {
    return unreadable_inputs > 0 || tally.with(Reason::malformed) > 0 || failed_strict;
  }
};

// "FILE:LINE: ", safe for a terminal.
inline std::string place_of(std::string_view file, const Record& record) {
  return fmt::format("{}:{}: ", for_terminal(file), record.line());
}

}  // namespace gridsieve
