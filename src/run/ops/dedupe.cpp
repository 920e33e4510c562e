#include "run/ops/dedupe.hpp"

namespace gridsieve {

DedupeSummary dedupe(const Config& config, Source& source, const CompareOptions& options,
                     const SieveDestinations& to, Observer& observer) {
  constexpr std::size_t named_groups = 5;
  struct Compared {
    Deduper::Piece piece;
    Sieve::Sorted sorted;
  };
  check_compare_options(config, source, options);
  Run run(config, source, to.list(), Writes::bytes, observer, options.against);
  Sieve sieve(to, run.outputs(), observer);
  Comparison comparison(config, options, run, observer, named_groups);
  const auto sort = [&](Chunk& chunk, Compared& state) {
    auto next = state.piece.fates.begin();
    sieve.deal(chunk, state.sorted, [&](const Record& record) {
      const Deduper::Fate fate = *next++;
      return !record.malformed() &&
             (fate == Deduper::Fate::first || fate == Deduper::Fate::not_compared);
    });
  };
  const auto deliver = [&](Chunk& chunk, Compared& state) { sieve.deliver(chunk, state.sorted); };
  comparison.read(
      source,
      Job<Compared>{
          .judges = false, .between = {{"sort", Stage::Order::parallel, sort}}, .deliver = deliver},
      Compared{comparison.empty_piece()});
  sieve.end();
  return {comparison.result(), run.finish(to.rejects.has_value())};
}

}  // namespace gridsieve
