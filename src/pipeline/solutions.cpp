#include "pipeline/solutions.hpp"

#include "pipeline/stages.hpp"

namespace gridsieve {
namespace {

using Rows = std::vector<std::uint64_t>;

bool is_bare_puzzle(const Shape& shape) {
  return shape.kind == Kind::binario && shape.form == Form::puzzle;
}

// Empty unless the puzzle is proved to have no other.
Rows only_solution(const Entry& puzzle, const JudgeOptions& options) {
  binario::Task task = task_for(puzzle, options);
  task.limit = 2;
  Rows solution;
  const binario::Count count = thread_search(options.isa).run(task, [&](const Lines& rows) {
    solution.assign(rows.begin(), rows.begin() + puzzle.shape.size.rows);
    return true;
  });
  return count.solutions == 1 && !count.undecided ? solution : Rows();
}

std::vector<Rows> solve_bare_puzzles(const Records& records, const JudgeOptions& options) {
  std::vector<Record> puzzles;
  records.for_each([&](const Record& record) {
    if (!record.malformed() && is_bare_puzzle(record.batch().shape)) puzzles.push_back(record);
  });
  std::vector<Rows> solved(puzzles.size());
  share_out(puzzles.size(), [&](std::size_t first, std::size_t end) {
    Entry entry;
    for (std::size_t i = first; i < end; ++i) {
      puzzles[i].load(entry);
      solved[i] = only_solution(entry, options);
    }
  });
  return solved;
}

}  // namespace

Records solutions_of(const Records& records, const JudgeOptions& options) {
  const std::vector<Rows> solved = solve_bare_puzzles(records, options);
  auto next_solved = solved.begin();
  Entry entry;
  const auto load_solution = [&](const Record& record) {
    if (record.malformed()) return false;
    record.load(entry);
    if (entry.shape.has_solution()) entry.grid = entry.solution_with_clues();
    if (!is_bare_puzzle(entry.shape))
      return entry.shape.has_solution() || entry.shape.form == Form::grid;
    const Rows& rows = *next_solved++;
    if (rows.empty()) return false;
    entry.grid.set_finished(entry.shape.size, rows);
    return true;
  };
  Records solutions;
  records.for_each([&](const Record& record) {
    if (!load_solution(record)) return solutions.add_malformed({}, {});
    entry.shape = {entry.shape.size, entry.shape.kind, form_of(entry.grid, entry.shape.kind)};
    solutions.add({}, entry);
  });
  return solutions;
}

}  // namespace gridsieve
