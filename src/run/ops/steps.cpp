#include "run/ops/steps.hpp"

#include <fmt/format.h>
#include "core/board/proof.hpp"
#include "read/spelling/spell.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {
namespace {

void append_step(const SolvingStep& step, std::string& out) {
  out += fmt::format(R"({{"technique":"{}",)", name(step.technique));
  if (step.place != Place::none)
    out += fmt::format(R"("{}":{},)", step.place == Place::row ? "row" : "column", step.line);
  out += "\"cells\":[";
  for (const auto& [cell, one] : step.cells)
    out += fmt::format("[{},{},{:d}],", cell.row, cell.column, one);
  out.back() = ']';
  out += ",\"message\":";
  append_json_string(out, step.message);
  out += '}';
}

}  // namespace

Count append_steps(const Record& record, const JudgeOptions& options, std::string& out) {
  ParsedRecord parsed;
  Lines solution{};
  Count count;
  if (!record.malformed()) {
    record.load(parsed);
    count = rules_of(parsed.shape.kind)
                .search(parsed, {.solutions = 2, .steps = options.max_steps}, options,
                        [&](const Lines& ones) {
                          solution = ones;
                          return true;
                        });
  }
  const Verdict verdict = record.malformed() ? Verdict{Reason::malformed} : verdict_of(count);
  out += fmt::format(R"({{"record":{},)", record.number());
  if (!record.name().text.empty()) {
    append_json_id(out += "\"id\":", record.name());
    out += ',';
  }
  out += fmt::format(R"("verdict":"{}",)", name(verdict.status()));
  if (verdict.status() == Status::invalid)
    out += fmt::format(R"("reason":"{}",)", name(verdict.reason));
  out += "\"steps\":[";
  for (const SolvingStep& step : verdict.valid()
                                     ? rules_of(parsed.shape.kind).steps(parsed, solution, options)
                                     : std::vector<SolvingStep>()) {
    if (out.back() != '[') out += ',';
    append_step(step, out);
  }
  out += "]}\n";
  return count;
}

}  // namespace gridsieve
