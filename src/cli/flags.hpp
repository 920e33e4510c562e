// The command line, in front of CLI11, which is slow to compile and so is included only once.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace gridsieve {

enum ExitStatus : int { exit_ok = 0, exit_faults = 1, exit_error = 2 };

// The flags of one command. A setter may throw Failure, which gets the flag's name in front.
class Flags {
 public:
  using Setter = std::function<void(const std::string& value)>;
  using Body = std::function<ExitStatus()>;

  struct Choice;  // what the command line turns out to ask for

  Flags(CLI::App& app, Choice& choice) : app_(&app), choice_(&choice) {}

  // Without a body, the command only holds further commands.
  [[nodiscard]] Flags command(const std::string& name, const std::string& purpose,
                              const std::string& example, Body body = {}) const;
  // The same command, with further flags listed under this heading.
  [[nodiscard]] Flags under(std::string heading) const;

  void flag(const std::string& names, bool& value, const std::string& help) const;
  // The setter is called for each time that the option is given.
  void option(const std::string& names, const std::string& value_name, const std::string& help,
              Setter set, bool required = false) const;
  void text(const std::string& names, const std::string& value_name, std::string& value,
            const std::string& help) const;
  void arguments(const std::string& name, std::vector<std::string>& values,
                 const std::string& help) const;

 private:
  CLI::App* app_;
  Choice* choice_;
  std::string heading_ = "Options";
};

// Parses the arguments against the commands that `add_commands` declares, and runs the one chosen.
ExitStatus run_command_line(int argc, const char* const* argv,
                            void (*add_commands)(const Flags& program));

}  // namespace gridsieve
