#include "ops/split.hpp"

#include "dedupe/stable_keys.hpp"
#include "io/failure.hpp"
#include "io/option_names.hpp"
#include "ops/run.hpp"

namespace gridsieve {
namespace {

struct Dealt {
  Sieve::Sorted sorted;
  std::vector<std::uint64_t> counts;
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

}  // namespace

SplitSummary split(const Config& config, ByteSource& source, const SplitOptions& options,
                   Observer& observer) {
  if (options.into.size() < 2)
    throw Failure("name two parts or more, each as " OPTION_SET(into, "PATH=SHARE") ".");
  SieveDestinations to{options.into[0].to, options.rejects};
  for (const SplitOptions::Share& share : std::span(options.into).subspan(1))
    to.further.push_back(share.to);
  // No part can stand in for an input.
  Run run(config, source, to.list(), Writes::report, observer);
  Sieve sieve(to, run.outputs(), observer);
  const std::vector<double> borders = borders_of(options.into);
  SplitSummary result{.counts = std::vector<std::uint64_t>(options.into.size())};

  const auto deal = [&](Chunk& chunk, Dealt& dealt) {
    const auto keys = stable_keys(chunk.records, options.by, config->judge);
    std::vector<std::optional<StableKey>> puzzle_keys;
    dealt.counts.assign(options.into.size(), 0);
    dealt.without_solution = 0;
    std::size_t next = 0;
    sieve.deal(chunk, dealt.sorted, [&](const Record& record) -> std::size_t {
      const std::size_t place = next++;
      if (record.malformed()) return 0;
      if (!keys[place] && dealt.without_solution++ == 0)
        puzzle_keys = stable_keys(chunk.records, By::puzzle, config->judge);
      const double lot = lot_of(keys[place] ? *keys[place] : *puzzle_keys[place], options.seed);
      const std::size_t part = std::ranges::upper_bound(borders, lot) - borders.begin();
      ++dealt.counts[part];
      return part + 1;
    });
  };
  const auto deliver = [&](Chunk& chunk, Dealt& dealt) {
    sieve.deliver(chunk, dealt.sorted);
    std::ranges::transform(result.counts, dealt.counts, result.counts.begin(), std::plus());
    result.without_solution += dealt.without_solution;
  };
  run.read(source, Job<Dealt>{.judges = false, .prepare = deal, .deliver = deliver});
  sieve.end();
  result.read = run.finish(options.rejects.has_value());
  return result;
}

}  // namespace gridsieve
