#include "cli/settings.hpp"

#include "cli/values.hpp"
#include "formats/format.hpp"
#include "grid/batch_calls.hpp"
#include "pipeline/threads.hpp"

namespace gridsieve {
namespace {
using Value = const std::string&;
constexpr int most_threads = 1024;
}  // namespace

void Settings::add_machine_flags(const Flags& flags) {
  const Flags group = flags.under("Machine");
  group.option("--threads", "N", "Threads to use (default: the cores that are available)",
               [this](Value value) { run.threads = parse_int(value, 1, most_threads); });
  group.option("--isa", "NAME",
               "Back end: scalar, sse4, avx2, avx512 or neon (default: the fastest)",
               [this](Value value) { judge.isa = parse_isa(value); });
}

void Settings::add_output_flags(const Flags& flags) {
  flags.text("-o,--output", "FILE", output,
             "Write here, compressed if the name ends in .gz or .zst");
  flags.flag("-q,--quiet", quiet, "No summary, notes or progress");
  flags.option("--shard", "I/N", "Take only every Nth record, from record I+1",
               [this](Value value) {
                 run.shard = parse_shard(value);
                 sharded = true;
               });
}

void Settings::add_rule_flags(const Flags& flags) {
  const Flags group = flags.under("Rules");
  group.option("--kind", "KIND", "binario (default), nurikabe or path", [this](Value value) {
    read.kind = static_cast<Kind>(parse_choice(value, kind_names));
    read.kind_given = true;
  });
  group.option("--size", "SIZE", "N or ROWSxCOLUMNS; any other size is malformed",
               [this](Value value) { read.size = parse_size(value); });
  group.option(
      "--require", "LEVEL", "What a puzzle must be: complete, consistent, solvable or unique",
      [this](Value value) { judge.level = static_cast<Level>(parse_choice(value, level_names)); });
  group.flag("--allow-repeats", judge.rules.allow_repeats,
             "Binario: equal rows or columns are fine");
  group.flag("--allow-odd", judge.rules.allow_odd, "Binario: admit odd sides");
  group.option("--max-steps", "N", "Binario: give up the search for a next solution after N steps",
               [this](Value value) { judge.max_steps = parse_count(value); });
  group.option("--max-clue", "N", "Nurikabe: the largest clue allowed",
               [this](Value value) { judge.max_clue = parse_int(value, 0, UINT16_MAX); });
  group.option("--hidden", "R,C", "Path: count this cell as a one",
               [this](Value value) { judge.hidden = parse_cell(value); });
}

void Settings::add_input_flags(const Flags& flags) {
  flags.arguments("FILE", files, "Files to read; none, or -, is standard input");
  const Flags group = flags.under("Input");
  group.option("--format", "FORMAT", "Do not detect, but read " + format_names(),
               [this](Value value) { read.format = &format_named(value); });
  group.text("--symbols", "CHARS", symbols_, "The zero, the one, then any blanks, as in 012");
  group.flag("--pairs", read.pairs, "Every record must have a solution");
  group.text("--puzzle-field", "PATH", read.puzzle_field,
             "The field or column that holds the puzzle");
  group.text("--solution-field", "PATH", read.solution_field,
             "The one that holds the solution; implies --pairs");
  group.text("--id-field", "PATH", read.id_field, "The one that names the record");
  group.text("--records", "PATH", read.records_path, "Where a json document holds its records");
  flags.under("Machine").option(
      "--chunk-size", "BYTES", "How much a thread reads at a time; changes no result",
      [this](Value value) { run.chunk_bytes = parse_count(value, 1, max_record_bytes / 2); });
}

void Settings::add_all_flags(const Flags& flags) {
  add_output_flags(flags);
  add_input_flags(flags);
  add_rule_flags(flags);
  add_machine_flags(flags);
}

void Settings::settle() {
  if (files.empty()) files.emplace_back("-");
  run.threads = affordable_threads(run.threads > 0 ? run.threads : default_thread_count());
  read.alphabet = Alphabet(read.kind, symbols_);
  read.rules = judge.rules;
  read.hidden = judge.hidden;
  read.isa = judge.isa;
  read.pairs = read.pairs || !read.solution_field.empty();
  // Until the kind is given, a format may still name it, and then its flags are checked on opening.
  if (read.kind_given) rules_of(read.kind).check_options(judge);
  if (read.kind == Kind::path && read.pairs)
    throw Failure("a path has no solution to pair with. Leave out --pairs and --solution-field.");
  if (read.size && judge.hidden && !read.size->contains(*judge.hidden)) {
    throw Failure("--hidden: the cell is outside --size. Rows and columns count from 0.");
  }
  if (read.size && !fits<std::uint64_t>(*read.size)) {
    throw Failure("--size: " + size_problem(*read.size, read.kind, read.rules));
  }
}

}  // namespace gridsieve
