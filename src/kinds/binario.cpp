// Binario in the program: its kernels on batches, its faults in words, and its generator.
#include <fmt/format.h>

#include <memory>

#include "binario/kernels.hpp"
#include "binario/kind.hpp"
#include "binario/ladder.hpp"
#include "binario/puzzle_maker.hpp"
#include "binario/search.hpp"
#include "binario/sliced/deduction.hpp"
#include "io/failure.hpp"
#include "io/option_names.hpp"
#include "kinds/kind_table.hpp"
#include "simd/dispatch.hpp"

namespace gridsieve {
namespace {

void judge_binario(Batch& batch, const JudgeOptions& options) {
  with_line_type(batch.shape.size, [&]<class Row>(Row) {
    const auto& kernels = simd::pick<binario::Kernels>(options.isa).rows.of<Row>();
    const auto view = [&](const Boards& boards) {
      return binario::Grids<Row>{boards.ones.as<Row>(), boards.known.as<Row>(), batch.count,
                                 batch.shape.size, batch.shape.allow_repeats};
    };
    Verdict* verdicts = batch.verdicts.data();
    if (batch.shape.form == Form::grid) {
      kernels.check(view(batch.grids), verdicts);
    } else if (batch.shape.form == Form::pair) {
      kernels.check(view(batch.solutions), verdicts);
      kernels.check_pairs(view(batch.grids), view(batch.solutions), verdicts);
    } else if (options.level == Level::complete) {
      for (std::size_t i = 0; i < batch.count; ++i) verdicts[i] = first_blank(view(batch.grids), i);
    } else {
      kernels.check_givens(view(batch.grids), verdicts);
    }
  });
}

// A fault of the rules, in lines that may be rows or columns. The marks are on the same axis.
Explanation explain_line(const Lines& ones, const Lines& givens, int index, int length,
                         Reason reason, std::string_view axis) {
  const std::uint64_t line_ones = ones[index] & givens[index];
  const std::uint64_t line_zeros = ~ones[index] & givens[index];
  Explanation found{fmt::format("{} {} ", axis, index)};
  if (reason == Reason::balance) {
    const int one_count = std::popcount(line_ones);
    const int zero_count = std::popcount(line_zeros);
    found.words += fmt::format("has {} one{} and {} zero{}", one_count, one_count == 1 ? "" : "s",
                               zero_count, zero_count == 1 ? "" : "s");
    if (givens[index] != low_bits(length)) found.words += fmt::format(" in {} cells", length);
    found.marks[index] = one_count > zero_count ? line_ones : line_zeros;
  } else if (reason == Reason::run) {
    const std::uint64_t starts = detail::triples(line_ones) | detail::triples(line_zeros);
    const int first = std::countr_zero(starts);
    found.words += fmt::format("has three {} side by side, from {} {}",
                               has_bit(line_ones, first) ? "ones" : "zeros",
                               axis == "row" ? "column" : "row", first);
    found.marks[index] = starts | starts << 1 | starts << 2;
  } else {
    int earlier = 0;
    while (givens[earlier] != givens[index] || ones[earlier] != ones[index]) ++earlier;
    found.words += fmt::format("repeats {} {}", axis, earlier);
    found.marks[index] = found.marks[earlier] = givens[index];
  }
  return found;
}

Explanation explain_binario(const ParsedRecord& parsed, Verdict verdict,
                            const JudgeOptions& /*options*/) {
  const bool pair = parsed.shape.form == Form::pair;
  const Board& board = pair ? parsed.solution : parsed.grid;
  const Size size = board.size;
  Explanation found;
  if (verdict.place == Place::row) {
    found = explain_line(board.ones, board.known, verdict.row, size.columns, verdict.reason, "row");
  } else if (verdict.place == Place::column) {
    found = explain_line(transposed(board.ones, size), transposed(board.known, size),
                         verdict.column, size.rows, verdict.reason, "column");
    found.marks = transposed(found.marks, {size.columns, size.rows});
  } else if (verdict.place == Place::cell) {
    const int given = has_bit(parsed.grid.ones[verdict.row], verdict.column) ? 1 : 0;
    found.words = fmt::format("row {}, column {} is {}", verdict.row, verdict.column,
                              verdict.reason == Reason::blank
                                  ? "blank"
                                  : fmt::format("{}, but the puzzle gives {}", 1 - given, given));
    found.marks[verdict.row] = bit_at(verdict.column);
  }
  if (pair && !verdict.valid()) found.words.insert(0, "in the solution, ");
  return found;
}

Verdict check_binario_puzzle(const ParsedRecord& parsed, const JudgeOptions& /*options*/) {
  return binario::check_givens(parsed.grid.known, parsed.grid.ones, parsed.shape.size,
                               parsed.shape.allow_repeats);
}

std::string describe_binario(const JudgeOptions& options) {
  return fmt::format("balance, run{}{}", options.rules.allow_repeats ? "" : ", repeat",
                     options.rules.allow_odd ? ", odd sides allowed" : "");
}

// The library says what it could not make, and this adds what to do.
template <class Make>
auto with_advice(Make make) try {
  return make();
} catch (const binario::OutOfSteps& failure) {
  throw Failure(fmt::format("{} Raise " OPTION(max_steps) ", or ask for less.", failure.what()));
} catch (const std::runtime_error& failure) {
  throw Failure(fmt::format(
      "{} Choose another " OPTION(size) ", or pass " OPTION(allow_repeats) ".", failure.what()));
}

Maker grid_maker(const GenerateOptions& generate, const JudgeOptions& options) {
  const Size size = generate.size;
  auto grids = std::make_shared<binario::GridMaker>(size, options.rules, options.isa);
  const std::uint64_t seed = binario::seed_for(generate.seed, size, options.rules);
  return one_at_a_time(seed, [=](Random& random, ParsedRecord& parsed) {
    parsed.shape = {size, binario::kind, Form::grid, options.rules.allow_repeats};
    Lines rows = with_advice([&] { return grids->grid(random); });
    if (random.chance(generate.faulty)) grids->spoil(rows, random);
    parsed.grid.set_finished(size, rows);
  });
}

Maker puzzle_maker(const GenerateOptions& generate, const JudgeOptions& options) {
  const Size size = generate.size;
  const binario::PuzzleOrder order{options.difficulty, options.spread, generate.minimal,
                                   options.max_steps};
  auto puzzles = std::make_shared<binario::PuzzleMaker>(size, options.rules, order, generate.seed,
                                                        options.isa);
  const auto make = [=](std::span<const std::uint64_t> numbers, const Maker::Use& use) {
    ParsedRecord parsed{.shape = {size, binario::kind, Form::pair, options.rules.allow_repeats},
                        .grid = {size}};
    const auto use_puzzle = [&](const binario::Puzzle& puzzle) {
      parsed.solution.set_finished(size, puzzle.ones);
      for (int r = 0; r < size.rows; ++r) {
        parsed.grid.known[r] = puzzle.givens[r];
        parsed.grid.ones[r] = puzzle.givens[r] & puzzle.ones[r];
      }
      use(parsed);
    };
    if (with_advice([&] { return puzzles->make(numbers, use_puzzle); })) return;
    throw Failure(
        fmt::format("found no {} puzzle of that difficulty under these rules. "
                    "Widen " OPTION(difficulty) ", or choose another " OPTION(size) ".",
                    to_string(size)));
  };
  return {make, puzzles->batch_size()};
}

Maker binario_maker(const GenerateOptions& generate, const JudgeOptions& options) {
  return with_advice(
      [&] { return (generate.puzzles ? puzzle_maker : grid_maker)(generate, options); });
}

binario::Puzzle puzzle_of(const ParsedRecord& parsed) {
  return {parsed.shape.size, parsed.grid.known, parsed.grid.ones};
}

Difficulty grade(const ParsedRecord& parsed, Isa isa) {
  return binario::grade_of(puzzle_of(parsed), parsed.shape.allow_repeats, isa);
}

std::vector<binario::Step> steps(const ParsedRecord& parsed, const Lines& solution) {
  return binario::steps_to(puzzle_of(parsed), solution, parsed.shape.allow_repeats);
}

// Each thread's keeps its memory from one puzzle to the next.
template <class Worker>
Worker& this_threads(Isa isa) {
  thread_local std::array<std::optional<Worker>, simd::all_isas.size()> workers;
  auto& kept = workers[static_cast<std::size_t>(isa)];
  return kept ? *kept : kept.emplace(isa);
}

void prove_batch(const Batch& batch, std::span<const std::uint32_t> indices,
                 const ProofOrder& order, Isa isa, BatchProofs& found) {
  using Outcome = binario::Deduced::Outcome;
  std::vector<binario::Deduced> results(batch.count);
  if (batch.shape.has_known()) {
    binario::deduce({.size = batch.shape.size,
                     .allow_repeats = batch.shape.allow_repeats,
                     .puzzles = {batch.grids.known.data(), batch.grids.ones.data()},
                     .places = indices,
                     .wants_solutions = order.wants_solutions,
                     .wants_grades = order.wants_grades,
                     .results = results.data(),
                     .reached = {found.known.data(), found.ones.data()}},
                    this_threads<binario::Stack>(isa));
  }
  for (const std::uint32_t index : indices) {
    const binario::Deduced result = results[index];
    if (result.outcome == Outcome::open) found.open.push_back({index, result.has_advanced});
    if (result.outcome != Outcome::solved) continue;
    found.proofs[index].count.solutions = 1;
    if (order.wants_grades) found.proofs[index].grade = result.grade;
  }
}

Count search_binario(const ParsedRecord& parsed, const SearchLimits& limits,
                     const JudgeOptions& options, const VisitSolution& visit) {
  return this_threads<binario::Search>(options.isa)
      .run({.size = parsed.shape.size,
            .givens = parsed.grid.known,
            .ones = parsed.grid.ones,
            .rules = {.allow_repeats = parsed.shape.allow_repeats,
                      .allow_odd = options.rules.allow_odd},
            .limit = limits.solutions,
            .max_steps = limits.steps,
            .guide = limits.stored_first ? parsed.stored_solution() : nullptr},
           visit);
}

}  // namespace

extern const KindRules binario_rules{
    .kind = binario::kind,
    .default_level = Level::unique,
    .options = "allow_repeats allow_odd difficulty steps puzzles minimal",
    .judge = judge_binario,
    .explain = explain_binario,
    .check_puzzle = check_binario_puzzle,
    .describe_rules = describe_binario,
    .maker = binario_maker,
    .search = search_binario,
    .prove_batch = prove_batch,
    .grade = grade,
    .steps = steps};

}  // namespace gridsieve
