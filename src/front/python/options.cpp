#include "front/python/options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>
#include <map>
#include <set>
#include "front/cli/values.hpp"
#include "read/formats/table/fields.hpp"
#include "read/formats/table/other_fields.hpp"
#include "run/ops/audit.hpp"
#include "system/io/escape.hpp"
#include "system/io/failure.hpp"
#include "system/io/option_names.hpp"

namespace gridsieve::python {
namespace {

struct Keyword {
  bool* is_on;
  FlagList::Setter set;
};
using Keywords = std::map<std::string, Keyword, std::less<>>;

Keywords keywords_of(std::string_view call, SharedFlags& shared) {
  Keywords keywords;
  const FlagList flags([&](const FlagList::Flag& flag) {
    std::string name = flag.names.substr(flag.names.find("--") + 2);
    std::ranges::replace(name, '-', '_');
    keywords[name] = {flag.is_on, flag.set};
  });
  shared.add_rule_flags(flags);
  shared.add_machine_flags(flags);
  shared.add_shard_flag(flags);
  call == "score" ? shared.add_answer_flags(flags) : shared.add_difficulty_flag(flags);
  if (call == "generate") {
    shared.add_generator_flags(flags);
    return keywords;
  }
  shared.add_input_flags(flags);
  if (call == "audit" || call == "dedupe") {
    shared.add_compare_flags(flags);
  } else if (call == "split") {
    shared.add_dealing_flags(flags);
  } else {
    shared.add_facts_flag(flags);
  }
  if (call == "score") shared.add_grouping_flags(flags);
  if (call == "file" || call == "audit") shared.add_solutions_flag(flags);
  if (call == "count") shared.add_limit_flag(flags);
  return keywords;
}

[[noreturn]] void refuse_name(std::string_view name, const Keywords& keywords) {
  std::vector<std::string> names;
  for (const auto& [known, keyword] : keywords) names.emplace_back(known);
  throw nb::type_error(fmt::format("{} is no option of this call.{} It takes {}.", in_quotes(name),
                                   suggest_name(name, names), fmt::join(names, ", "))
                           .c_str());
}

void set(std::string_view name, const Keyword& keyword, nb::handle value) {
  const bool is_bool = nb::isinstance<nb::bool_>(value);
  if (is_bool != (keyword.is_on != nullptr))
    throw nb::type_error(fmt::format(fmt::runtime(is_bool ? "{} takes a value, not True or False."
                                                          : "{} takes True or False."),
                                     name)
                             .c_str());
  if (is_bool) {
    *keyword.is_on = nb::cast<bool>(value);
    return;
  }
  const auto text = nb::cast<nb::bytes>(value);
  try {
    keyword.set({text.c_str(), text.size()});
  } catch (const Failure& failure) {
    throw Failure(fmt::format("{}: {}", name, failure.what()));
  }
}

// The names of the options that take no value. They are found once, on import.
std::set<std::string, std::less<>> switches;

void find_switches() {
  SharedFlags unused;
  for (const std::string_view call : {"file", "generate"}) {
    for (const auto& [name, keyword] : keywords_of(call, unused)) {
      if (keyword.is_on != nullptr) switches.insert(name);
    }
  }
}

std::string as_keyword(std::string_view name, std::string_view value) {
  if (value.empty()) return std::string(name).append(switches.contains(name) ? "=True" : "");
  std::string spelt = std::string(name) + '=';
  if ((name == "size" || name == "origin") && parse_number(value)) return spelt.append(value);
  append_json_string(spelt, value);
  return spelt;
}

}  // namespace

SharedFlags parse_options(std::string_view call, const nb::list& options) {
  SharedFlags shared;
  shared.scores = call == "score";
  const Keywords keywords = keywords_of(call, shared);
  for (const nb::handle option : options) {
    const auto name = nb::cast<std::string>(option[0]);
    const auto found = keywords.find(name);
    if (found == keywords.end()) refuse_name(name, keywords);
    set(name, found->second, option[1]);
  }
  if (call == "audit") static_cast<Settings&>(shared) = for_audit(shared);
  shared.is_partition = call == "partition" || call == "keys" || call == "reference";
  shared.read.is_judged =
      call != "read" && call != "count" && call != "keys" && call != "reference";
  shared.read.conditions_may_lack = call == "reference";
  // The answers are an argument, and the engine knows them by the name of a field.
  if (shared.scores && shared.read.solution_field.empty()) shared.read.solution_field = "answer";
  return shared;
}

std::string with_keywords(std::string_view message) {
  return spell_options(message, as_keyword, ", ");
}

void add_options(nb::module_& core) {
  find_switches();
  std::vector<std::string_view> others(size_names.begin(), size_names.end());
  for (const Kind kind : all_kinds()) {
    const std::span<const std::string_view> of_puzzles = kind->fields;
    std::ranges::copy_if(of_puzzles, std::back_inserter(others), [](std::string_view name) {
      return !is_any_name(name, usual_puzzle_fields);
    });
    for (const Part& part : kind->parts)
      others.insert(others.end(), part.fields.begin(), part.fields.end());
  }
  const auto as_list = [](const auto& names) {
    return std::vector<std::string>(names.begin(), names.end());
  };
  core.attr("PUZZLE_NAMES") = as_list(usual_puzzle_fields);
  core.attr("SOLUTION_NAMES") = as_list(solution_names);
  core.attr("PART_NAMES") = as_list(others);
  core.attr("RULE_NAMES") = as_list(rule_names);
  core.attr("ID_NAMES") = as_list(id_names);
  core.attr("KIND_NAMES") = kind_names();
  core.def("is_name", is_name);
  core.def("has_chosen_rules", [](const nb::list& options) {
    return has_chosen_rules(Config(parse_options("file", options))->read);
  });
}

}  // namespace gridsieve::python
