// The marking kinds in the program. All that differs between them is in their rules.
#include <fmt/ranges.h>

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

void judge_marks(Batch& batch, const JudgeOptions& options) {
  const Size size = batch.shape.size;
  if (!batch.shape.has_solution()) {
    std::ranges::fill(batch.verdicts,
                      Verdict{options.level == Level::complete ? Reason::blank : Reason::none});
    return;
  }
  with_line_type(size, [&]<class Row>(Row) {
    marking::Answers<Row> answers{
        {batch.solutions.ones.as<Row>(), batch.grids.clue_cells.as<Row>(), batch.count, size},
        batch.grids.clues.data(),
        batch.grids.clue_starts.data()};
    for (std::size_t i = 0; i < batch.parts.size(); ++i) {
      const Boards& part = batch.parts[i];
      answers.parts[i] = {batch.shape.kind->parts[i].size_beside(size).rows,
                          {part.clue_cells.as<std::uint64_t>(), part.clues.data()},
                          part.clue_starts.data()};
    }
    check_answers(genre_of(batch.shape.kind), answers, options.isa, batch.verdicts.data());
  });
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
  auto [words, cells] =
      explain_answer(genre_of(parsed.shape.kind), parsed.grid, parsed.solution.ones, verdict);
  return {std::move(words), cells};
}

template <std::size_t index>
std::string describe_marks(const JudgeOptions& /*options*/) {
  std::vector<std::string_view> names;
  for (const marking::Rule* rule : marking::genres[index]->rules)
    names.push_back(name(rule->reason));
  return fmt::format("{}", fmt::join(names, ", "));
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
                   const JudgeOptions& /*options*/, const VisitSolution& visit) {
  return find_solutions(genre_of(parsed.shape.kind),
                        {parsed.grid, limits.solutions, limits.steps,
                         limits.stored_first ? parsed.stored_solution() : nullptr},
                        visit);
}

template <std::size_t... indices>
auto rules_of_genres(std::index_sequence<indices...> /*indices*/) {
  return std::array{KindRules{
      .kind = &marking::genres[indices]->traits,
      .default_level = Level::unique,
      .has_few_solutions = marking::genres[indices] == &marking::star_battle,
      .options = marking::genres[indices] == &marking::star_battle ? "puzzles stars" : "puzzles",
      .judge = judge_marks,
      .explain = explain_marks,
      .check_puzzle = [](const ParsedRecord&, const JudgeOptions&) { return Verdict{}; },
      .describe_rules = describe_marks<indices>,
      .maker = marks_maker<indices>,
      .search = search_marks}...};
}

}  // namespace

std::span<const KindRules> marking_rules() {
  static const auto all = rules_of_genres(std::make_index_sequence<marking::genres.size()>());
  return all;
}

}  // namespace gridsieve
