#include "ops/check.hpp"

#include "ops/run.hpp"

namespace gridsieve {

Summary check(const Config& config, Source& source, const Reporter& reporter,
              const Destination& destination, Observer& observer) {
  Run run(config, source, {destination}, Writes::report, observer);
  Output& output = run.outputs()[0];
  const auto render = [&](Chunk& chunk, Page& page) {
    page.text.clear();
    page.findings.clear();
    if (reporter.render) reporter.render(chunk, page);
  };
  const auto deliver = [&](Chunk& chunk, Page& page) {
    if (reporter.edit && !reporter.edit(chunk, page)) run.stop_early();
    output.write(page.text);
  };
  run.read(source, Job<Page>{.judges = reporter.needs_verdicts,
                             .names_malformed = !reporter.names_malformed,
                             .prepare = render,
                             .deliver = deliver});
  if (reporter.conclude) output.write(reporter.conclude(run.summary()));
  return run.finish();
}

}  // namespace gridsieve
