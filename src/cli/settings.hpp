// The flags that commands share, and the checked configuration that they become.
#pragma once

#include "cli/flags.hpp"
#include "kinds/kind_table.hpp"
#include "pipeline/pipeline.hpp"

namespace gridsieve {

struct Settings {
  // Each adds a group of flags, which write into this object.
  void add_machine_flags(const Flags& flags);
  void add_output_flags(const Flags& flags);
  void add_rule_flags(const Flags& flags);
  void add_input_flags(const Flags& flags);
  void add_all_flags(const Flags& flags);

  // Fills in defaults and checks the flags against each other. Throws Failure.
  void settle();

  std::vector<std::string> files;
  std::string output = "-";
  bool quiet = false;
  bool sharded = false;
  ReadOptions read;
  JudgeOptions judge{.isa = best_isa()};
  RunOptions run{.threads = 0};

 private:
  std::string symbols_;
};

}  // namespace gridsieve
