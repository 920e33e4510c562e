#include "run/ops/split.hpp"

#include <numeric>
#include "run/dedupe/stable_keys.hpp"
#include "run/ops/large_groups.hpp"
#include "run/ops/run.hpp"
#include "system/io/failure.hpp"
#include "system/io/option_names.hpp"
#include "system/io/wording.hpp"

namespace gridsieve {
namespace {

struct Dealt {
  struct Lot {
    double lot;
    std::uint64_t line;
    std::size_t part;
  };

  Sieve::Sorted sorted;
  std::vector<Lot> lots;
  std::uint64_t without_solution = 0;
};

// Where each share but the last ends, between 0 and 1.
std::vector<double> borders_of(const std::vector<SplitOptions::Share>& shares) {
  std::vector<double> borders;
  borders.reserve(shares.size());
  double total = 0;
  for (const SplitOptions::Share& share : shares) borders.push_back(total += share.weight);
  borders.pop_back();
  for (double& border : borders) border /= total;
  return borders;
}

By by_for(Kind kind, const SplitOptions& options) {
  return options.by.value_or(kind != nullptr && rules_of(kind).has_few_solutions ? By::puzzle
                                                                                 : By::solution);
}

std::string name_of_part(const SplitOptions& options, std::size_t part) {
  const std::string& path = options.into[part].to.path;
  return path.empty() ? fmt::format("part {}", part) : for_terminal(path);
}

// By chance, a part whose share is so many records stays empty once in 500 million runs.
void require_filled_parts(const SplitOptions& options, const SplitSummary& result) {
  constexpr double fewest = 20;
  const auto records = static_cast<double>(std::reduce(result.counts.begin(), result.counts.end()));
  double total = 0;
  for (const SplitOptions::Share& share : options.into) total += share.weight;
  for (std::size_t part = 0; part < options.into.size(); ++part) {
    const double due = records * options.into[part].weight / total;
    if (result.counts[part] > 0 || due < fewest * (1 - 1e-9)) continue;
    throw Failure(fmt::format(
        "{} would stay empty, though its share is {:.0f} records. Too many have the same {}, and "
        "those stay together. {}",
        name_of_part(options, part), due, by_names[static_cast<std::size_t>(result.by)],
        result.by == By::solution ? "Run `dedupe`, or pass " OPTION_SET(by, "puzzle") "."
                                  : "Run `dedupe` first."));
  }
}

// A few equal records may fill a small part by chance.
bool skews(const LargeGroups::Group& group, std::uint64_t in_its_part) {
  return group.count >= 5 && 5 * group.count >= in_its_part;
}

}  // namespace

SplitSummary split(const Config& config, Source& source, const SplitOptions& options,
                   Observer& observer) {
  if (options.into.size() < 2)
    throw Failure("name two parts or more, each as " OPTION_SET(into, "PATH=SHARE") ".");
  SieveDestinations to{options.into[0].to, options.rejects, {}, options.parts};
  for (const SplitOptions::Share& share : std::span(options.into).subspan(1))
    to.further.push_back(share.to);
  // No part can stand in for an input.
  Run run(config, source, to.list(), Writes::report, observer);
  Sieve sieve(to, run.outputs(), observer);
  const std::vector<double> borders = borders_of(options.into);
  SplitSummary result{.counts = std::vector<std::uint64_t>(options.into.size())};
  std::vector<LargeGroups> groups(options.into.size());
  std::vector<std::string> inputs;

  const auto deal = [&](Chunk& chunk, Dealt& dealt) {
    const auto keys = stable_keys(
        chunk.records, {by_for(chunk.input->kind, options), config->judge, nullptr, !options.by});
    std::vector<std::optional<StableKey>> puzzle_keys;
    dealt.lots.clear();
    dealt.without_solution = 0;
    std::size_t next = 0;
    sieve.deal(chunk, dealt.sorted, [&](const Record& record) -> std::size_t {
      const std::size_t place = next++;
      if (record.malformed()) return 0;
      if (!keys[place] && dealt.without_solution++ == 0)
        puzzle_keys = stable_keys(chunk.records, {By::puzzle, config->judge});
      const double lot = lot_of(keys[place] ? *keys[place] : *puzzle_keys[place], options.seed);
      const std::size_t part = std::ranges::upper_bound(borders, lot) - borders.begin();
      dealt.lots.push_back({lot, record.line(), part});
      return part + 1;
    });
  };
  const auto deliver = [&](Chunk& chunk, Dealt& dealt) {
    sieve.deliver(chunk, dealt.sorted);
    if (chunk.first) inputs.push_back(chunk.input->name);
    if (chunk.input->kind != nullptr) result.by = by_for(chunk.input->kind, options);
    for (const auto& [lot, line, part] : dealt.lots) {
      ++result.counts[part];
      groups[part].add(lot, inputs.size() - 1, line);
    }
    result.without_solution += dealt.without_solution;
  };
  run.read(source, Job<Dealt>{.judges = false, .prepare = deal, .deliver = deliver});
  sieve.end();
  require_filled_parts(options, result);
  for (std::size_t part = 0; part < groups.size(); ++part) {
    const LargeGroups::Group& group = groups[part].largest();
    if (!skews(group, result.counts[part])) continue;
    run.warn(fmt::format(
        "at least {} of the {} in {} have the same {} as {}:{}. Equal records stay together, so "
        "that skews the part. Drop the repeats first: `dedupe` with " OPTION_SET(by, "{}") ".",
        with_commas(group.count), counted(result.counts[part], "record"),
        name_of_part(options, part), by_names[static_cast<std::size_t>(result.by)],
        for_terminal(inputs[group.input]), group.line,
        by_names[static_cast<std::size_t>(result.by)]));
  }
  result.read = run.finish(options.rejects.has_value());
  return result;
}

}  // namespace gridsieve
