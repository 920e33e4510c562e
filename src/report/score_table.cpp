#include "report/score_table.hpp"

#include <fmt/format.h>
#include <numeric>
#include "io/wording.hpp"

namespace gridsieve {
namespace {

using Table = std::vector<std::vector<std::string>>;

std::string aligned(const Table& table) {
  std::vector<std::size_t> widths(table[0].size());
  for (const auto& row : table) {
    for (std::size_t c = 0; c < row.size(); ++c) widths[c] = std::max(widths[c], row[c].size());
  }
  std::string text;
  for (const auto& row : table) {
    text += fmt::format("{:<{}}", row[0], widths[0]);
    for (std::size_t c = 1; c < row.size(); ++c) text += fmt::format("  {:>{}}", row[c], widths[c]);
    text += '\n';
  }
  return text;
}

}  // namespace

void ScoreTable::count(const Records& records) {
  std::vector<Counts> by_batch(records.batches().size());
  records.for_each([&](const Record& record) {
    if (record.malformed()) return;
    const Reason reason = record.verdict().reason;
    const bool is_missing = reason == Reason::unreadable_solution && record.kept_text().empty();
    ++by_batch[record.batch_number()][is_missing ? no_answer : static_cast<std::size_t>(reason)];
  });
  const std::lock_guard lock(mutex_);
  for (const Batch& batch : records.batches()) {
    if (by_batch[batch.number] == Counts{}) continue;
    Counts& counts = rows_[{batch.shape.size.rows, batch.shape.size.columns}];
    std::ranges::transform(counts, by_batch[batch.number], counts.begin(), std::plus());
  }
}

std::string ScoreTable::text() const {
  if (rows_.empty()) return {};
  Counts all{};
  for (const auto& [size, counts] : rows_)
    std::ranges::transform(all, counts, all.begin(), std::plus());
  Table table{{"size", "records", "right", "share"}};
  std::vector<std::size_t> columns;
  for (std::size_t reason = 1; reason <= no_answer; ++reason) {
    if (all[reason] == 0 && reason != no_answer) continue;
    columns.push_back(reason);
    table[0].emplace_back(reason == no_answer ? "no-answer" : name(static_cast<Reason>(reason)));
  }
  const auto add_row = [&](const std::string& label, const Counts& counts) {
    const std::uint64_t records = std::reduce(counts.begin(), counts.end());
    table.push_back({label, with_commas(records), with_commas(counts[0]),
                     fmt::format("{:.1f}%", 100 * static_cast<double>(counts[0]) /
                                                static_cast<double>(records))});
    for (const std::size_t reason : columns) table.back().push_back(with_commas(counts[reason]));
  };
  for (const auto& [size, counts] : rows_)
    add_row(to_string(Size{size.first, size.second}), counts);
  if (rows_.size() > 1) add_row("all", all);
  return aligned(table);
}

Reporter ScoreTable::reporter() {
  return {.render = [this](const Chunk& chunk, Page&) { count(chunk.records); },
          .conclude = [this](const Summary&) { return text(); }};
}

}  // namespace gridsieve
