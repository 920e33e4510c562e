#include "ops/config.hpp"

#include "grid/batch_calls.hpp"
#include "io/failure.hpp"
#include "io/option_names.hpp"
#include "parallel/thread_count.hpp"

namespace gridsieve {

Config::Config(Settings settings) : settings_(std::move(settings)) {
  ReadOptions& read = settings_.read;
  const JudgeOptions& judge = settings_.judge;
  RunOptions& run = settings_.run;
  run.threads = affordable_threads(run.threads > 0 ? run.threads : default_thread_count());
  read.alphabet = Alphabet(read.kind, settings_.symbols, judge.in_play);
  read.in_play = judge.in_play;
  // The fast path knows two planes, cells of one byte between spaces, and the usual clues.
  read.general_reader_only |= judge.in_play || read.alphabet.has_space() ||
                              read.alphabet.has_long_symbol() ||
                              (read.alphabet.is_custom() && read.traits().has_clues);
  read.rules = judge.rules;
  read.hidden = judge.hidden;
  read.isa = judge.isa;
  read.pairs = read.pairs || !read.solution_field.empty();
  // Until the kind is given, a format may still name it, and then its options are checked on
  // opening.
  if (read.kind_given) rules_of(read.kind).check_options(judge);
  if (!read.traits().has_puzzles && read.pairs)
    throw Failure("a path has no solution to pair with. Leave out " OPTION(pairs) " and " OPTION(
        solution_field) ".");
  if (read.size && judge.hidden && !read.size->contains(*judge.hidden)) {
    throw Failure(
        OPTION(hidden) ": the cell is outside " OPTION(size) ". Rows and columns count from 0.");
  }
  if (read.size && !fits<std::uint64_t>(*read.size)) {
    throw Failure(OPTION(size) ": " + size_problem(*read.size, read.kind, read.rules));
  }
}

}  // namespace gridsieve
