// Paths in the program: the kernel on batches, the verdict in words, and the generator.
#include "gridsieve/path.hpp"

#include <fmt/format.h>

#include "io/failure.hpp"
#include "io/option_names.hpp"
#include "kinds/kind_table.hpp"
#include "path/generator.hpp"

namespace gridsieve {
namespace {

void check_options(const JudgeOptions& options) {
  if (options.level > Level::consistent)
    throw Failure(
        "a path has no blanks to solve, so " OPTION(require) " takes only complete or consistent.");
  refuse_binario_options(options);
  refuse_nurikabe_options(options);
}

void judge(Batch& batch, const JudgeOptions& options) {
  with_line_type(batch.shape.size, [&]<class Row>(Row) {
    const std::span<const Row> rows(batch.grids.ones.as<Row>(),
                                    batch.count * batch.shape.size.rows);
    path::check_batch(rows, batch.shape.size, batch.verdicts, options.hidden, options.isa);
  });
}

Explanation explain_verdict(const ParsedRecord& parsed, Verdict verdict,
                            const JudgeOptions& options) {
  if (verdict.valid())
    return {{}, path::find_path(parsed.grid.ones, parsed.shape.size, options.hidden)};
  return {"no path of ones leads down and right from the top left to the bottom right"};
}

std::string describe_rules(const JudgeOptions& options) {
  if (!options.hidden) return "down and right";
  return fmt::format("down and right, with row {}, column {} as a one", options.hidden->row,
                     options.hidden->column);
}

Maker maker(const GenerateOptions& generate, const JudgeOptions& options) {
  refuse_option(generate.puzzles, OPTION(puzzles), Kind::binario);
  return one_at_a_time(generate.seed, [=](Random& random, ParsedRecord& parsed) {
    Lines rows = path::random_matrix(generate.size, options.hidden, random);
    if (random.chance(generate.faulty)) path::spoil(rows, generate.size, options.hidden, random);
    parsed.shape = {generate.size, Kind::path};
    parsed.grid.set_finished(generate.size, rows);
  });
}

}  // namespace

const KindRules path_rules{.default_level = Level::complete,
                           .check_options = check_options,
                           .judge = judge,
                           .explain = explain_verdict,
                           .describe_rules = describe_rules,
                           .maker = maker};

}  // namespace gridsieve
