#pragma once

#include "run/ops/comparison.hpp"
#include "run/ops/kept_record.hpp"

namespace gridsieve {

// The counts for the records of one size.
struct SizeAudit : Likeness {
  void add(const SizeAudit& other);

  Tally tally;
  std::uint64_t distinct_solutions = 0;
  std::vector<std::uint64_t> by_givens;  // how many records have each number of them
  // Among the givens where those have colours, and otherwise among the cells of the solutions.
  std::uint64_t ones = 0;
  std::uint64_t coloured_cells = 0;
};

struct AuditSummary : Likeness {
  Summary read;
  std::vector<std::string> inputs;  // the first few names
  bool has_references = false;
  std::uint64_t distinct_solutions = 0;
  std::uint64_t with_solution = 0;  // the records that had one to compare
  std::uint64_t in_pieces = 0;      // the records with a region in pieces
  std::string first_in_pieces;      // its file and line
  std::uint64_t sound = 0;          // valid, and neither a repeat nor a leak
  std::map<std::pair<int, int>, SizeAudit> by_size;
  std::map<Reason, std::vector<KeptRecord>> first_faults;
  // The first few of each, as an observer is told them.
  std::vector<std::string> leaks, warnings, errors;

  [[nodiscard]] bool has_givens() const {
    return std::ranges::any_of(read.kinds, [](Kind kind) { return rules_of(kind).has_givens; });
  }
  [[nodiscard]] bool is_sound() const {
    return read.any_record && sound == read.tally.records && !read.had_errors();
  }
};

// Makes the settings prove and grade all that can be.
Settings for_audit(Settings settings);

// Checks, proves, grades and compares in one pass, and writes what `conclude` makes of that. The
// configuration is `for_audit`.
AuditSummary audit(const Config& config, Source& source, const CompareOptions& options,
                   const std::function<std::string(const AuditSummary&)>& conclude,
                   const Destination& destination, Observer& observer);

}  // namespace gridsieve
