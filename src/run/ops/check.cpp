#include "run/ops/check.hpp"

#include "run/ops/run.hpp"
#include "run/ops/target.hpp"

namespace gridsieve {

Reporter joined(Reporter first, const Reporter& second) {
  first.render = [own = first.render, other = second.render](const Chunk& chunk, Page& page) {
    own(chunk, page);
    other(chunk, page);
  };
  first.edit = [own = first.edit, other = second.edit](const Chunk& chunk, Page& page) {
    return own(chunk, page) && other(chunk, page);
  };
  return first;
}

Summary check(const Config& config, Source& source, const Reporter& reporter,
              const Destination& destination, Observer& observer) {
  Run run(config, source, {destination}, Writes::report, observer);
  Output& output = run.outputs()[0];
  Sink sink(output);
  bool has_lost_rule = false;
  const auto render = [&](Chunk& chunk, Page& page) {
    page.text.clear();
    page.findings.clear();
    if (reporter.render) reporter.render(chunk, page);
  };
  const auto deliver = [&](Chunk& chunk, Page& page) {
    if (reporter.edit && !reporter.edit(chunk, page)) run.stop_early();
    if (!reporter.envelope) return output.write(page.text);
    if (chunk.input->reader)
      sink.expect(*chunk.input, chunk.records, reporter.envelope(*chunk.input->reader));
    sink.write(page.text);
    has_lost_rule |= chunk.tally.own_repeat_rule > 0 && !config->judge.rules.allow_repeats &&
                     chunk.input->reader->options.format->holds_repeat_rule;
  };
  run.read(source, Job<Page>{.judges = reporter.needs_verdicts,
                             .names_malformed = !reporter.names_malformed,
                             .counts_like_errors =
                                 !reporter.names_malformed || reporter.leaves_out_like_ones,
                             .prepare = render,
                             .deliver = deliver});
  if (has_lost_rule) note_lost_repeat_rule(jsonl_format, observer);
  if (reporter.conclude) output.write(reporter.conclude(run.summary()));
  return run.finish();
}

}  // namespace gridsieve
