#include "front/report/reporters.hpp"

#include "front/report/flag_names.hpp"
#include "front/report/summary.hpp"
#include "front/report/verdicts.hpp"
#include "run/judging/proofs.hpp"
#include "run/ops/causes.hpp"

namespace gridsieve {

Reporter verdict_lines() {
  return {.render = [](const Chunk& chunk, Page& page) {
    chunk.records.for_each(
        [&](const Record& record) { append_verdict_line(record.verdict(), page.text); });
  }};
}

Reporter json_lines(const JudgeOptions& rules, WantedFacts wanted) {
  return {.render = [=](const Chunk& chunk, Page& page) {
    const FactWriter facts(chunk, rules, wanted);
    std::size_t place = 0;
    chunk.records.for_each([&](const Record& record) {
      facts.append_json(record, place++, page.text);
      page.text += '\n';
    });
  }};
}

Reporter json_summary(const JudgeOptions& rules) {
  return {.conclude = [rules](const Summary& summary) { return summary_json(summary, rules); }};
}

void Findings::render(const Chunk& chunk, Page& page) const {
  if (shown_ == most_findings || chunk.tally.with(Reason::none) == chunk.tally.records) return;
  std::set<std::string> causes;
  std::string_view last_problem;
  chunk.records.for_each([&](const Record& record) {
    // As many again may have causes that earlier chunks have shown.
    if (record.verdict().valid() || page.findings.size() == 2 * most_findings) return;
    std::string cause;
    if (record.malformed() && !all_) {
      // Such an input gets one error instead.
      if (chunk.input->opening.has_no_clean_record || record.kept_text() == last_problem) return;
      cause = cause_of(last_problem = record.kept_text());
      if (!causes.insert(cause).second) return;
    }
    std::string line =
        place_of(chunk.input->name, record) + with_flags(fault_in_words(record, rules_)) + '\n';
    if (all_) {
      page.text += line;
    } else {
      page.findings.push_back({std::move(line), std::move(cause)});
    }
  });
}

void Findings::retry_with_repeats(const Records& records) {
  ParsedRecord parsed;
  records.for_each([&](const Record& record) {
    if (record.verdict().reason != Reason::no_solution) return;
    record.load(parsed);
    if (is_solvable_with_repeats(parsed, rules_)) ++solvable_with_repeats_;
  });
}

Reporter Findings::reporter() {
  const auto render_and_retry = [this](const Chunk& chunk, Page& page) {
    render(chunk, page);
    if (for_hints_ && chunk.tally.with(Reason::no_solution) > 0) retry_with_repeats(chunk.records);
  };
  const auto show_the_first = [this](const Chunk&, Page& page) {
    for (const auto& [line, cause] : page.findings) {
      if (shown_ == most_findings || (!cause.empty() && !causes_shown_.insert(cause).second))
        continue;
      page.text += line;
      ++shown_;
    }
    return true;
  };
  return {.names_malformed = true,
          .leaves_out_like_ones = !all_,
          .render = render_and_retry,
          .edit = show_the_first};
}

}  // namespace gridsieve
