#include "front/report/facts.hpp"

#include <fmt/format.h>

#include "front/report/flag_names.hpp"
#include "front/report/verdicts.hpp"
#include "read/spelling/spell.hpp"
#include "run/judging/answers.hpp"
#include "system/io/escape.hpp"
#include "system/io/wording.hpp"

namespace gridsieve {
namespace {

// Each takes the facts that apply, in the order of `fact_names`.
struct JsonFacts {
  // Numbers and words are short, and one append costs less than several.
  [[gnu::always_inline]] void add(std::string_view name, std::string_view quote,
                                  std::string_view value) const {
    std::array<char, 80> member;
    char* end = member.data();
    const auto put = [&](std::string_view piece) { end = std::ranges::copy(piece, end).out; };
    put(",\"");
    put(name);
    put("\":");
    put(quote);
    put(value);
    put(quote);
    out.append(member.data(), end - member.data());
  }
  [[gnu::always_inline]] void number(std::string_view name, std::string_view digits) const {
    add(name, "", digits);
  }
  [[gnu::always_inline]] void word(std::string_view name, std::string_view word) const {
    add(name, "\"", word);
  }
  void text(std::string_view name, Id text) const {
    add(name, "", "");
    append_json_id(out, text);
  }

  std::string& out;
};

struct CsvFacts {
  void number(std::string_view name, std::string_view digits) {
    do {
      out += delimiter;
    } while (*next++ != name);
    out += digits;
  }
  void word(std::string_view name, std::string_view word) { number(name, word); }
  void text(std::string_view name, Id text) {
    number(name, {});
    append_csv_field(out, text.text);
  }

  std::string& out;
  char delimiter;
  std::vector<std::string_view>::const_iterator& next;
};

}  // namespace

CostlyFacts::CostlyFacts(const Records& records, const JudgeOptions& rules, WantedFacts wanted) {
  if (wanted.key) keys = stable_keys(records, {By::puzzle, rules});
  if (wanted.solution_key) solution_keys = stable_keys(records, {By::solution, rules});
  if (wanted.answer)
    records.for_each([&](const Record& record) { answers.push_back(answer_of(record)); });
  if (wanted.credit) credits = credits_of(records, rules);
}

std::vector<std::string_view> fact_names(const JudgeOptions& rules, WantedFacts wanted, Kind kind) {
  std::vector<std::string_view> names{"file",   "line", "record",  "verdict",
                                      "reason", "row",  "column",  "message",
                                      "id",     "rows", "columns", "givens"};
  if (rules.grades || rules.difficulty) {
    names.insert(names.end(), {"difficulty", "level"});
    if (kind == nullptr || std::ranges::count(rules_of(kind).ladder, rung_of_rounds) > 0)
      names.emplace_back("rounds");
  }
  for (const auto& [name, is_wanted] : {std::pair{"key", wanted.key},
                                        {"solution_key", wanted.solution_key},
                                        {"answer", wanted.answer},
                                        {"credit", wanted.credit}}) {
    if (is_wanted) names.emplace_back(name);
  }
  return names;
}

FactWriter::FactWriter(const Chunk& chunk, const JudgeOptions& rules, WantedFacts wanted)
    : rules_(rules),
      names_(fact_names(rules, wanted, chunk.input->kind)),
      file_(chunk.input->name),
      costly_(chunk.records, rules, wanted) {
  append_json_string(file_json_, file_);
}

// All but the file.
template <class Out>
void FactWriter::tell(const Record& record, std::size_t place, Out out) const {
  const auto count = [&](std::string_view name, std::uint64_t number)
      __attribute__((always_inline)) {
    const fmt::format_int digits(number);
    out.number(name, {digits.data(), digits.size()});
  };
  const Verdict verdict = record.verdict();
  count("line", record.line());
  count("record", record.number());
  out.word("verdict", name(verdict.status()));
  if (verdict.status() == Status::invalid) out.word("reason", name(verdict.reason));
  if (verdict.place == Place::row || verdict.place == Place::cell) count("row", verdict.row);
  if (verdict.place == Place::column || verdict.place == Place::cell)
    count("column", verdict.column);
  if (!verdict.valid()) out.text("message", {with_flags(fault_in_words(record, rules_))});
  if (const Id id = record.name(); !id.text.empty()) out.text("id", id);
  if (record.malformed()) return;
  const Size size = record.batch().shape.size;
  count("rows", size.rows);
  count("columns", size.columns);
  count("givens", record.batch().count_givens(record.index()));
  if (const std::optional<Grade> grade = record.grade()) {
    out.word("difficulty", name(grade->rung));
    out.word("level", level_name(grade->rung));
    if (grade->rung == rung_of_rounds) count("rounds", grade->rounds);
  }
  const auto& [keys, solution_keys, answers, credits] = costly_;
  if (!keys.empty() && keys[place]) out.word("key", in_hex(*keys[place]));
  if (!solution_keys.empty() && solution_keys[place])
    out.word("solution_key", in_hex(*solution_keys[place]));
  if (!answers.empty() && !answers[place].empty()) out.text("answer", {answers[place]});
  if (!credits.empty() && credits[place]) out.number("credit", json_real(*credits[place]));
}

void FactWriter::append_json(const Record& record, std::size_t place, std::string& out) const {
  out.append("{\"file\":").append(file_json_);
  tell(record, place, JsonFacts{out});
  out += '}';
}

void FactWriter::append_csv(const Record& record, std::size_t place, char delimiter,
                            std::string& out) const {
  auto next = names_.begin();
  CsvFacts facts{out, delimiter, next};
  facts.text("file", {file_});
  tell(record, place, facts);
  out.append(names_.end() - next, delimiter);
}

}  // namespace gridsieve
