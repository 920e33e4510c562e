#pragma once

#include "front/cli/flags.hpp"
#include "front/report/scores.hpp"
#include "run/ops/comparison.hpp"
#include "run/ops/generate.hpp"
#include "run/ops/split.hpp"
#include "run/pipeline/byte_source.hpp"
#include "run/pipeline/config.hpp"

namespace gridsieve {

inline constexpr const char* files_help = "Files or folders to read; none, or -, is standard input";

// The flags that commands share. They fill in the Settings, and name the files.
struct SharedFlags : Settings {
  // Each adds a group of flags, which write into this object.
  void add_machine_flags(const FlagList& flags);
  void add_output_flags(const FlagList& flags);
  void add_difficulty_flag(const FlagList& flags);
  void add_solutions_flag(const FlagList& flags);
  void add_rejects_flag(const FlagList& flags);
  void add_rule_flags(const FlagList& flags);
  void add_input_flags(const FlagList& flags);
  void add_shard_flag(const FlagList& flags);
  void add_facts_flag(const FlagList& flags);
  void add_answer_flags(const FlagList& flags);
  void add_grouping_flags(const FlagList& flags);
  void add_compare_flags(const FlagList& flags);
  void add_against_flag(const FlagList& flags);
  void add_dealing_flags(const FlagList& flags);
  void add_layout_flag(const FlagList& flags);
  void add_limit_flag(const FlagList& flags);
  void add_generator_flags(const FlagList& flags);
  // The files, and the flags of output, input, rules and machine.
  void add_all_flags(const Flags& flags);

  [[nodiscard]] std::vector<std::string> inputs() const {
    return files.empty() ? std::vector<std::string>{"-"} : files;
  }
  [[nodiscard]] ByteSource source() const { return ByteSource::files(inputs()); }
  [[nodiscard]] Destination destination() const { return Destination::file(output); }
  [[nodiscard]] SieveDestinations sieve_destinations() const {
    return {destination(),
            rejects.empty() ? std::nullopt : std::optional(Destination::file(rejects))};
  }

  std::vector<std::string> files;
  std::string output = "-";
  std::string rejects;
  bool quiet = false;
  WantedFacts facts;
  Grouping grouping;
  CompareOptions compare;
  std::vector<std::string> against;
  SplitOptions split;
  std::optional<std::uint64_t> limit;
  GenerateOrder order;
};

}  // namespace gridsieve
