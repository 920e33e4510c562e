#include "report/verdicts.hpp"

#include <fmt/format.h>

#include "io/escape.hpp"
#include "report/flag_names.hpp"
#include "spelling/spell.hpp"

namespace gridsieve {
namespace {

void append_number(std::string_view before, std::uint64_t number, std::string& out) {
  const fmt::format_int digits(number);
  out.append(before).append(digits.data(), digits.size());
}

}  // namespace

std::string fault_in_words(const Record& record, const JudgeOptions& options) {
  if (record.malformed()) return record.problem();
  thread_local ParsedRecord parsed;
  record.load(parsed);
  return explain(parsed, record.verdict(), options).words;
}

void append_verdict_line(Verdict verdict, std::string& out) {
  if (verdict.valid()) {
    out += "valid\n";
    return;
  }
  // A corpus has few different verdicts, and spelling one costs more than judging it.
  thread_local std::array<std::pair<Verdict, std::string>, 1024> spelt;
  auto& [known, line] = spelt[std::bit_cast<std::uint32_t>(verdict) * 0x9E3779B1U >> 22];
  if (known != verdict) {
    known = verdict;
    line = to_string(verdict) + '\n';
  }
  out += line;
}

void append_json_members(std::string_view file_json, const Record& record,
                         const JudgeOptions& options, std::string& out) {
  const Verdict verdict = record.verdict();
  out.append("{\"file\":").append(file_json);
  append_number(",\"line\":", record.line(), out);
  append_number(",\"record\":", record.number(), out);
  out.append(",\"verdict\":\"").append(name(verdict.status())).append("\"");
  if (verdict.status() == Status::invalid)
    out.append(",\"reason\":\"").append(name(verdict.reason)).append("\"");
  if (verdict.place == Place::row || verdict.place == Place::cell)
    append_number(",\"row\":", verdict.row, out);
  if (verdict.place == Place::column || verdict.place == Place::cell)
    append_number(",\"column\":", verdict.column, out);
  if (!verdict.valid()) {
    out += ",\"message\":";
    append_json_string(out, with_flags(fault_in_words(record, options)));
  }
  if (const Id id = record.name(); !id.text.empty()) {
    out += ",\"id\":";
    append_json_id(out, id);
  }
  if (record.malformed()) return;
  const Size size = record.batch().shape.size;
  append_number(",\"rows\":", size.rows, out);
  append_number(",\"columns\":", size.columns, out);
  append_number(",\"givens\":", record.batch().count_givens(record.index()), out);
  if (const std::optional<Difficulty> grade = record.difficulty()) {
    out.append(R"(,"difficulty":")").append(name(*grade));
    out.append(R"(","level":")").append(level_name(*grade)) += '"';
  }
}

}  // namespace gridsieve
