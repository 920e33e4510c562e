#include "front/report/audit_reports.hpp"

#include <fmt/ranges.h>
#include "front/report/summary.hpp"

namespace gridsieve {
namespace {

std::string json_likeness(const Likeness& likeness, std::uint64_t distinct_solutions) {
  using enum Deduper::Fate;
  return fmt::format(R"("distinct":{},"repeats":{},"leaks":{},"distinct_solutions":{},)",
                     likeness.with(first), likeness.with(repeat), likeness.with(leak),
                     distinct_solutions);
}

}  // namespace

GivenCounts::GivenCounts(const SizeAudit& size) {
  std::uint64_t sum = 0;
  for (std::size_t givens = 0; givens < size.by_givens.size(); ++givens) {
    if (size.by_givens[givens] == 0) continue;
    fewest = std::min(fewest, givens);
    most = givens;
    sum += givens * size.by_givens[givens];
  }
  mean = share_of(sum, size.tally.records);
}

std::array<std::uint64_t, grade_levels.size()> counts_by_level(const Tally& tally) {
  std::array<std::uint64_t, grade_levels.size()> counts{};
  for (int rung = 0; rung < rung_count; ++rung)
    counts.at(level_index(static_cast<Rung>(rung))) += tally.difficulties[rung];
  return counts;
}

SizeAudits commonest_sizes(const AuditSummary& audit, std::size_t most) {
  SizeAudits sizes;
  for (const auto& [size, counts] : audit.by_size)
    sizes.emplace_back(Size{size.first, size.second}, &counts);
  std::ranges::stable_sort(sizes, std::greater(),
                           [](const auto& each) { return each.second->tally.records; });
  sizes.resize(std::min(sizes.size(), most));
  std::ranges::sort(
      sizes, {}, [](const auto& each) { return std::pair(each.first.rows, each.first.columns); });
  return sizes;
}

TextTable table_of_sizes(const SizeAudits& sizes, const AuditSummary& audit) {
  const bool has_grades = std::ranges::any_of(sizes, [](const auto& each) {
    return std::ranges::max(each.second->tally.difficulties) > 0;
  });
  TextTable table{{"size", "records", "valid", "repeats"}};
  if (audit.has_references) table[0].emplace_back("leaks");
  table[0].emplace_back("solutions");
  if (audit.has_givens()) table[0].insert(table[0].end(), {"givens", "ones"});
  if (has_grades) table[0].insert(table[0].end(), grade_levels.begin(), grade_levels.end());
  for (const auto& [size, counts] : sizes) {
    std::vector<std::string>& row = table.emplace_back();
    row = {to_string(size), with_commas(counts->tally.records),
           with_commas(counts->tally.with(Status::valid)),
           with_commas(counts->with(Deduper::Fate::repeat))};
    if (audit.has_references) row.push_back(with_commas(counts->with(Deduper::Fate::leak)));
    row.push_back(with_commas(counts->distinct_solutions));
    if (audit.has_givens()) {
      const GivenCounts givens(*counts);
      row.push_back(givens.fewest == givens.most
                        ? std::to_string(givens.most)
                        : fmt::format("{}-{}", givens.fewest, givens.most));
      row.push_back(counts->coloured_cells > 0
                        ? as_percent(share_of(counts->ones, counts->coloured_cells))
                        : "-");
    }
    for (const std::uint64_t count : counts_by_level(counts->tally)) {
      if (has_grades) row.push_back(with_commas(count));
    }
  }
  return table;
}

std::string audit_json(const AuditSummary& audit, const JudgeOptions& rules) {
  std::vector<std::string> sizes;
  for (const auto& [size, counts] : commonest_sizes(audit, audit.by_size.size())) {
    const GivenCounts givens(*counts);
    sizes.push_back(fmt::format(
        R"("{}":{{{}{}{}"givens":{{"min":{},"mean":{},"max":{}}},"share_of_ones":{}}})",
        to_string(size), json_verdict_counts(counts->tally),
        json_reasons_and_grades(counts->tally, true),
        json_likeness(*counts, counts->distinct_solutions), givens.fewest, json_real(givens.mean),
        givens.most,
        counts->coloured_cells > 0 ? json_real(share_of(counts->ones, counts->coloured_cells))
                                   : "null"));
  }
  const bool has_regions = std::ranges::any_of(
      audit.read.kinds, [](Kind kind) { return rules_of(kind).has_region_in_pieces != nullptr; });
  return summary_json(
      audit.read, rules,
      fmt::format(R"({}{}"by_size":{{{}}},)", json_likeness(audit, audit.distinct_solutions),
                  has_regions ? fmt::format(R"("regions_in_pieces":{},)", audit.in_pieces) : "",
                  fmt::join(sizes, ",")));
}

std::string audit_text(const AuditSummary& audit, const JudgeOptions& rules,
                       const Dialect& dialect) {
  constexpr std::size_t sizes_in_text = 20;
  constexpr std::size_t most_lines = 3;
  const Assessment found = assess(audit, rules, dialect);
  std::string text = fmt::format("{}: {}. {}\n", found.subject, found.headline, found.counts);
  const auto add_section = [&](std::string_view heading,
                               const std::vector<Assessment::Item>& items) {
    if (!items.empty()) text += fmt::format("\n{}\n", heading);
    for (const auto& [title, detail] : items)
      text += fmt::format("  {}{}{}\n", title, detail.empty() ? "." : ":\n    ", detail);
  };
  add_section("What to fix first", found.faults);
  add_section("Worth knowing", found.doubts);
  add_section("What to do next", found.steps);
  if (!audit.by_size.empty())
    text += '\n' + aligned(table_of_sizes(commonest_sizes(audit, sizes_in_text), audit));
  if (audit.by_size.size() > sizes_in_text)
    text += fmt::format("and {}\n", counted(audit.by_size.size() - sizes_in_text, "rarer size"));

  std::vector<std::string> lines;
  for (const auto& [reason, records] : audit.first_faults) {
    const KeptRecord& first = records[0];
    if (reason != Reason::malformed)
      lines.push_back(
          fmt::format("{}:{}: {}", for_terminal(first.file), first.line,
                      dialect.spell(explain(first.parsed(), first.verdict, rules).words)));
  }
  for (std::size_t i = 0; i < std::min(most_lines, audit.leaks.size()); ++i)
    lines.push_back(audit.leaks[i]);
  for (std::size_t i = 0; i < std::min(most_lines, audit.most_repeated.size()); ++i)
    lines.push_back(audit.most_repeated[i].in_words());
  if (!lines.empty()) text += fmt::format("\nFor example\n  {}\n", fmt::join(lines, "\n  "));
  return text + fmt::format("\nJudged as {}\n", fmt::join(found.rules, ", and as "));
}

}  // namespace gridsieve
