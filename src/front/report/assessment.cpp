#include "front/report/assessment.hpp"

#include <fmt/ranges.h>
#include "front/report/summary.hpp"
#include "run/judging/mending.hpp"
#include "run/judging/proofs.hpp"
#include "system/io/option_names.hpp"
#include "system/io/text.hpp"

namespace gridsieve {
namespace {

std::string with_verb(std::uint64_t count, std::string_view noun, std::string_view singular,
                      std::string_view plural) {
  return fmt::format("{} {}", counted(count, noun), count == 1 ? singular : plural);
}

std::string subject_of(const std::vector<std::string>& inputs) {
  const std::string first =
      inputs.empty() || inputs[0] == "-" ? "standard input" : for_terminal(inputs[0]);
  return inputs.size() < 2    ? first
         : inputs.size() == 2 ? first + " and " + for_terminal(inputs[1])
                              : first + " and other files";
}

// Whether equal lines would explain the first faults of this reason.
bool would_repeats_help(const AuditSummary& audit, Reason reason, const JudgeOptions& rules) {
  const auto found = audit.first_faults.find(reason);
  return found != audit.first_faults.end() &&
         std::ranges::all_of(found->second, [&](const KeptRecord& record) {
           return is_solvable_with_repeats(record.parsed(), rules);
         });
}

void add_faults(const AuditSummary& audit, const JudgeOptions& rules,
                std::vector<Assessment::Item>& faults) {
  const Tally& tally = audit.read.tally;
  const auto add = [&](std::uint64_t count, std::string_view noun, std::string_view singular,
                       std::string_view plural, std::string detail) {
    if (count > 0) faults.push_back({with_verb(count, noun, singular, plural), std::move(detail)});
  };
  const auto hint_on_repeats = [&](Reason reason) {
    return would_repeats_help(audit, reason, rules)
               ? " If this set allows equal lines, pass " OPTION(allow_repeats) "."
               : "";
  };
  const std::string first_error = audit.errors.empty() ? "" : audit.errors[0];
  add(audit.read.unreadable_inputs, "input", "cannot be read whole", "cannot be read whole",
      first_error);
  if (const auto malformed = audit.first_faults.find(Reason::malformed);
      malformed != audit.first_faults.end()) {
    const KeptRecord& first = malformed->second[0];
    const std::string problem =
        fmt::format("{}:{}: {}", for_terminal(first.file), first.line, first.text);
    // An error that starts so goes on with the cure.
    const auto with_cure = std::ranges::find_if(
        audit.errors, [&](const std::string& error) { return error.starts_with(problem); });
    add(tally.with(Reason::malformed), "record", "cannot be read", "cannot be read",
        with_cure != audit.errors.end() ? *with_cure : problem);
  }
  std::vector<std::string> reasons;
  std::uint64_t broken = 0;
  for (const auto& [reason, examples] : audit.first_faults) {
    if (Verdict{reason}.status() != Status::invalid || reason == Reason::no_solution ||
        reason == Reason::many_solutions || reason == Reason::difficulty)
      continue;
    reasons.push_back(fmt::format("{} ({})", name(reason), with_commas(tally.with(reason))));
    broken += tally.with(reason);
  }
  add(broken, "record", "breaks a rule", "break a rule",
      fmt::format("The puzzle or its stored solution is wrong: {}.{}", fmt::join(reasons, ", "),
                  2 * tally.with(Reason::repeat) > broken ? hint_on_repeats(Reason::repeat) : ""));
  add(tally.with(Reason::no_solution), "puzzle", "has no solution", "have no solution",
      std::string("No answer can be right.") + hint_on_repeats(Reason::no_solution));
  add(tally.with(Reason::many_solutions), "puzzle", "has several solutions",
      "have several solutions",
      "A right answer may differ from the stored one, and be marked wrong.");
  add(tally.with(Reason::undecided), "puzzle", "is undecided", "are undecided",
      "The search gave up. Raise " OPTION(max_steps) " to decide more.");
  add(tally.with(Reason::difficulty), "puzzle", "has another difficulty", "have another difficulty",
      "The grade is outside " OPTION(difficulty) ".");
  add(audit.with(Deduper::Fate::leak), "record", "is also in the other set",
      "are also in the other set", "A model that was trained on one has seen the other.");
  add(audit.with(Deduper::Fate::repeat), "record", "repeats an earlier one", "repeat earlier ones",
      "Each copy counts again, and may land on the other side of a split.");
  if (!audit.read.any_record && faults.empty())
    faults.push_back({"There is no record", "Is the input empty, or all comments?"});
}

void add_doubts(const AuditSummary& audit, std::vector<Assessment::Item>& doubts) {
  for (const std::string& warning : audit.warnings) doubts.push_back({"Warning", warning});
  // Repeats share their solutions too, and have been counted.
  const std::uint64_t distinct =
      audit.with_solution - std::min(audit.with_solution, audit.with(Deduper::Fate::repeat));
  if (10 * audit.distinct_solutions < 9 * distinct) {
    doubts.push_back({"Solutions are shared",
                      fmt::format("{} have only {}, so a model can learn those by heart.",
                                  counted(audit.with_solution, "record"),
                                  counted(audit.distinct_solutions, "distinct solution"))});
  }
  if (audit.in_pieces > 0) {
    doubts.push_back(
        {with_verb(audit.in_pieces, "puzzle", "has a region in pieces", "have a region in pieces"),
         fmt::format("The rules allow that, but most games draw each region as one "
                     "shape. The first is at {}.",
                     audit.first_in_pieces)});
  }
  if (const std::string note = note_on_puzzles_without_blank(audit.read.tally); !note.empty())
    doubts.push_back({"Nothing to solve", std::string(trim(note))});
}

std::vector<Tool> tools_for(const AuditSummary& audit) {
  const Tally& tally = audit.read.tally;
  // Until most of the set is read, there is nothing to clean.
  if (audit.read.unreadable_inputs > 0 || 2 * tally.with(Reason::malformed) >= tally.records)
    return {};
  std::vector<Tool> tools;
  if (tally.with(Reason::many_solutions) > 0 &&
      std::ranges::any_of(audit.read.kinds, can_be_mended)) {
    tools.push_back(Tool::repair);
  } else if (tally.with(Status::valid) < tally.records) {
    tools.push_back(Tool::filter);
  }
  // Two puzzles may be mended into one.
  if (audit.with(Deduper::Fate::repeat) + audit.with(Deduper::Fate::leak) > 0 ||
      std::ranges::count(tools, Tool::repair) > 0)
    tools.push_back(Tool::dedupe);
  if (!audit.has_references) tools.push_back(Tool::split);
  return tools;
}

}  // namespace

Assessment assess(const AuditSummary& audit, const JudgeOptions& rules, const Dialect& dialect) {
  const std::array<const char*, 4> purposes{
      audit.has_givens()
          ? "Add the fewest givens that leave one solution, and drop the other faults"
          : "Change a few clues to leave one solution, and drop the other faults",
      "Drop the faults", "Keep one of each puzzle",
      "To train and test on it, split it so that no solution is on both sides"};
  const Tally& tally = audit.read.tally;
  Assessment found{.is_fit = audit.is_sound(),
                   .subject = subject_of(audit.inputs),
                   .rules = rules_in_words(audit.read, rules)};
  found.headline = !found.is_fit            ? "Not fit to use yet"
                   : audit.warnings.empty() ? "Fit to use"
                                            : "Fit to use, if the warnings are harmless";
  found.counts = fmt::format("{} of {} {} valid and distinct{}.", with_commas(audit.sound),
                             counted(tally.records, "record"), audit.sound == 1 ? "is" : "are",
                             audit.has_references ? ", and not in the other set" : "");
  add_faults(audit, rules, found.faults);
  add_doubts(audit, found.doubts);
  for (auto* items : {&found.faults, &found.doubts}) {
    for (Assessment::Item& item : *items) item.detail = dialect.spell(item.detail);
  }
  const std::vector<Tool> tools = tools_for(audit);
  const std::vector<std::string> commands = dialect.commands(tools, audit);
  constexpr std::array names{"repair", "filter", "dedupe"};
  for (std::size_t i = 0; i < tools.size(); ++i) {
    const auto tool = static_cast<std::size_t>(tools[i]);
    found.steps.push_back({purposes[tool], commands[i]});
    if (tool < names.size())
      found.next += fmt::format("{} gridsieve {}", i == 0 ? "run" : ", then", names[tool]);
  }
  found.next +=
      found.next.empty() ? "mend what is named below, and audit it again." : ", as shown below.";
  if (tools.empty() && !found.is_fit)
    found.steps.push_back({"Mend the input or the options, and audit it again", {}});
  return found;
}

}  // namespace gridsieve
