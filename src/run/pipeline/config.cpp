#include "run/pipeline/config.hpp"

#include <fmt/format.h>
#include <utility>
#include "core/board/batch_calls.hpp"
#include "run/pipeline/solution_file.hpp"
#include "run/pipeline/thread_count.hpp"
#include "system/io/failure.hpp"
#include "system/io/option_names.hpp"
#include "system/io/wording.hpp"

namespace gridsieve {

Config::Config(Settings settings) : settings_(std::move(settings)) {
  ReadOptions& read = settings_.read;
  JudgeOptions& judge = settings_.judge;
  RunOptions& run = settings_.run;
  run.threads = affordable_threads(run.threads > 0 ? run.threads : default_thread_count());
  const bool has_words = !settings_.words.empty();
  if (has_words && !settings_.symbols.empty())
    throw Failure(OPTION(symbols) " and " OPTION(words) " both name the cells. Give one.");
  read.alphabet = Alphabet(read.kind, has_words ? settings_.words : settings_.symbols,
                           judge.in_play, has_words);
  if (read.kind->lets_lines_repeat) judge.rules.allow_repeats = false;  // no record is an exception
  read.known_kinds = all_kinds();
  read.in_play = judge.in_play;
  // The fast path knows two planes, spaces that are no cells, grids in one
  // piece, and no field but the id.
  read.general_reader_only |= judge.in_play || read.alphabet.has_space() || has_words ||
                              read.origin || !read.part_fields.empty() || !read.kept_fields.empty();
  read.rules = judge.rules;
  read.hidden = judge.hidden;
  read.stars = judge.stars;
  read.isa = judge.isa;
  read.pairs = read.pairs || !read.solution_field.empty();
  if (read.conditions.size() > max_side)
    throw Failure(OPTION(where) " can be given up to 64 times.");

  check_part_fields();
  if (settings_.scores) prepare_scoring();
  // Until the kind is given, a format may still name it, and then its options are checked on
  // opening.
  if (read.kind_given) check_options(read.kind, judge);
  if (!read.kind->has_puzzles() && (read.pairs || !settings_.solutions.empty()))
    throw Failure(
        fmt::format("{} has no solution to pair with. Leave "
                    "out " OPTION(pairs) " and " OPTION(solution_field) ".",
                    with_article(read.kind->name)));
  if (read.size && judge.hidden && !read.size->contains(*judge.hidden)) {
    throw Failure(
        OPTION(hidden) ": the cell is outside " OPTION(size) ". Rows and columns count from 0.");
  }
  if (read.size && !fits<std::uint64_t>(*read.size)) {
    throw Failure(OPTION(size) ": " + size_problem(*read.size, read.kind, read.rules));
  }
  if (!settings_.solutions.empty()) part_solutions();
}

void Config::check_part_fields() const {
  const Kind kind = settings_.read.kind;
  for (const auto& field : settings_.read.part_fields) {
    const std::string& name = field.first;
    const auto has_it = [&](Kind each) {
      return std::ranges::any_of(each->parts,
                                 [&](const Part& part) { return part.fields[0] == name; });
    };
    if (name == "grid" || name == "size" || has_it(kind)) continue;
    const auto other = std::ranges::find_if(all_kinds(), has_it);
    throw Failure(fmt::format(
        OPTION(field) ": {} puzzle has no {}. Leave that out{}.", with_article(kind->name), name,
        other != all_kinds().end() ? ", or pass " + marked_option("kind", (*other)->name) : ""));
  }
}

void Config::prepare_scoring() {
  ReadOptions& read = settings_.read;
  if (read.solution_field.empty() && settings_.solutions.empty())
    throw Failure(
        "say where the answers are, with " OPTION(solution_field) " or " OPTION(solutions) ".");
  if (settings_.judge.level.value_or(Level::solvable) != Level::solvable)
    throw Failure(
        "any right answer counts, so there is no level to choose. Leave out " OPTION(require) ".");
  settings_.judge.level = Level::solvable;
  read.has_replies = true;
  settings_.judge.refuses_broken_puzzles = true;
}

// The options about solutions go to their file, and the input holds only puzzles.
void Config::part_solutions() {
  ReadOptions& read = settings_.read;
  read.join_fields = SolutionFile::join_fields(read.id_field);
  read_solutions_ = {.kind = read.kind,
                     .known_kinds = read.known_kinds,
                     .size = read.size,
                     .alphabet = read.alphabet,
                     .rules = {.allow_odd = true},
                     .solution_field = std::exchange(read.solution_field, {}),
                     .origin = read.reads_marks() ? read.origin : std::nullopt,
                     .id_field = read.id_field,
                     .kept_fields = read.kept_fields,
                     .join_fields = read.join_fields,
                     .has_replies = std::exchange(read.has_replies, false),
                     .is_judged = false,
                     .within = read.within,
                     .after = read.after,
                     .is_solutions_file = true,
                     .isa = read.isa,
                     .general_reader_only = !read.kept_fields.empty() || settings_.scores};
  read.pairs = false;
}

}  // namespace gridsieve
