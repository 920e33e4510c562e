#include "front/cli/shared_flags.hpp"

#include <fmt/ranges.h>
#include "front/cli/values.hpp"
#include "read/formats/detect/detect.hpp"
#include "system/io/text.hpp"

namespace gridsieve {
namespace {
constexpr int most_threads = 1024;
}  // namespace

void SharedFlags::add_machine_flags(const FlagList& flags) {
  const FlagList group = flags.under("Machine");
  group.value("--threads", "N", "Threads to use (default: the cores that are available)",
              run.threads, parse_int, 1, most_threads);
  group.value("--isa", "NAME",
              "Back end: scalar, sse4, avx2, avx512 or neon (default: the fastest)", judge.isa,
              parse_isa);
}

void SharedFlags::add_output_flags(const FlagList& flags) {
  flags.text("-o,--output", "FILE", output,
             "Write here, compressed if the name ends in .gz or .zst");
  flags.flag("-q,--quiet", quiet, "No summary, notes or progress");
  add_shard_flag(flags);
}

void SharedFlags::add_shard_flag(const FlagList& flags) {
  flags.option("--shard", "I/N", "Take only every Nth record, from record I+1",
               [this](const std::string& value) {
                 run.shard = parse_shard(value);
                 sharded = true;
               });
}

void SharedFlags::add_rejects_flag(const FlagList& flags) {
  flags.text("--rejects", "FILE", rejects,
             "Write every record that is not passed here, malformed ones too");
}

void SharedFlags::add_difficulty_flag(const FlagList& flags) {
  flags.under("Rules").option(
      "--difficulty", "RANGE",
      "A level such as hard, a technique such as twin or trial, or easy..hard",
      [this](const std::string& value) { judge.difficulty = parse_difficulty(value); });
}

void SharedFlags::add_solutions_flag(const FlagList& flags) {
  flags.under("Input").text(
      "--solutions", "FILE", solutions,
      "The solutions of the one input, joined by id or else in order; implies --pairs");
}

void SharedFlags::add_rule_flags(const FlagList& flags) {
  const FlagList group = flags.under("Rules");
  std::vector<std::string_view> names;
  for (const Kind kind : all_kinds()) names.push_back(kind->name);
  const std::string help =
      fmt::format("{} (default), {} or {}", names[0],
                  fmt::join(names.begin() + 1, names.end() - 1, ", "), names.back());
  group.option("--kind", "KIND", help, [this, names](const std::string& value) {
    const auto other = std::ranges::find_if(
        all_kinds(), [&](Kind kind) { return std::ranges::count(kind->other_names, value) > 0; });
    read.kind = other != all_kinds().end() ? *other : all_kinds()[parse_choice(value, names)];
    read.kind_given = true;
  });
  group.value("--size", "SIZE", "N or ROWSxCOLUMNS; any other size is malformed", read.size,
              parse_size);
  group.value("--require", "LEVEL",
              "What a puzzle must be: complete, consistent, solvable or unique", judge.level,
              parse_enum<Level>, level_names);
  group.flag("--allow-repeats", judge.rules.allow_repeats,
             "Binario: equal rows or columns are fine");
  group.flag("--allow-odd", judge.rules.allow_odd, "Binario, Tango: admit odd sides");
  group.value("--max-steps", "N", "Give up the search for a next solution after N steps",
              judge.max_steps, parse_count, 0);
  group.value("--max-clue", "N", "Nurikabe: the largest clue allowed", judge.max_clue, parse_int, 0,
              UINT16_MAX);
  group.value("--stars", "N", "Star Battle: the stars in each line and region (default 1)",
              judge.stars, parse_int, 1, max_side);
  group.option("--without", "REASON",
               "Marking kinds: drop the rule with this reason; may be given again",
               [this](const std::string& value) { judge.without.push_back(parse_reason(value)); });
  group.flag("--in-play", judge.in_play,
             "Nurikabe: grids are positions, where + is white and . is undecided");
  group.value("--hidden", "R,C", "Path: count this cell as a one", judge.hidden, parse_cell);
}

void SharedFlags::add_input_flags(const FlagList& flags) {
  const FlagList group = flags.under("Input");
  group.flag("--strict", strict, "Any warning makes the status 2, and no file is replaced");
  group.option("--format", "FORMAT", "Do not detect, but read " + format_names(),
               [this](const std::string& value) { read.format = &format_named(value); });
  group.text(
      "--symbols", "CHARS", symbols,
      "The zero, the one, then any blanks, as in 012. In Nurikabe: black, then any that are not");
  group.text("--words", "A,B[,...]", words, "The same for cells that are words, as in sun,moon");
  group.value("--origin", "0|1", "Read lists of coordinates, row first, counted from here",
              read.origin, parse_int, 0, 1);
  group.flag("--rows-first", read.rows_first,
             "In blocks, the clues of the rows come before those of the columns");
  group.flag("--pairs", read.pairs, "Every record must have a solution");
  group.text("--puzzle-field", "PATH", read.puzzle_field,
             "The field or column that holds the puzzle");
  group.text("--solution-field", "PATH", read.solution_field,
             "The one that holds the solution; implies --pairs. In score, * stands for each item");
  group.option("--field", "NAME=PATH",
               "Where a part of a puzzle is: grid, size, signs, rows, columns or stars",
               [this](const std::string& value) {
                 constexpr std::array<std::string_view, 6> parts{"grid", "size",    "signs",
                                                                 "rows", "columns", "stars"};
                 const std::size_t at = value.ends_with('=') ? npos : value.find('=');
                 const auto [name, path] = parse_assignment(value, at, "NAME=PATH");
                 read.part_fields[std::string(parts[parse_choice(name, parts)])] = path;
               });
  group.text("--id-field", "PATH", read.id_field, "The one that names the record");
  group.text("--records", "PATH", read.records_path, "Where a json document holds its records");
  group.option("--where", "PATH=VALUE",
               "Take only the records whose field has this value; may be given again",
               [this](const std::string& value) {
                 const auto [path, wanted] = parse_assignment(value, value.find('='), "PATH=VALUE");
                 read.conditions.push_back({path, wanted});
               });
  flags.under("Machine").value("--chunk-size", "BYTES",
                               "How much a thread reads at a time; changes no result",
                               run.chunk_bytes, parse_int, 1, max_record_bytes / 2);
}

void SharedFlags::add_facts_flag(const FlagList& flags) {
  flags.option(
      "--facts", "LIST",
      fmt::format("Add to the reports any of difficulty, key{}, with commas",
                  scores ? ", solution-key, answer and credit" : " and solution-key"),
      [this](std::string_view list) {
        constexpr std::array<std::string_view, 5> names{"difficulty", "key", "solution-key",
                                                        "answer", "credit"};
        const std::array wanted{&judge.grades, &facts.key, &facts.solution_key, &facts.answer,
                                &facts.credit};
        do {
          *wanted[parse_choice(take_until(list, ','), std::span(names).first(scores ? 5 : 3))] =
              true;
        } while (!list.empty());
      });
}

void SharedFlags::add_grouping_flags(const FlagList& flags) {
  flags.option("--by", "NAME",
               "Group by size (default), difficulty, level or a field's path; may be given again",
               [this](const std::string& name) { grouping.add(name, *this); });
  flags.option("--pass-at", "K",
               "Estimate pass@K over the replies to each puzzle; may be given again",
               [this](const std::string& value) {
                 const std::uint64_t draws = parse_count(value, 1);
                 if (std::ranges::count(grouping.pass_at, draws) == 0)
                   grouping.pass_at.push_back(draws);
               });
}

void SharedFlags::add_compare_flags(const FlagList& flags) {
  using Choices = std::array<std::string_view, 2>;
  flags.option("--up-to", "WHAT", "symmetry (default: turns, mirrors, swapped colours) or exact",
               [this](const std::string& value) {
                 compare.exact = parse_choice(value, Choices{"symmetry", "exact"}) == 1;
               });
  flags.option("--by", "PART", "Compare the puzzle (default), the solution, or only the clues",
               [this](const std::string& value) {
                 compare.by = parse_enum<By>(value, by_names);
                 compare.is_by_given = true;
               });
  flags.text("--against-puzzle-field", "PATH", compare.against_puzzle_field,
             "The puzzle's field in the files of --against");
  flags.text("--against-solution-field", "PATH", compare.against_solution_field,
             "The solution's field in them");
}

void SharedFlags::add_against_flag(const FlagList& flags) {
  flags.option("--against", "FILE", "A record that occurs here is a leak; may be given again",
               [this](const std::string& value) { against.push_back(value); });
}

void SharedFlags::add_dealing_flags(const FlagList& flags) {
  flags.value("--by", "PART",
              "puzzle, the stored solution, or only the clues (default: the only solution)",
              split.by, parse_enum<By>, by_names);
  flags.value("--seed", "K", "Another seed deals other parts (default 0)", split.seed, parse_count,
              0);
}

void SharedFlags::add_answer_flags(const FlagList& flags) {
  flags.option("--within", "PLACE", "The answer must be in the last answer tags, fence or boxed",
               [this](const std::string& value) {
                 constexpr std::array<std::string_view, 3> places{"answer", "fence", "boxed"};
                 read.within = static_cast<Within>(parse_choice(value, places));
               });
  flags.text("--after", "TEXT", read.after,
             "Only what follows the last TEXT counts; a reply without it has no answer");
}

void SharedFlags::add_layout_flag(const FlagList& flags) {
  flags.option("--layout", "NAME",
               "In JSON: strings (default), or the arrays and numbers that an app would load",
               [this](const std::string& value) {
                 constexpr std::array<std::string_view, 2> layouts{"strings", "arrays"};
                 as_arrays = parse_choice(value, layouts) == 1;
               });
}

void SharedFlags::add_limit_flag(const FlagList& flags) {
  flags.value("--limit", "N", "Stop either at N solutions", limit, parse_count, 1);
}

void SharedFlags::add_generator_flags(const FlagList& flags) {
  flags.value("--count", "N", "How many records (default 1)", order.count, parse_count, 0);
  flags.value("--seed", "K", "The same seed gives the same records (default 0)", order.what.seed,
              parse_count, 0);
  flags.value("--faulty", "SHARE", "Spoil this share of the grids, from 0 to 1", order.what.faulty,
              parse_real, 0, 1);
  flags.flag("--puzzles", order.what.puzzles,
             "Puzzles that have one solution, each with that solution");
  flags.flag("--minimal", order.what.minimal,
             "Binario or Tango puzzles with no given or sign to spare, which may need guesses");
}

void SharedFlags::add_all_flags(const Flags& flags) {
  flags.arguments("FILE", files, files_help);
  add_output_flags(flags);
  add_input_flags(flags);
  add_rule_flags(flags);
  add_machine_flags(flags);
}

}  // namespace gridsieve
