#include "run/ops/generate.hpp"

#include <fmt/format.h>
#include "run/ops/run.hpp"
#include "run/ops/target.hpp"
#include "run/pipeline/generated_source.hpp"
#include "system/io/option_names.hpp"

namespace gridsieve {

namespace {

// Completes the order, or throws Failure.
void settle(const Config& config, GenerateOrder& order) {
  const Kind kind = config->read.kind;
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
  require_all_rules(config->judge);
  require_option(kind, "minimal", order.what.minimal);
  require_option(kind, "puzzles", order.what.puzzles);
  if (order.what.puzzles && order.what.faulty > 0)
    throw Failure(OPTION(faulty) " spoils finished grids. Leave out " OPTION(puzzles) ".");
}

GeneratedSource source_for(const Config& config, const GenerateOrder& order) {
  return GeneratedSource({.kind = config->read.kind,
                          .generate = order.what,
                          .rules = config->judge,
                          .count = order.count,
                          .shard = config->run.shard});
}

// The source makes only the shard's records, so the run takes all that it is given.
Config unsharded(Settings settings) {
  settings.run.shard = {};
  return Config(std::move(settings));
}

}  // namespace

void generate(const Config& config, GenerateOrder order,
              const std::function<UseMade(const GenerateOptions&, std::uint64_t count)>& start) {
  settle(config, order);
  GeneratedSource source = source_for(config, order);
  const UseMade use = start(order.what, source.size());
  const Config whole = unsharded(*config);
  Observer silent;
  Run run(whole, source, {}, Writes::report, silent);
  const auto hand_over = [&](Chunk& chunk, ParsedRecord& parsed) {
    chunk.records.for_each([&](const Record& record) {
      record.load(parsed);
      use(record.number() - 1, parsed);
    });
  };
  run.read(source, Job<ParsedRecord>{.judges = false, .prepare = hand_over});
}

void generate(const Config& config, GenerateOrder order, Observer& observer) {
  const Format& format = *order.format;
  settle(config, order);
  require_kind(format, config->read.kind);
  const WriteOptions how = write_options_for(format, config);
  const bool holds_solutions = format.holds_solutions_of(config->read.kind);
  GeneratedSource source = source_for(config, order);
  const Config whole = unsharded(*config);
  Run run(whole, source, {order.to}, Writes::cells, observer);
  Sink sink(run.outputs()[0]);
  sink.expect(envelope_for(format, order.what.size));
  const auto spell = [&](Chunk& chunk, std::string& text) {
    text.clear();
    ParsedRecord parsed;
    chunk.records.for_each([&](const Record& record) {
      record.load(parsed);
      if (parsed.shape.form == Form::pair && !holds_solutions) parsed.shape.form = Form::puzzle;
      format.write(parsed, how, text);
    });
  };
  run.read(source,
           Job<std::string>{.judges = false,
                            .prepare = spell,
                            .deliver = [&](Chunk&, std::string& text) { sink.write(text); }});
  sink.end();
  run.finish();

  if (makes_pairs(order.what, config->read.kind) && !holds_solutions) {
    observer.tell(Notice::note, fmt::format("{} has no room for solutions, so it has the puzzles "
                                            "alone. `solve` finds the solutions.",
                                            format.name));
  }
  if (config->judge.rules.allow_repeats) note_lost_repeat_rule(format, observer);
}

}  // namespace gridsieve
