// The marking kinds in the program. All that differs between them is in their rules.
#include <fmt/ranges.h>

#include "core/board/interrupt.hpp"
#include "core/board/proof.hpp"
#include "kinds/marking/drafts.hpp"
#include "kinds/marking/faults.hpp"
#include "kinds/marking/regions.hpp"
#include "kinds/marking/steps.hpp"
#include "kinds/marking/totals.hpp"
#include "run/judging/kind_table.hpp"
#include "system/io/failure.hpp"
#include "system/io/option_names.hpp"

namespace gridsieve {
namespace {

const marking::Genre& genre_of(Kind kind) {
  return **std::ranges::find(marking::genres, kind,
                             [](const auto* genre) { return &genre->traits; });
}

marking::RuleSet rules_in_force(const marking::Genre& genre, const JudgeOptions& options) {
  marking::RuleSet rules = genre.rules;
  for (const Reason reason : options.without) rules = marking::without(rules, reason);
  return rules;
}

marking::Stacked puzzles_of(const Batch& batch) {
  const auto view = [](const Boards& boards) {
    return marking::Stacked::Boards{boards.clue_cells.data(), boards.clues.data(),
                                    boards.clue_starts.data()};
  };
  std::array<marking::Stacked::Boards, marking::layer_count> parts;
  std::ranges::transform(batch.parts, parts.begin(), view);
  return {genre_of(batch.shape.kind), batch.shape.size, view(batch.grids),
          std::span(parts).first(batch.parts.size())};
}

marking::Solver solver_for(const Shape& shape, const JudgeOptions& options) {
  return {rules_in_force(genre_of(shape.kind), options), shape.size, options.isa};
}

marking::RowMasks stored_marks(const Batch& batch, std::size_t index) {
  return batch.solutions.ones.data() + index * batch.board_bytes;
}

void judge_marks(Batch& batch, const JudgeOptions& options) {
  const Size size = batch.shape.size;
  if (!batch.shape.has_solution()) {
    std::ranges::fill(batch.verdicts,
                      Verdict{options.level == Level::complete ? Reason::blank : Reason::none});
    return;
  }
  marking::Stacked puzzles = puzzles_of(batch);
  marking::Solver solver = solver_for(batch.shape, options);
  for (std::size_t i = 0; i < batch.count; ++i)
    batch.verdicts[i] = solver.check(puzzles[i], stored_marks(batch, i));
  Lines changed{};
  for (std::size_t i = 0; i < batch.count && !batch.solutions.clues.empty(); ++i) {
    fetch_rows(batch.solutions.clue_cells, size, i, changed);
    for (int r = size.rows - 1; r >= 0; --r) {
      if (changed[r] != 0)
        batch.verdicts[i] = Verdict::in_cell(Reason::given, r, std::countr_zero(changed[r]));
    }
  }
}

Explanation explain_marks(const ParsedRecord& parsed, Verdict verdict,
                          const JudgeOptions& options) {
  if (verdict.reason == Reason::blank) return {"the puzzle has no solution beside it"};
  if (verdict.reason == Reason::given)
    return {"the solution changes the puzzle " + marking::at_cell(verdict),
            parsed.solution.clue_cells};
  const marking::Genre& genre = genre_of(parsed.shape.kind);
  auto [words, cells] = explain_answer(marking::BoardClues(genre, parsed.grid), genre.rules,
                                       parsed.solution.ones, verdict);
  if (const Size size = parsed.shape.size;
      &genre == &marking::nonogram && size.rows == size.columns) {
    marking::NarrowRows turned(transposed(parsed.solution.ones, size), size);
    if (solver_for(parsed.shape, options)
            .check(marking::BoardClues(genre, parsed.grid), turned.masks())
            .valid())
      words += ", but its transpose would pass. If a block lists its rows first, pass " OPTION(
          rows_first);
  }
  return {std::move(words), cells};
}

template <std::size_t index>
std::string describe_marks(const JudgeOptions& options) {
  marking::RuleSet rules = rules_in_force(*marking::genres[index], options);
  // A mark that has a tree of its own is not alone.
  if ((rules & marking::marks_pair_with_trees) != 0) rules &= ~marking::marks_beside_trees;
  std::vector<std::string_view> names;
  marking::for_each_rule(rules,
                         [&](marking::Rule rule) { names.push_back(name(reason_of(rule))); });
  return names.empty() ? "no rule" : fmt::format("{}", fmt::join(names, ", "));
}

template <std::size_t index>
std::vector<Reason> droppable_reasons() {
  std::vector<Reason> reasons;
  marking::for_each_rule(marking::without(marking::genres[index]->rules, Reason::blocked),
                         [&](marking::Rule rule) { reasons.push_back(reason_of(rule)); });
  return reasons;
}

std::string why_none_is_made(const marking::Genre& genre, const marking::Order& order) {
  if (order.difficulty && marking::rungs_for(genre, order).empty())
    return fmt::format("no {} puzzle{} is {} ({}). Choose another " OPTION(difficulty) ".",
                       genre.traits.name, order.stars > 1 ? " with several stars" : "",
                       name(order.difficulty->easiest), level_name(order.difficulty->easiest));
  const std::string none =
      fmt::format("found no {} {} puzzle", to_string(order.size), genre.traits.name);
  if (order.difficulty)
    return none +
           " of that difficulty. Widen " OPTION(difficulty) ", or choose another " OPTION(size) ".";
  return none + (order.is_unique ? " with one solution" : "") +
         ". Choose another " OPTION(size) ".";
}

template <std::size_t index>
Maker marks_maker(const GenerateOptions& generate, const JudgeOptions& options) {
  const marking::Genre* genre = marking::genres[index];
  const marking::Order order{
      generate.size, options.stars.value_or(1), generate.puzzles,
      wanted_difficulties<marking::DifficultyRange>(&genre->traits, options)};
  return one_at_a_time(seed_for(generate.seed, order), [=](Random& random, std::uint64_t number,
                                                           ParsedRecord& parsed) {
    std::optional<marking::Draft> draft = make_draft(*genre, order, number, random);
    if (!draft) throw Failure(why_none_is_made(*genre, order));
    const bool is_spoilt = random.chance(generate.faulty);
    if (is_spoilt) {
      const int row = random.below(order.size.rows);
      draft->marks[row] ^= bit_at(random.below(order.size.columns));
    }
    parsed.shape = {order.size, &genre->traits, Form::pair};
    parsed.grid = std::move(draft->puzzle);
    parsed.solution.set_finished(order.size, draft->marks);
  });
}

Count search_marks(const ParsedRecord& parsed, const SearchLimits& limits,
                   const JudgeOptions& options, const VisitSolution& visit) {
  return solver_for(parsed.shape, options)
      .find(marking::BoardClues(genre_of(parsed.shape.kind), parsed.grid), goal_of(limits, parsed),
            visit);
}

Grade grade_of(const marking::Climbed& climbed) {
  return {rung_of(climbed.difficulty), static_cast<std::uint16_t>(climbed.rounds)};
}

Grade grade_marks(const ParsedRecord& parsed, const JudgeOptions& options) {
  Lines solution{};
  search_marks(parsed, {1, no_limit, true}, options, [&](const Lines& marks) {
    solution = marks;
    return false;
  });
  return grade_of(solver_for(parsed.shape, options)
                      .climb(marking::BoardClues(genre_of(parsed.shape.kind), parsed.grid),
                             marking::NarrowRows(solution, parsed.shape.size).masks()));
}

std::vector<SolvingStep> steps_of_marks(const ParsedRecord& parsed, const Lines& solution,
                                        const JudgeOptions& options) {
  const marking::Genre& genre = genre_of(parsed.shape.kind);
  return solving_steps(steps_to(genre, rules_in_force(genre, options), parsed.grid, solution));
}

std::optional<Mended> change_clues(const ParsedRecord& parsed, const Lines& solution,
                                   const JudgeOptions& options) {
  std::optional<marking::Draft> draft =
      mend_draft(genre_of(parsed.shape.kind), {parsed.grid, solution}, parsed.shape.has_solution(),
                 options.max_steps);
  if (!draft) return std::nullopt;
  Mended mended{.record = parsed,
                .clues_changed = marking::count_changes(parsed.grid, draft->puzzle)};
  mended.record.grid = std::move(draft->puzzle);
  return mended;
}

std::string clash_of_totals(const ParsedRecord& parsed, const JudgeOptions& options) {
  const marking::Genre& genre = genre_of(parsed.shape.kind);
  return marking::clash_of_totals(marking::BoardClues(genre, parsed.grid),
                                  rules_in_force(genre, options));
}

void prove_marks(const Batch& batch, std::span<const std::uint32_t> indices,
                 const ProofOrder& order, const JudgeOptions& options, BatchProofs& found) {
  marking::Stacked puzzles = puzzles_of(batch);
  marking::Solver solver = solver_for(batch.shape, options);
  const bool is_guided = order.stored_first && batch.shape.has_solution();
  marking::NarrowRows own_room({}, batch.shape.size);
  for (const std::uint32_t index : indices) {
    poll_interrupt();
    const marking::Clues& clues = puzzles[index];
    void* const first = order.wants_solutions ? found.ones.data() + index * batch.board_bytes
                        : order.wants_grades  ? own_room.masks()
                                              : nullptr;
    const std::optional<Count> count =
        solver.find_quickly(clues, order.limit, options.max_steps,
                            is_guided ? stored_marks(batch, index) : nullptr, first);
    if (!count) {
      found.open.push_back({index});
      continue;
    }
    found.proofs[index].count = *count;
    if (order.wants_grades && verdict_of(*count).valid())
      found.proofs[index].grade = grade_of(solver.climb(clues, first));
  }
}

template <std::size_t... indices>
auto rules_of_genres(std::index_sequence<indices...> /*indices*/) {
  return std::array{
      KindRules{.kind = &marking::genres[indices]->traits,
                .default_level = Level::unique,
                .has_few_solutions = marking::genres[indices] == &marking::star_battle,
                .has_givens = false,
                .options = marking::genres[indices] == &marking::star_battle
                               ? "puzzles without difficulty steps stars"
                               : "puzzles without difficulty steps",
                .droppable = droppable_reasons<indices>,
                .judge = judge_marks,
                .explain = explain_marks,
                .check_puzzle = [](const ParsedRecord&, const JudgeOptions&) { return Verdict{}; },
                .describe_rules = describe_marks<indices>,
                .maker = marks_maker<indices>,
                .search = search_marks,
                .prove_batch = prove_marks,
                .ladder = ladder_of<marking::Difficulty>,
                .grade = grade_marks,
                .steps = steps_of_marks,
                .change_clues = marking::genres[indices]->can_be_mended ? change_clues : nullptr,
                .clash_of_totals = clash_of_totals,
                .has_region_in_pieces = marking::genres[indices]->cell_layer == marking::regions
                                            ? marking::has_region_in_pieces
                                            : nullptr}...};
}

}  // namespace

std::span<const KindRules> marking_rules() {
  static const auto all = rules_of_genres(std::make_index_sequence<marking::genres.size()>());
  return all;
}

}  // namespace gridsieve
