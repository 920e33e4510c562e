// The options that operations share.
#pragma once

#include "run/judging/kind_table.hpp"
#include "run/pipeline/pipeline.hpp"

namespace gridsieve {

// As a front end collects them.
struct Settings {
  ReadOptions read;  // its alphabet, rules, hidden cell and back end are taken from the rest
  JudgeOptions judge{.isa = best_isa()};
  RunOptions run;
  std::string symbols;
  std::string words;
  std::string solutions;  // a file of them; `read.solution_field` is then one of its fields
  bool scores = false;    // solutions are answers to be found in text, and any right one is valid
  bool sharded = false;   // even if into one shard
  bool is_partition = false;  // of a table, whose other parts may have what this one lacks
  bool as_arrays = false;     // records that are written
  bool strict = false;        // a warning is an error
};

// Settings that have their defaults, and have been checked against each other.
class Config {
 public:
  // Throws Failure.
  explicit Config(Settings settings);

  const Settings* operator->() const { return &settings_; }
  const Settings& operator*() const { return settings_; }

  // How to read the file of solutions.
  [[nodiscard]] const ReadOptions& read_solutions() const { return read_solutions_; }

 private:
  void check_part_fields() const;
  void prepare_scoring();
  void part_solutions();

  ReadOptions read_solutions_;
  Settings settings_;
};

}  // namespace gridsieve
