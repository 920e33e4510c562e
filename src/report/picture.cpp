#include "report/picture.hpp"

#include <fmt/format.h>

#include "io/escape.hpp"
#include "kinds/proofs.hpp"
#include "report/verdicts.hpp"

namespace gridsieve {
namespace {

Panel panel_of(const Board& board, Kind kind, const Lines& givens, const Lines& marks) {
  const bool has_clues = traits(kind).has_clues;
  Panel panel{.size = board.size};
  auto clue = board.clues.begin();
  for (int r = 0; r < board.size.rows; ++r) {
    for (int c = 0; c < board.size.columns; ++c) {
      Square square{.text = ".",
                    .dark = has_bit(board.ones[r], c),
                    .empty = !has_bit(has_clues ? board.clue_cells[r] : board.known[r], c),
                    .given = has_bit(givens[r], c),
                    .marked = has_bit(marks[r], c)};
      if (!has_clues) {
        if (!square.empty) square.text = square.dark ? "1" : "0";
      } else if (!square.empty) {
        square.text = *clue == 0 ? "?" : std::to_string(*clue);
        ++clue;
      } else if (square.dark) {
        square.text = "#";
      } else if (has_bit(board.known[r], c)) {
        square.text = "+";
        square.empty = false;
      }
      panel.squares.push_back(square);
    }
  }
  return panel;
}

// In a finished grid without clues, no cell is more given than another.
Lines givens_of(const ParsedRecord& parsed) {
  if (parsed.shape.has_clue_cells() && !parsed.shape.in_play) return parsed.grid.clue_cells;
  return parsed.shape.form == Form::grid ? Lines{} : parsed.grid.known;
}

std::vector<Panel> panels_of_two_solutions(const ParsedRecord& parsed,
                                           const JudgeOptions& options) {
  const std::vector<Board> solutions = two_solutions(parsed, options);
  Lines differences{};
  for (int r = 0; r < parsed.shape.size.rows; ++r)
    differences[r] = solutions.at(0).ones[r] ^ solutions.at(1).ones[r];
  std::vector<Panel> panels;
  for (const Board& solution : solutions) {
    panels.push_back(panel_of(solution, parsed.shape.kind, givens_of(parsed), differences));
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
  picture.heading += in_brackets(record.name().text);
  if (record.malformed()) {
    picture.words = record.problem();
    return picture;
  }
  ParsedRecord parsed;
  record.load(parsed);
  const Explanation explanation = explain(parsed, verdict, options);
  picture.words = explanation.words;
  if (verdict.reason == Reason::many_solutions) {
    picture.marks_mean = "differs";
    picture.panels = panels_of_two_solutions(parsed, options);
    return picture;
  }
  if (explanation.marks != Lines{}) picture.marks_mean = verdict.valid() ? "path" : "fault";
  picture.panels.push_back(
      panel_of(parsed.shape.has_solution() ? parsed.solution_with_clues() : parsed.grid,
               parsed.shape.kind, givens_of(parsed), explanation.marks));
  return picture;
}

}  // namespace gridsieve
