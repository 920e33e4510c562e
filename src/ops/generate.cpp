#include "ops/generate.hpp"

#include <fmt/format.h>
#include "io/option_names.hpp"
#include "ops/run.hpp"
#include "ops/target.hpp"
#include "pipeline/generated_source.hpp"

namespace gridsieve {

void generate(const Config& config, GenerateOrder order, Observer& observer) {
  const Kind kind = config->read.kind;
  const Format& format = *order.format;
  if (!config->read.size)
    throw Failure(OPTION(size) " is required, such as " OPTION_SET(size, "14") ".");
  order.what.size = *config->read.size;
  order.what.puzzles |= order.what.minimal || config->judge.difficulty;
  if (const std::string problem = size_problem(order.what.size, kind, config->judge.rules);
      !problem.empty()) {
    const bool is_odd = size_problem(order.what.size, kind, {.allow_odd = true}).empty();
    throw Failure(OPTION(size) ": " + problem +
                  (is_odd ? " If that is meant, pass " OPTION(allow_odd) "." : ""));
  }
  if (order.what.puzzles && order.what.faulty > 0)
    throw Failure(OPTION(faulty) " spoils finished grids. Leave out " OPTION(puzzles) ".");
  require_kind(format, kind);
  GeneratedSource source({.kind = kind,
                          .generate = order.what,
                          .rules = config->judge,
                          .count = order.count,
                          .seed = order.seed,
                          .shard = config->run.shard});

  // The source makes only the shard's records, so the run takes all that it is given.
  Settings unsharded = *config;
  unsharded.run.shard = {};
  const Config whole(unsharded);
  Run run(whole, source, {order.to}, Writes::cells, observer);
  Sink sink(run.outputs()[0]);
  sink.expect(envelope_for(format, order.what.size));
  const auto spell = [&](Chunk& chunk, std::string& text) {
    text.clear();
    ParsedRecord parsed;
    chunk.records.for_each([&](const Record& record) {
      record.load(parsed);
      if (parsed.shape.form == Form::pair && !format.holds_solutions)
        parsed.shape.form = Form::puzzle;
      format.write(parsed, {.size_given = true}, text);
    });
  };
  run.read(source,
           Job<std::string>{.judges = false,
                            .prepare = spell,
                            .deliver = [&](Chunk&, std::string& text) { sink.write(text); }});
  sink.end();
  run.finish();

  if (order.what.puzzles && !format.holds_solutions) {
    observer.tell(Notice::note, fmt::format("{} has no room for solutions, so it has the puzzles "
                                            "alone. `solve` finds the solutions.",
                                            format.name));
  }
  if (config->judge.rules.allow_repeats) note_lost_repeat_rule(format, observer);
}

}  // namespace gridsieve
