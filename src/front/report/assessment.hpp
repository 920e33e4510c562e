// What an audit means, and what to do about it.
#pragma once

#include "run/ops/audit.hpp"

namespace gridsieve {

enum class Tool : std::uint8_t { repair, filter, dedupe, split };

// How a front end names its options and its tools.
struct Dialect {
  std::function<std::string(std::string_view message)> spell;
  // What to type for each of these tools, when each takes the result of the one before.
  std::function<std::vector<std::string>(std::span<const Tool> tools, const AuditSummary& audit)>
      commands;
};

// All its text is safe for a terminal.
struct Assessment {
  struct Item {
    std::string title;
    std::string detail;
  };

  bool is_fit = false;
  std::string subject;  // the inputs
  std::string headline;
  std::string counts;
  std::string next;          // the steps in a few words, if it is not fit
  std::vector<Item> faults;  // the gravest first
  std::vector<Item> doubts;  // they do not make the set unfit
  std::vector<Item> steps;   // a purpose, and its command
  std::vector<std::string> rules;
};

Assessment assess(const AuditSummary& audit, const JudgeOptions& rules, const Dialect& dialect);

}  // namespace gridsieve
