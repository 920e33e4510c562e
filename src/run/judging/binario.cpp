// Binario and Tango in the program: their kernels on batches, and their faults in words.
#include <fmt/format.h>

#include "core/simd/dispatch.hpp"
#include "kinds/binario/corners.hpp"
#include "kinds/binario/kernels.hpp"
#include "kinds/binario/kind.hpp"
#include "kinds/binario/ladder.hpp"
#include "kinds/binario/search.hpp"
#include "kinds/binario/sliced/deduction.hpp"
#include "run/judging/binario_makers.hpp"

namespace gridsieve {
namespace {

// A record's signs, which are null in Binario.
class SignsOf {
 public:
  explicit SignsOf(const ParsedRecord& parsed) {
    if (!parsed.grid.parts.empty()) signs_ = binario::signs_of(parsed.grid);
  }
  [[nodiscard]] const binario::Signs* get() const { return signs_ ? &*signs_ : nullptr; }

 private:
  std::optional<binario::Signs> signs_;
};

void judge_binario(Batch& batch, const JudgeOptions& options) {
  with_line_type(batch.shape.size, [&]<class Row>(Row) {
    const auto& kernels = simd::pick<binario::Kernels>(options.isa).rows.of<Row>();
    const auto view = [&](const Boards& boards) {
      return binario::Grids<Row>{boards.ones.as<Row>(),
                                 batch.shape.has_known() ? boards.known.as<Row>() : nullptr,
                                 batch.count, batch.shape.size, batch.shape.may_repeat_lines()};
    };
    Verdict* verdicts = batch.verdicts.data();
    const auto check_signs = [&](const Boards& boards) {
      if (batch.parts.empty()) return;
      const Boards& right = batch.parts[0];
      const Boards& down = batch.parts[1];
      kernels.check_signs(view(boards),
                          {{right.known.as<Row>(), down.known.as<Row>()},
                           {right.ones.as<Row>(), down.ones.as<Row>()}},
                          verdicts);
    };
    if (batch.shape.form == Form::grid) {
      kernels.check(view(batch.grids), verdicts);
      check_signs(batch.grids);
    } else if (batch.shape.form == Form::pair) {
      kernels.check(view(batch.solutions), verdicts);
      check_signs(batch.solutions);
      kernels.check_pairs(view(batch.grids), view(batch.solutions), verdicts);
    } else if (options.level == Level::complete) {
      for (std::size_t i = 0; i < batch.count; ++i) verdicts[i] = first_blank(view(batch.grids), i);
    } else {
      kernels.check_givens(view(batch.grids), verdicts);
      check_signs(batch.grids);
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

// Of a cell's two signs, the one on its right comes first.
Explanation explain_sign(const Board& board, const Board& signs_on_right, Cell cell) {
  const auto [row, column] = cell;
  const auto colour_at = [&](int r, int c) { return has_bit(board.ones[r], c); };
  const bool is_right = has_bit(signs_on_right.known[row] & board.known[row] >> 1, column) &&
                        has_bit(signs_on_right.ones[row], column) ==
                            (colour_at(row, column) == colour_at(row, column + 1));
  const Cell other = is_right ? Cell{row, column + 1} : Cell{row + 1, column};
  const bool are_equal = colour_at(row, column) == colour_at(other.row, other.column);
  Explanation found{
      fmt::format("row {}, column {} {} the cell {} it, but the sign between them is {}", row,
                  column, are_equal ? "equals" : "differs from", is_right ? "right of" : "below",
                  are_equal ? 'x' : '=')};
  for (const Cell end : {cell, other}) found.marks[end.row] |= bit_at(end.column);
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
  } else if (verdict.reason == Reason::sign) {
    found = explain_sign(board, parsed.grid.parts[0], {verdict.row, verdict.column});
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
                               parsed.shape.may_repeat_lines(), SignsOf(parsed).get());
}

std::string describe_binario(const JudgeOptions& options) {
  return fmt::format("balance, run{}{}", options.rules.allow_repeats ? "" : ", repeat",
                     options.rules.allow_odd ? ", odd sides allowed" : "");
}

std::string describe_tango(const JudgeOptions& options) {
  return options.rules.allow_odd ? "balance, run, sign, odd sides allowed" : "balance, run, sign";
}

binario::Puzzle puzzle_of(const ParsedRecord& parsed) {
  return {parsed.shape.size, parsed.grid.known, parsed.grid.ones};
}

Grade grade(const ParsedRecord& parsed, const JudgeOptions& options) {
  return {rung_of(binario::grade_of(puzzle_of(parsed), parsed.shape.may_repeat_lines(), options.isa,
                                    SignsOf(parsed).get()))};
}

std::vector<SolvingStep> steps(const ParsedRecord& parsed, const Lines& solution,
                               const JudgeOptions& /*options*/) {
  return solving_steps(binario::steps_to(puzzle_of(parsed), solution,
                                         parsed.shape.may_repeat_lines(), SignsOf(parsed).get()));
}

// Each thread's keeps its memory from one puzzle to the next.
template <class Worker>
Worker& this_threads(Isa isa) {
  thread_local std::array<std::optional<Worker>, simd::all_isas.size()> workers;
  auto& kept = workers[static_cast<std::size_t>(isa)];
  return kept ? *kept : kept.emplace(isa);
}

bool has_corners_to_swap(const Batch& batch, std::uint32_t index) {
  if (!batch.verdicts[index].valid()) return false;
  const Size size = batch.shape.size;
  Lines ones;
  Lines givens;
  binario::SignedCells signs;
  fetch_rows(batch.solutions.ones, size, index, ones);
  fetch_rows(batch.grids.known, size, index, givens);
  if (!batch.parts.empty()) {
    fetch_rows(batch.parts[0].known, size, index, signs.right);
    fetch_rows(batch.parts[1].known, size, index, signs.below);
  }
  return binario::find_corners(ones, givens, size, batch.shape.may_repeat_lines(),
                               batch.parts.empty() ? nullptr : &signs)
      .has_value();
}

void deduce_batch(const Batch& batch, std::span<const std::uint32_t> indices,
                  const ProofOrder& order, Isa isa, BatchProofs& found) {
  using Outcome = binario::Deduced::Outcome;
  std::vector<binario::Deduced> results(batch.count);
  std::vector<binario::RowMasks<const void>> signs;
  signs.reserve(batch.parts.size());
  for (const Boards& part : batch.parts) signs.push_back({part.known.data(), part.ones.data()});
  if (batch.shape.has_known()) {
    binario::deduce({.size = batch.shape.size,
                     .allow_repeats = batch.shape.may_repeat_lines(),
                     .puzzles = {batch.grids.known.data(), batch.grids.ones.data()},
                     .places = indices,
                     .wants_solutions = order.wants_solutions,
                     .wants_grades = order.wants_grades,
                     .results = results.data(),
                     .reached = {found.known.data(), found.ones.data()},
                     .signs = signs},
                    this_threads<binario::Stack>(isa));
  }
  for (const std::uint32_t index : indices) {
    const binario::Deduced result = results[index];
    if (result.outcome == Outcome::open) found.open.push_back({index, result.has_advanced});
    if (result.outcome != Outcome::solved) continue;
    found.proofs[index].count.solutions = 1;
    if (order.wants_grades) found.proofs[index].grade = Grade{rung_of(result.grade)};
  }
}

// A swap in the stored solution settles most pairs that have several, and is wasted on the others.
// So it comes before the deductions only where it did well on the thread's last batch.
void prove_batch(const Batch& batch, std::span<const std::uint32_t> indices,
                 const ProofOrder& order, const JudgeOptions& options, BatchProofs& found) {
  if (!order.stored_first || order.limit != 2 || order.wants_solutions ||
      !batch.shape.has_solution())
    return deduce_batch(batch, indices, order, options.isa, found);
  thread_local bool swaps_first = false;
  // The search tries it too, so it can be given up once it has failed a few times more than not.
  constexpr int patience = 4;
  int swapped = 0;
  int failed = 0;
  const auto settle = [&](std::uint32_t index) {
    if (failed > swapped + patience) return false;
    const bool has_swap = has_corners_to_swap(batch, index);
    if (has_swap) found.proofs[index].count.solutions = 2;
    ++(has_swap ? swapped : failed);
    return has_swap;
  };
  if (swaps_first) {
    std::vector<std::uint32_t> left;
    std::ranges::remove_copy_if(indices, std::back_inserter(left), settle);
    deduce_batch(batch, left, order, options.isa, found);
  } else {
    deduce_batch(batch, indices, order, options.isa, found);
    std::erase_if(found.open, [&](BatchProofs::Open open) { return settle(open.index); });
  }
  swaps_first = 2 * swapped > std::ssize(indices);
}

Count search_binario(const ParsedRecord& parsed, const SearchLimits& limits,
                     const JudgeOptions& options, const VisitSolution& visit) {
  return this_threads<binario::Search>(options.isa)
      .run({.size = parsed.shape.size,
            .givens = parsed.grid.known,
            .ones = parsed.grid.ones,
            .rules = {.allow_repeats = parsed.shape.may_repeat_lines(),
                      .allow_odd = options.rules.allow_odd},
            .limit = limits.solutions,
            .max_steps = limits.steps,
            .guide = limits.stored_first ? parsed.stored_solution() : nullptr,
            .signs = SignsOf(parsed).get(),
            .steps_taken = limits.steps_taken},
           visit);
}

constexpr KindRules rules_of_binario{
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
    .ladder = ladder_of<binario::Difficulty>,
    .grade = grade,
    .steps = steps};

}  // namespace

extern constinit const KindRules binario_rules = rules_of_binario;

extern constinit const KindRules tango_rules = [] {
  KindRules rules = rules_of_binario;
  rules.kind = tango::kind;
  rules.options = "allow_odd difficulty steps puzzles minimal";
  rules.describe_rules = describe_tango;
  rules.maker = tango_maker;
  return rules;
}();

}  // namespace gridsieve
