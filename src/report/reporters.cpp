#include "report/reporters.hpp"

#include "dedupe/stable_keys.hpp"
#include "io/escape.hpp"
#include "kinds/proofs.hpp"
#include "report/flag_names.hpp"
#include "report/summary.hpp"
#include "report/verdicts.hpp"

namespace gridsieve {

Reporter verdict_lines() {
  return {.render = [](const Chunk& chunk, Page& page) {
    chunk.records.for_each(
        [&](const Record& record) { append_verdict_line(record.verdict(), page.text); });
  }};
}

Reporter json_lines(const JudgeOptions& rules, KeyFacts wanted) {
  return {.render = [=](const Chunk& chunk, Page& page) {
    std::string file;
    append_json_string(file, chunk.input->name);
    using StableKeys = std::vector<std::optional<StableKey>>;
    const StableKeys keys =
        wanted.puzzle ? stable_keys(chunk.records, By::puzzle, rules) : StableKeys();
    const StableKeys solution_keys =
        wanted.solution ? stable_keys(chunk.records, By::solution, rules) : StableKeys();
    std::size_t place = 0;
    chunk.records.for_each([&](const Record& record) {
      append_json_members(file, record, rules, page.text);
      if (wanted.puzzle && keys[place])
        page.text.append(R"(,"key":")").append(in_hex(*keys[place])).append("\"");
      if (wanted.solution && solution_keys[place])
        page.text.append(R"(,"solution_key":")").append(in_hex(*solution_keys[place])).append("\"");
      page.text += "}\n";
      ++place;
    });
  }};
}

Reporter json_summary(const JudgeOptions& rules) {
  return {.conclude = [rules](const Summary& summary) { return summary_json(summary, rules); }};
}

void Findings::render(const Chunk& chunk, Page& page) const {
  if (shown_ == most_findings || chunk.tally.with(Reason::none) == chunk.tally.records) return;
  chunk.records.for_each([&](const Record& record) {
    if (record.verdict().valid() || page.findings.size() == most_findings) return;
    // Such an input gets one error instead.
    if (record.malformed() && !all_ && chunk.input->opening.has_no_clean_record) return;
    std::string line =
        place_of(chunk.input->name, record) + with_flags(fault_in_words(record, rules_)) + '\n';
    if (all_) {
      page.text += line;
    } else {
      page.findings.push_back(std::move(line));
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
    for (std::size_t i = 0; i < page.findings.size() && shown_ < most_findings; ++i, ++shown_)
      page.text += page.findings[i];
    return true;
  };
  return {.names_malformed = true, .render = render_and_retry, .edit = show_the_first};
}

}  // namespace gridsieve
