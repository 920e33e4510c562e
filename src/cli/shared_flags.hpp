#pragma once

#include "cli/flags.hpp"
#include "ops/config.hpp"
#include "ops/sieve.hpp"
#include "pipeline/byte_source.hpp"

namespace gridsieve {

// The flags that commands share. They fill in the Settings, and name the files.
struct SharedFlags : Settings {
  // Each adds a group of flags, which write into this object.
  void add_machine_flags(const Flags& flags);
  void add_output_flags(const Flags& flags);
  void add_difficulty_flag(const Flags& flags);
  void add_solutions_flag(const Flags& flags);
  void add_rejects_flag(const Flags& flags);
  void add_rule_flags(const Flags& flags);
  void add_input_flags(const Flags& flags);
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
};

}  // namespace gridsieve
