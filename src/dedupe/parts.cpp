#include "dedupe/parts.hpp"

#include "grid/symmetry.hpp"
#include "kinds/proofs.hpp"
#include "parallel/team.hpp"

namespace gridsieve {
namespace {

using Rows = std::vector<std::uint64_t>;  // empty for no solution

bool needs_solving(const Shape& shape) {
  return shape.form == Form::puzzle && has_solver(shape.kind);
}

std::vector<Rows> solve_bare_puzzles(const Records& records, const JudgeOptions& options) {
  std::vector<Record> puzzles;
  records.for_each([&](const Record& record) {
    if (!record.malformed() && needs_solving(record.batch().shape)) puzzles.push_back(record);
  });
  std::vector<Rows> solved(puzzles.size());
  share_out(puzzles.size(), [&](std::size_t first, std::size_t end) {
    ParsedRecord parsed;
    for (std::size_t i = first; i < end; ++i) {
      puzzles[i].load(parsed);
      if (const auto ones = only_solution(parsed, options))
        solved[i].assign(ones->begin(), ones->begin() + parsed.shape.size.rows);
    }
  });
  return solved;
}

}  // namespace

Records parts_of(const Records& records, Part part, const JudgeOptions& options) {
  const std::vector<Rows> solved =
      part == Part::solution ? solve_bare_puzzles(records, options) : std::vector<Rows>();
  auto next_solved = solved.begin();
  ParsedRecord parsed;
  const auto keep_solution = [&] {
    if (parsed.shape.has_solution()) parsed.grid = parsed.solution_with_own_clues();
    if (!needs_solving(parsed.shape))
      return parsed.shape.has_solution() || parsed.shape.form == Form::grid;
    const Rows& rows = *next_solved++;
    Lines ones{};
    std::copy(rows.begin(), rows.end(), ones.begin());
    parsed.grid = solved_board(parsed, ones);
    return !rows.empty();
  };
  Records parts;
  records.for_each([&](const Record& record) {
    if (!record.malformed()) record.load(parsed);
    if (record.malformed() || (part == Part::solution && !keep_solution()))
      return parts.add_malformed({}, {});
    if (part == Part::clues) parsed.grid = parsed.clues_alone();
    if (part == Part::puzzle && parsed.shape.in_play) fold_known_whites(parsed.grid);
    parsed.shape = {parsed.shape.size, parsed.shape.kind, form_of(parsed.grid, parsed.shape.kind)};
    parsed.id = {};
    parts.add({}, parsed);
  });
  return parts;
}

}  // namespace gridsieve
