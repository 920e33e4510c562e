#include "front/report/scores.hpp"

#include <fmt/ranges.h>
#include <numeric>
#include "front/report/estimates.hpp"
#include "front/report/text_table.hpp"
#include "run/judging/answers.hpp"
#include "system/io/failure.hpp"
#include "system/io/option_names.hpp"
#include "system/io/wording.hpp"

namespace gridsieve {
namespace {

bool names_a_grade(std::string_view name) { return name == "difficulty" || name == "level"; }

GroupLabel label_of_grade(std::optional<Grade> grade, bool is_level) {
  if (!grade) return {};
  if (is_level) return {level_name(grade->rung), level_index(grade->rung)};
  return {name(grade->rung), static_cast<int>(grade->rung)};
}

}  // namespace

void Grouping::add(const std::string& name, Settings& settings) {
  if (name.empty() || name == ".") throw Failure("give size, difficulty, level or a field's path.");
  if (std::ranges::count(by, name) > 0) return;
  by.push_back(name);
  settings.judge.grades |= names_a_grade(name);
  if (name != "size" && !names_a_grade(name))
    settings.read.kept_fields.push_back(name.substr(name.starts_with('.') ? 1 : 0));
}

void Scores::Counts::add(const Counts& other) {
  std::ranges::transform(by_reason, other.by_reason, by_reason.begin(), std::plus());
  credited += other.credited;
  credit_units += other.credit_units;
}

std::uint64_t Scores::Counts::records() const {
  return std::reduce(by_reason.begin(), by_reason.end());
}

std::optional<double> Scores::Counts::credit() const {
  return credited > 0 ? std::optional(share_of(credit_units, credited) * credit_unit)
                      : std::nullopt;
}

Scores::Scores(const Config& config, Grouping grouping, WantedFacts wanted)
    : rules_(config->judge),
      grouping_(std::move(grouping)),
      has_credit_(wanted.credit),
      fields_(config->read.kept_fields),
      pieces_(slot_count(config->run.threads)) {
  if (grouping_.by.empty()) grouping_.by.emplace_back("size");
}

std::vector<GroupLabel> Scores::labels_of(const Record& record, Piece& piece) const {
  const Size size = record.batch().shape.size;
  const std::span<const KeptValue> values = record.kept_values();
  std::vector<GroupLabel> labels;
  std::size_t field = 0;
  for (const std::string& name : grouping_.by) {
    if (name == "size") {
      labels.emplace_back(to_string(size), size.rows * (max_side + 1) + size.columns);
    } else if (names_a_grade(name)) {
      labels.push_back(label_of_grade(record.grade(), name == "level"));
    } else {
      const bool exists = !values.empty() && values[field].exists;
      labels.push_back(exists ? GroupLabel(values[field]) : GroupLabel());
      if (exists) piece.fields_seen.insert(field);
      ++field;
    }
  }
  return labels;
}

void Scores::count(const Records& records, Piece& piece) const {
  const auto credits =
      has_credit_ ? credits_of(records, rules_) : std::vector<std::optional<double>>();
  const auto keys = stable_keys(records, {By::puzzle, rules_}, false);
  // Without fields, a record's batch and grade say which group it is in.
  constexpr std::size_t grades = rung_count + 1;
  std::vector<Group*> known(records.batches().size() * grades);
  std::size_t next = 0;
  records.for_each([&](const Record& record) {
    const std::size_t place = next++;
    if (record.malformed()) return;
    const std::optional<Grade> grade = record.grade();
    Group*& group = known[record.batch_number() * grades +
                          (grade ? static_cast<std::size_t>(grade->rung) + 1 : 0)];
    if (group == nullptr || !fields_.empty()) group = &piece.groups[labels_of(record, piece)];
    const Reason reason = record.verdict().reason;
    const bool is_missing = reason == Reason::unreadable_solution && record.kept_text().empty();
    ++group->by_reason[is_missing ? no_answer : static_cast<std::size_t>(reason)];
    if (has_credit_ && credits[place]) {
      ++group->credited;
      group->credit_units += std::llround(*credits[place] / credit_unit);
    }
    group->unmerged.emplace_back(*keys[place],
                                 Replies{1, reason == Reason::none ? 1U : 0U, record.line()});
  });
}

void Scores::merge(const Chunk& chunk, Piece& piece) {
  if (chunk.first) inputs_.push_back(chunk.input->name);
  all_.fields_seen.merge(piece.fields_seen);
  for (auto& [labels, group] : piece.groups) {
    Group& whole = all_.groups[labels];
    whole.add(group);
    for (const auto& [key, reply] : group.unmerged) {
      Replies& replies =
          whole.puzzles.try_emplace(key, Replies{0, 0, reply.first_line, inputs_.size() - 1})
              .first->second;
      ++replies.count;
      replies.right += reply.right;
    }
  }
  piece = {};
}

Reporter Scores::reporter() {
  return {
      .render = [this](const Chunk& chunk, Page&) { count(chunk.records, pieces_[chunk.slot]); },
      .edit =
          [this](const Chunk& chunk, Page&) {
            merge(chunk, pieces_[chunk.slot]);
            return true;
          }};
}

void Scores::require_whole() const {
  for (std::size_t field = 0; field < fields_.size() && !all_.groups.empty(); ++field) {
    if (!all_.fields_seen.contains(field))
      throw Failure(fmt::format(
          "no record has the field {}. " OPTION(by) " takes size, difficulty, level or a path.",
          in_quotes(fields_[field])));
  }
  if (grouping_.pass_at.empty()) return;
  const std::uint64_t draws = std::ranges::max(grouping_.pass_at);
  const Replies* first = nullptr;
  std::uint64_t fewest = draws;
  for (const auto& [labels, group] : all_.groups) {
    for (const auto& [key, replies] : group.puzzles) {
      if (replies.count >= draws) continue;
      if (first == nullptr ||
          std::tie(replies.input, replies.first_line) < std::tie(first->input, first->first_line))
        first = &replies;
      fewest = std::min(fewest, replies.count);
    }
  }
  if (first == nullptr) return;
  throw Failure(fmt::format("{0}:{1}: this puzzle has {2} repl{3} in its group, and " OPTION_SET(
                                pass_at, "{4}") " needs {4}. Add replies, or ask for {5} at most.",
                            for_terminal(inputs_[first->input]), first->first_line, first->count,
                            first->count == 1 ? "y" : "ies", draws, fewest));
}

Interval Scores::interval_of(Groups::const_iterator first, Groups::const_iterator end) {
  // A puzzle may be in several groups.
  const bool is_one = std::next(first) == end;
  Puzzles joined;
  for (auto group = first; !is_one && group != end; ++group) {
    for (const auto& [key, replies] : group->second.puzzles) {
      Replies& all = joined[key];
      all.count += replies.count;
      all.right += replies.right;
    }
  }
  Clusters clusters;
  for (const auto& [key, replies] : is_one ? first->second.puzzles : joined)
    clusters.add(replies.right, replies.count);
  return clusters.interval();
}

double Scores::mean_pass_at(std::uint64_t draws, Groups::const_iterator first,
                            Groups::const_iterator end) {
  // In a fixed order, so that the sum is the same on every run.
  std::map<std::pair<std::uint64_t, std::uint64_t>, double> alike;
  std::size_t puzzles = 0;
  for (; first != end; ++first) {
    for (const auto& [key, replies] : first->second.puzzles)
      ++alike[{replies.right, replies.count}];
    puzzles += first->second.puzzles.size();
  }
  double sum = 0;
  for (const auto& [replies, count] : alike)
    sum += count * pass_at(draws, replies.first, replies.second);
  return sum / static_cast<double>(puzzles);
}

std::string Scores::table() const {
  require_whole();
  const Groups& groups = all_.groups;
  if (groups.empty()) return {};
  Counts all;
  for (const auto& [labels, group] : groups) all.add(group);
  TextTable table(1);
  for (const std::string& name : grouping_.by) table[0].push_back(for_terminal(name));
  table[0].insert(table[0].end(), {"records", "right", "share"});
  for (const std::uint64_t draws : grouping_.pass_at)
    table[0].push_back(fmt::format("pass@{}", draws));
  if (has_credit_) table[0].emplace_back("credit");
  std::vector<std::size_t> columns;
  for (std::size_t reason = 1; reason <= no_answer; ++reason) {
    if (all.by_reason[reason] == 0 && reason != no_answer) continue;
    columns.push_back(reason);
    table[0].emplace_back(reason == no_answer ? "no-answer" : name(static_cast<Reason>(reason)));
  }
  // Last, since scripts count on the places of the others.
  table[0].insert(table[0].end(), {"low", "high"});
  const auto end_row = [&](const Counts& counts, auto first, auto end) {
    const std::uint64_t right = counts.by_reason[0];
    const auto [low, high] = interval_of(first, end);
    std::vector<std::string>& row = table.back();
    row.insert(row.end(), {with_commas(counts.records()), with_commas(right),
                           as_percent(share_of(right, counts.records()))});
    for (const std::uint64_t draws : grouping_.pass_at)
      row.push_back(as_percent(mean_pass_at(draws, first, end)));
    if (has_credit_) row.push_back(counts.credit() ? as_percent(*counts.credit()) : "-");
    for (const std::size_t reason : columns) row.push_back(with_commas(counts.by_reason[reason]));
    row.insert(row.end(), {as_percent(low), as_percent(high)});
  };
  for (auto group = groups.begin(); group != groups.end(); ++group) {
    table.emplace_back();
    for (const GroupLabel& label : group->first) table.back().push_back(label.in_words());
    end_row(group->second, group, std::next(group));
  }
  if (groups.size() > 1) {
    table.emplace_back(grouping_.by.size(), "all");
    end_row(all, groups.begin(), groups.end());
  }
  return aligned(table, grouping_.by.size());
}

std::string Scores::json_member() const {
  require_whole();
  std::vector<std::string> objects;
  for (auto group = all_.groups.begin(); group != all_.groups.end(); ++group) {
    const auto& [labels, counts] = *group;
    std::vector<std::string> by(labels.size());
    for (std::size_t i = 0; i < labels.size(); ++i) {
      append_json_string(by[i], grouping_.by[i]);
      by[i].append(":").append(labels[i].as_json());
    }
    std::vector<std::string> passes;
    passes.reserve(grouping_.pass_at.size());
    for (const std::uint64_t draws : grouping_.pass_at)
      passes.push_back(
          fmt::format("\"{}\":{}", draws, json_real(mean_pass_at(draws, group, std::next(group)))));
    const auto [low, high] = interval_of(group, std::next(group));
    objects.push_back(fmt::format(
        R"({{"by":{{{}}},"records":{},"right":{},"low":{},"high":{},"pass_at":{{{}}}{}}})",
        fmt::join(by, ","), counts.records(), counts.by_reason[0], json_real(low), json_real(high),
        fmt::join(passes, ","),
        counts.credit() ? ",\"credit\":" + json_real(*counts.credit()) : ""));
  }
  return fmt::format(R"("groups":[{}],)", fmt::join(objects, ","));
}

}  // namespace gridsieve
