#include "front/cli/flags.hpp"

#include <fmt/format.h>
#include <CLI/CLI.hpp>
#include <map>
#include <span>
#include <sstream>

#include "front/cli/values.hpp"
#include "run/judging/kind_table.hpp"
#include "system/io/escape.hpp"
#include "system/io/failure.hpp"
#include "system/io/output_file.hpp"

namespace gridsieve {

struct Flags::Choice {
  // Declaring flags is a large part of a short run, so only a command that is named gets its own.
  [[nodiscard]] bool names(const CLI::App& app) const {
    return std::ranges::find(words, app.get_name()) != words.end();
  }

  std::span<const char* const> words;
  Body body;
  const CLI::App* command = nullptr;
  std::map<const CLI::App*, std::vector<std::string>*> arguments;
};

namespace {

void declare(CLI::App& app, const FlagList::Flag& flag) {
  if (flag.is_on != nullptr) {
    app.add_flag(flag.names, *flag.is_on, flag.help)->group(flag.heading);
    return;
  }
  const auto set_each = [names = flag.names, set = flag.set](const CLI::results_t& values) {
    for (const std::string& value : values) {
      try {
        set(value);
      } catch (const Failure& failure) {
        throw Failure(names.substr(names.rfind(',') + 1) + ": " + failure.what());
      }
    }
    return true;
  };
  app.add_option(flag.names, set_each, flag.help)
      ->type_name(flag.value_name)
      ->take_all()
      ->required(flag.required)
      ->group(flag.heading);
}

const CLI::App& innermost_command(const CLI::App& app) {
  return app.get_subcommands().empty() ? app : innermost_command(*app.get_subcommands().front());
}

// The first word that names no command or flag, with the nearest that does. Empty if there is none.
std::string words_on_unknown_name(const CLI::App& app) {
  const CLI::App& command = innermost_command(app);
  const std::vector<std::string> unknown = command.remaining();
  if (unknown.empty()) return {};
  const bool is_flag = unknown[0].starts_with('-');
  const std::string typed = unknown[0].substr(0, unknown[0].find('='));
  std::vector<std::string> names;
  for (const CLI::App* inner : command.get_subcommands({})) names.push_back(inner->get_name());
  if (!is_flag && names.empty()) return {};
  if (is_flag) names.clear();
  for (const CLI::Option* option : command.get_options()) {
    for (const std::string& name : option->get_lnames()) names.push_back("--" + name);
  }
  return fmt::format("there is no {} {}.{}", is_flag ? "flag" : "command", in_quotes(typed),
                     suggest_name(typed, names));
}

}  // namespace

Flags::Flags(CLI::App& app, Choice& choice)
    : FlagList([&app, &choice](const Flag& flag) {
        if (choice.names(app)) declare(app, flag);
      }),
      app_(&app),
      choice_(&choice) {}

Flags Flags::command(const std::string& name, const std::string& purpose,
                     const std::string& example, Body body) const {
  CLI::App* command = app_->add_subcommand(name, purpose);
  command->require_subcommand(0, 1)->group("Commands")->footer("Example:\n  " + example);
  if (body) {
    command->callback([choice = choice_, command, run = std::move(body)] {
      choice->body = run;
      choice->command = command;
    });
  }
  return {*command, *choice_};
}

void Flags::arguments(const std::string& name, std::vector<std::string>& values,
                      const std::string& help) const {
  const auto keep = [&values](const CLI::results_t& given) {
    values = given;
    return true;
  };
  choice_->arguments[app_] = &values;
  app_->add_option(name, keep, help)
      ->expected(0, -1)
      ->take_all()
      ->allow_extra_args()
      ->type_name("");
}

ExitStatus run_command_line(int argc, const char* const* argv, void (*add_commands)(const Flags&)) {
  CLI::App app("Validates grid puzzles by the million:\n" + kind_names() + ".", "gridsieve");
  app.set_version_flag("--version", "gridsieve " GRIDSIEVE_VERSION);
  app.require_subcommand(0, 1);
  app.footer(
      "Example:\n  gridsieve check corpus.txt\n\n`gridsieve COMMAND --help` lists a command's "
      "flags.");
  Flags::Choice choice{{argv, argv + argc}};
  add_commands(Flags(app, choice));
  // CLI11 would hand what follows "--" to the command above.
  const char* const* dashes = std::find(argv, argv + argc, std::string_view("--"));
  const auto see_help = [&] {
    std::string command = "gridsieve";
    for (const CLI::App* level = &app; !level->get_subcommands().empty();) {
      level = level->get_subcommands().front();
      command += " " + level->get_name();
    }
    return " See `" + command + " --help`.";
  };
  try {
    app.parse(static_cast<int>(dashes - argv), argv);
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text);
    OutputFile("-").write(text.str());
    return exit_ok;
  } catch (const CLI::ParseError& error) {
    const std::string unknown = words_on_unknown_name(app);
    throw Failure((unknown.empty() ? for_terminal(error.what()) + "." : unknown) + see_help());
  }
  if (!choice.body) throw Failure("a command is needed." + see_help());
  if (dashes + 1 < argv + argc) {
    std::vector<std::string>* arguments = choice.arguments[choice.command];
    if (arguments == nullptr) throw Failure("this command takes no arguments." + see_help());
    arguments->insert(arguments->end(), dashes + 1, argv + argc);
  }
  return choice.body();
}

}  // namespace gridsieve
