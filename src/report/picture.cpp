#include "report/picture.hpp"

#include <fmt/format.h>

#include "io/escape.hpp"
#include "pipeline/judge.hpp"
#include "report/verdicts.hpp"

namespace gridsieve {
namespace {

Panel panel_of(const Board& board, Kind kind, const Lines& givens, const Lines& marks) {
  Panel panel{.size = board.size};
  auto clue = board.clues.begin();
  for (int r = 0; r < board.size.rows; ++r) {
    for (int c = 0; c < board.size.columns; ++c) {
      Tile tile{".", has_bit(board.ones[r], c), !has_bit(board.givens[r], c), has_bit(givens[r], c),
                has_bit(marks[r], c)};
      if (kind != Kind::nurikabe) {
        if (!tile.empty) tile.text = tile.dark ? "1" : "0";
      } else if (!tile.empty) {
        tile.text = *clue == 0 ? "?" : std::to_string(*clue);
        ++clue;
      } else if (tile.dark) {
        tile.text = "#";
      }
      panel.tiles.push_back(tile);
    }
  }
  return panel;
}

// The record's own solution, if it has one, is the first.
std::vector<Panel> two_solutions(const Entry& entry, const JudgeOptions& options) {
  binario::Task task = task_for(entry, options);
  task.limit = 2;
  if (entry.shape.has_solution()) task.guide = &entry.solution.ones;
  std::vector<Board> solutions;
  thread_search(options.isa).run(task, [&](const Lines& rows) {
    solutions.emplace_back().set_finished(entry.shape.size, rows);
    return true;
  });
  Lines differences{};
  for (int r = 0; r < entry.shape.size.rows; ++r)
    differences[r] = solutions.at(0).ones[r] ^ solutions.at(1).ones[r];
  std::vector<Panel> panels;
  for (const Board& solution : solutions) {
    panels.push_back(panel_of(solution, Kind::binario, entry.grid.givens, differences));
    panels.back().caption = panels.size() == 1 ? "one solution" : "another";
  }
  return panels;
}

}  // namespace

Picture picture_of(std::string_view file, const Record& record, const JudgeOptions& options) {
  const Verdict verdict = record.verdict();
  Picture picture{.heading = fmt::format("{}record {}: {}", place_of(file, record), record.number(),
                                         to_string(verdict)),
                  .valid = verdict.valid()};
  if (!record.id().text.empty())
    picture.heading += fmt::format(" ({})", in_quotes(record.id().text, 80));
  if (record.malformed()) {
    picture.words = record.problem();
    return picture;
  }
  Entry entry;
  record.load(entry);
  const Explanation explanation = explain(entry, verdict, options);
  picture.words = explanation.words;
  if (verdict.reason == Reason::many_solutions) {
    picture.marks_mean = "differs";
    picture.panels = two_solutions(entry, options);
    return picture;
  }
  if (explanation.marks != Lines{}) picture.marks_mean = verdict.valid() ? "path" : "fault";
  // In a finished Binario grid or a matrix, no cell is more given than another.
  const bool has_givens = entry.shape.form != Form::grid || entry.shape.kind == Kind::nurikabe;
  picture.panels.push_back(
      panel_of(entry.shape.has_solution() ? entry.solution_with_clues() : entry.grid,
               entry.shape.kind, has_givens ? entry.grid.givens : Lines{}, explanation.marks));
  return picture;
}

}  // namespace gridsieve
