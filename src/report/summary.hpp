// What a run of `check` found, for programs and for people.
#pragma once

#include <set>
#include <string>

#include "kinds/kind_table.hpp"
#include "report/tally.hpp"

namespace gridsieve {

struct Summary {
  Tally tally;
  std::set<Kind> kinds;
  std::set<std::string> formats;
  std::set<std::string> fields;
  std::uint64_t bytes = 0;  // after decompression
  double seconds = 0;
  int threads = 1;
  std::uint64_t solvable_with_repeats = 0;  // among the puzzles with no solution
};

std::string summary_json(const Summary& summary, const JudgeOptions& options);
std::string summary_for_people(const Summary& summary, const JudgeOptions& options);

// As in "7 valid, 2 invalid".
std::string verdict_counts(const Tally& tally);

// As in "1,234 records".
std::string counted(std::uint64_t count, std::string_view singular);
std::string with_commas(std::uint64_t number);

}  // namespace gridsieve
