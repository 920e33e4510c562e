#include "run/ops/filter.hpp"

#include "run/ops/run.hpp"

namespace gridsieve {

Summary filter(const Config& config, ByteSource& source, const FilterOptions& options,
               Observer& observer) {
  Run run(config, source, options.to.list(), Writes::bytes, observer);
  Sieve sieve(options.to, run.outputs(), observer);
  const auto sort = [&](Chunk& chunk, Sieve::Sorted& sorted) {
    sieve.deal(chunk, sorted, [&](const Record& record) {
      return !record.malformed() && record.verdict().valid() != options.invert;
    });
  };
  const auto deliver = [&](Chunk& chunk, Sieve::Sorted& sorted) { sieve.deliver(chunk, sorted); };
  run.read(source, Job<Sieve::Sorted>{.prepare = sort, .deliver = deliver});
  sieve.end();
  return run.finish(options.to.rejects.has_value());
}

}  // namespace gridsieve
