#include "report/picture.hpp"

#include <fmt/format.h>

#include "grid/board_text.hpp"
#include "io/escape.hpp"
#include "kinds/proofs.hpp"

namespace gridsieve {
namespace {

void add_part(const Board& board, const Part& part, Panel& panel) {
  if (part.is_of_edges()) {
    return for_each_cell(board, [&](Cell cell, CellValue value) {
      Square& square = panel.squares[cell.row * panel.size.columns + cell.column];
      if (value.symbol != Symbol::blank)
        (part.lies == Part::Lies::right_of_cells ? square.right : square.below) =
            part.codec.text_of(value);
    });
  }
  for (int line = 0; line < board.size.rows; ++line) {
    const std::string numbers = spell_numbers(board, part.codec, line);
    if (part.lies == Part::Lies::apart) {
      panel.caption +=
          fmt::format("{}{} {}", panel.caption.empty() ? "" : ", ", part.fields[0], numbers);
    } else {
      (part.lies == Part::Lies::beside_rows ? panel.beside_rows : panel.beside_columns)
          .push_back(numbers);
    }
  }
}

// In a finished grid without clues, no cell is more given than another.
const Lines& givens_of(const ParsedRecord& parsed) {
  const bool has_only_clues =
      parsed.shape.form == Form::grid || (parsed.shape.has_clue_cells() && !parsed.shape.in_play);
  return has_only_clues ? parsed.grid.clue_cells : parsed.grid.known;
}

// The cells are those of `board`, and the rest is the record's.
Panel panel_of(const Board& board, const ParsedRecord& parsed, const Lines& marks,
               std::string caption = {}) {
  const Kind kind = parsed.shape.kind;
  Panel panel{std::move(caption), board.size};
  for_each_cell(board, [&](Cell cell, CellValue value) {
    const auto has = [&](const Lines& plane) { return has_bit(plane[cell.row], cell.column); };
    const bool is_plain_mark = value.symbol == Symbol::one && kind->codec.colours.empty();
    panel.squares.push_back({.text = kind->codec.text_of(value),
                             .dark = has(board.ones),
                             .empty = value.symbol == Symbol::blank || is_plain_mark,
                             .given = has(givens_of(parsed)),
                             .marked = has(marks)});
  });
  for (std::size_t i = 0; i < kind->parts.size(); ++i)
    add_part(parsed.grid.parts[i], kind->parts[i], panel);
  return panel;
}

// The record's own solution, if it has one, is the first.
std::vector<Panel> panels_of_two_solutions(const ParsedRecord& parsed,
                                           const JudgeOptions& options) {
  std::vector<Lines> found;
  search(parsed, {.solutions = 2, .steps = options.max_steps, .stored_first = true}, options,
         [&](const Lines& ones) {
           found.push_back(ones);
           return true;
         });
  Lines differences{};
  for (int r = 0; r < parsed.shape.size.rows; ++r) differences[r] = found.at(0)[r] ^ found.at(1)[r];
  return {panel_of(solved_board(parsed, found[0]), parsed, differences, "one solution"),
          panel_of(solved_board(parsed, found[1]), parsed, differences, "another")};
}

}  // namespace

Picture picture_of(const KeptRecord& record, const JudgeOptions& options) {
  const Verdict verdict = record.verdict;
  Picture picture{
      .heading = fmt::format("{}:{}: record {}: {}{}", for_terminal(record.file), record.line,
                             record.number, to_string(verdict), record.name),
      .valid = verdict.valid()};
  if (verdict.reason == Reason::malformed) {
    picture.words = record.text;
    return picture;
  }
  const ParsedRecord parsed = record.parsed();
  const Explanation explanation = explain(parsed, verdict, options);
  picture.words = explanation.words;
  if (verdict.reason == Reason::many_solutions) {
    picture.marks_mean = "differs";
    picture.panels = panels_of_two_solutions(parsed, options);
    return picture;
  }
  if (explanation.marks != Lines{}) picture.marks_mean = verdict.valid() ? "path" : "fault";
  picture.panels.push_back(
      panel_of(parsed.shape.has_solution() ? parsed.solution_with_clues() : parsed.grid, parsed,
               explanation.marks));
  return picture;
}

}  // namespace gridsieve
