// The command line, in front of CLI11, which is slow to compile and so is included only once.
#pragma once

#include <functional>
#include <string>
#include <vector>
#include "front/cli/flag_list.hpp"

namespace CLI {
class App;
}

namespace gridsieve {

enum ExitStatus : int { exit_ok = 0, exit_faults = 1, exit_error = 2 };

// The flags of one command.
class Flags : public FlagList {
 public:
  using Body = std::function<ExitStatus()>;

  struct Choice;  // what the command line turns out to ask for

  Flags(CLI::App& app, Choice& choice);

  // Without a body, the command only holds further commands.
  [[nodiscard]] Flags command(const std::string& name, const std::string& purpose,
                              const std::string& example, Body body = {}) const;
  void arguments(const std::string& name, std::vector<std::string>& values,
                 const std::string& help) const;

 private:
  CLI::App* app_;
  Choice* choice_;
};

// Parses the arguments against the commands that `add_commands` declares, and runs the one chosen.
ExitStatus run_command_line(int argc, const char* const* argv,
                            void (*add_commands)(const Flags& program));

}  // namespace gridsieve
