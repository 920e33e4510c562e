// The marking kinds in the program. All that differs between them is in their rules.
#include <fmt/ranges.h>

#include "core/board/interrupt.hpp"
#include "kinds/marking/faults.hpp"
#include "kinds/marking/genre.hpp"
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
                          const JudgeOptions& /*options*/) {
  if (verdict.reason == Reason::blank) return {"the puzzle has no solution beside it"};
  if (verdict.reason == Reason::given)
    return {"the solution changes the puzzle " + marking::at_cell(verdict),
            parsed.solution.clue_cells};
  const marking::Genre& genre = genre_of(parsed.shape.kind);
  auto [words, cells] = explain_answer(marking::BoardClues(genre, parsed.grid), genre.rules,
                                       parsed.solution.ones, verdict);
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

template <std::size_t index>
Maker marks_maker(const GenerateOptions& generate, const JudgeOptions& options) {
  const marking::Genre* genre = marking::genres[index];
  const marking::Order order{generate.size, options.stars.value_or(1), generate.puzzles};
  return one_at_a_time(generate.seed, [=](Random& random, ParsedRecord& parsed) {
    std::optional<marking::Draft> draft = make_draft(*genre, order, random);
    if (!draft) {
      throw Failure(fmt::format("found no {} {} puzzle{}. Choose another " OPTION(size) ".",
                                to_string(order.size), genre->traits.name,
                                order.is_unique ? " with one solution" : ""));
    }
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

void prove_marks(const Batch& batch, std::span<const std::uint32_t> indices,
                 const ProofOrder& order, const JudgeOptions& options, BatchProofs& found) {
  marking::Stacked puzzles = puzzles_of(batch);
  marking::Solver solver = solver_for(batch.shape, options);
  const bool is_guided = order.stored_first && batch.shape.has_solution();
  for (const std::uint32_t index : indices) {
    poll_interrupt();
    const std::optional<Count> count = solver.find_quickly(
        puzzles[index], order.limit, options.max_steps,
        is_guided ? stored_marks(batch, index) : nullptr,
        order.wants_solutions ? found.ones.data() + index * batch.board_bytes : nullptr);
    if (count) {
      found.proofs[index].count = *count;
    } else {
      found.open.push_back({index});
    }
  }
}

template <std::size_t... indices>
auto rules_of_genres(std::index_sequence<indices...> /*indices*/) {
  return std::array{KindRules{
      .kind = &marking::genres[indices]->traits,
      .default_level = Level::unique,
      .has_few_solutions = marking::genres[indices] == &marking::star_battle,
      .options = marking::genres[indices] == &marking::star_battle ? "puzzles without stars"
                                                                   : "puzzles without",
      .droppable = droppable_reasons<indices>,
      .judge = judge_marks,
      .explain = explain_marks,
      .check_puzzle = [](const ParsedRecord&, const JudgeOptions&) { return Verdict{}; },
      .describe_rules = describe_marks<indices>,
      .maker = marks_maker<indices>,
      .search = search_marks,
      .prove_batch = prove_marks}...};
}

}  // namespace

std::span<const KindRules> marking_rules() {
  static const auto all = rules_of_genres(std::make_index_sequence<marking::genres.size()>());
  return all;
}

}  // namespace gridsieve
