// Paths in the program: the kernel on batches, the verdict in words, and the generator.
#include "gridsieve/path.hpp"

#include <fmt/format.h>

#include "kinds/path/generator.hpp"
#include "kinds/path/kind.hpp"
#include "run/judging/kind_table.hpp"
#include "system/io/option_names.hpp"

namespace gridsieve {
namespace {

void judge_path(Batch& batch, const JudgeOptions& options) {
  with_line_type(batch.shape.size, [&]<class Row>(Row) {
    const std::span<const Row> rows(batch.grids.ones.as<Row>(),
                                    batch.count * batch.shape.size.rows);
    path::check_batch(rows, batch.shape.size, batch.verdicts, options.hidden, options.isa);
  });
}

Explanation explain_path(const ParsedRecord& parsed, Verdict verdict, const JudgeOptions& options) {
  if (verdict.valid())
    return {{}, path::find_path(parsed.grid.ones, parsed.shape.size, options.hidden)};
  return {"no path of ones leads down and right from the top left to the bottom right"};
}

std::string describe_path(const JudgeOptions& options) {
  if (!options.hidden) return "down and right";
  return fmt::format("down and right, with row {}, column {} as a one", options.hidden->row,
                     options.hidden->column);
}

Maker path_maker(const GenerateOptions& generate, const JudgeOptions& options) {
  return one_at_a_time(generate.seed,
                       [=](Random& random, std::uint64_t /*number*/, ParsedRecord& parsed) {
                         Lines rows = path::random_matrix(generate.size, options.hidden, random);
                         if (random.chance(generate.faulty))
                           path::spoil(rows, generate.size, options.hidden, random);
                         parsed.shape = {generate.size, path::kind};
                         parsed.grid.set_finished(generate.size, rows);
                       });
}

}  // namespace

extern const KindRules path_rules{.kind = path::kind,
                                  .default_level = Level::complete,
                                  .options = "hidden",
                                  .judge = judge_path,
                                  .explain = explain_path,
                                  .describe_rules = describe_path,
                                  .maker = path_maker};

}  // namespace gridsieve
