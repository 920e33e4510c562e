#include "front/report/verdicts.hpp"

namespace gridsieve {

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

}  // namespace gridsieve
