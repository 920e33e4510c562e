// What every marking kind does with its rules: it judges answers, and it searches for them.
#include "kinds/marking/genre.hpp"

#include <memory>

#include "core/search/search.hpp"
#include "core/simd/dispatch.hpp"
#include "kinds/marking/deducer.hpp"

namespace gridsieve::marking {

template <class Row>
void check_answers(const Genre& genre, const Answers<Row>& answers, Isa isa, Verdict* verdicts) {
  constexpr std::size_t step = 128;
  constexpr std::size_t most_rules = 5;
  const FindFaults<Row> find_faults = simd::pick<Kernels>(isa).find_faults.of<Row>();
  const Size size = answers.boards.size;
  std::array<std::array<Verdict, step>, most_rules> by_kernel;
  Lines marks{};
  Lines cells{};
  for (std::size_t first = 0; first < answers.boards.count; first += step) {
    const Marked<Row> boards{answers.boards.marks + first * size.rows,
                             answers.boards.clue_cells + first * size.rows,
                             std::min(step, answers.boards.count - first), size};
    for (std::size_t i = 0; i < genre.rules.size(); ++i) {
      const Rule& rule = *genre.rules[i];
      if (rule.check == nullptr)
        find_faults(rule.kernel, rule.reason, boards, by_kernel.at(i).data());
    }
    for (std::size_t own = 0; own < boards.count; ++own) {
      const std::size_t index = first + own;
      std::copy_n(boards.marks + own * size.rows, size.rows, marks.begin());
      std::copy_n(boards.clue_cells + own * size.rows, size.rows, cells.begin());
      Clues clues{
          size,
          cells.data(),
          {answers.numbers + answers.starts[index], answers.numbers + answers.starts[index + 1]}};
      for (std::size_t i = 0; i < genre.traits.parts.size(); ++i) {
        const auto& [lines, all, starts] = answers.parts[i];
        clues.parts[i] = {all.places + index * lines, all.numbers + starts[index]};
      }
      Verdict verdict;
      for (std::size_t i = 0; i < genre.rules.size() && verdict.valid(); ++i) {
        const Rule& rule = *genre.rules[i];
        verdict = rule.check != nullptr ? rule.check(clues, marks) : by_kernel[i][own];
      }
      verdicts[index] = verdict;
    }
  }
}

template void check_answers(const Genre&, const Answers<std::uint16_t>&, Isa, Verdict*);
template void check_answers(const Genre&, const Answers<std::uint32_t>&, Isa, Verdict*);
template void check_answers(const Genre&, const Answers<std::uint64_t>&, Isa, Verdict*);

Verdict check_answer(const Genre& genre, const Board& puzzle, const Lines& marks) {
  const Clues clues = clues_of(puzzle);
  const std::array<std::uint32_t, 2> starts{0, static_cast<std::uint32_t>(puzzle.clues.size())};
  Verdict verdict;
  check_answers<std::uint64_t>(
      genre,
      {{marks.data(), clues.cells, 1, puzzle.size},
       puzzle.clues.data(),
       starts.data(),
       {{{0, clues.parts[0], starts.data()}, {0, clues.parts[1], starts.data()}}}},
      Isa::scalar, &verdict);
  return verdict;
}

Fault explain_answer(const Genre& genre, const Board& puzzle, const Lines& marks, Verdict verdict) {
  for (const Rule* rule : genre.rules) {
    if (rule->reason == verdict.reason) return rule->explain(clues_of(puzzle), marks, verdict);
  }
  return {};
}

namespace {

Known narrow_all(const Genre& genre, const Clues& clues) {
  Known known(clues.size);
  do {
    known.changes = 0;
    for (const Rule* rule : genre.rules) {
      if (rule->narrow != nullptr) rule->narrow(clues, known);
    }
  } while (known.changes != 0);
  return known;
}

}  // namespace

binario::Count find_solutions(const Genre& genre, const Task& task, const Visit& visit) {
  const Clues clues = clues_of(task.puzzle);
  const Known known = narrow_all(genre, clues);
  if (known.is_complete()) {
    const Lines marks = known.marked.lines();
    const bool is_solution = check_answer(genre, task.puzzle, marks).valid();
    if (is_solution && visit) visit(marks);
    return {.solutions = is_solution ? 1U : 0U};
  }
  using Own = learning::Search<Deducer>;
  thread_local std::unique_ptr<Own> idle;
  std::unique_ptr<Own> search = idle ? std::move(idle) : std::make_unique<Own>();
  search->deducer.reset(known);
  for (const Rule* rule : genre.rules) {
    if (rule->pose != nullptr) rule->pose(clues, search->deducer);
  }
  search->deducer.start();
  const binario::Count count = search->run(task, visit);
  idle = std::move(search);
  return count;
}

}  // namespace gridsieve::marking
