#include "front/report/picture.hpp"

#include <fmt/format.h>

#include "core/board/board_text.hpp"
#include "core/board/renaming.hpp"
#include "run/judging/proofs.hpp"
#include "system/io/escape.hpp"
#include "system/io/text.hpp"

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
  panel.has_clues_first = part.follows_its_line;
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
  return parsed.shape.has_known() ? parsed.grid.known : parsed.grid.clue_cells;
}

// In a marking kind, a mark and a number may share a cell.
void add_marking_squares(const Board& board, const Board& puzzle, Kind kind, const Lines& faults,
                         Panel& panel) {
  std::vector<std::uint16_t> regions = puzzle.clues;
  rename_in_order(regions);
  auto region = regions.begin();
  for_each_cell(puzzle, [&](Cell cell, CellValue value) {
    const bool has_mark = has_bit(board.ones[cell.row], cell.column);
    const bool has_clue = value.symbol == Symbol::clue;
    const bool is_solid = has_clue && value.clue == solid;
    const int name = has_clue ? *region++ : 0;
    const bool is_in_region = kind->cells == CellsAre::regions && has_clue && !is_solid;
    const bool is_wall =
        has_clue && (kind->cells == CellsAre::clues || is_solid) && kind->drawn_solid.empty();
    const std::string clue = has_clue ? name_of_clue(value.clue, kind->codec) : "";
    panel.squares.push_back({.text = has_mark   ? clue + (kind->drawn_mark.empty() ? "#" : "@")
                                     : has_clue ? clue
                                                : ".",
                             .dark = is_wall || (has_mark && kind->drawn_mark.empty()),
                             .empty = !has_clue || is_solid || is_in_region,
                             .marked = has_bit(faults[cell.row], cell.column),
                             .drawn = has_mark   ? kind->drawn_mark
                                      : is_solid ? kind->drawn_solid
                                                 : "",
                             .region = is_in_region ? name : 0});
  });
}

// The cells are those of `board`, and the rest is the record's.
Panel panel_of(const Board& board, const ParsedRecord& parsed, const Lines& marks,
               std::string caption = {}) {
  const Kind kind = parsed.shape.kind;
  Panel panel{std::move(caption), board.size};
  const auto add_square = [&](Cell cell, CellValue value) {
    const auto has = [&](const Lines& plane) { return has_bit(plane[cell.row], cell.column); };
    const bool is_plain_mark = value.symbol == Symbol::one && kind->codec.colours.empty();
    panel.squares.push_back({.text = kind->codec.text_of(value),
                             .dark = has(board.ones),
                             .empty = value.symbol == Symbol::blank || is_plain_mark,
                             .given = has(givens_of(parsed)),
                             .marked = has(marks)});
  };
  kind->is_marking() ? add_marking_squares(board, parsed.grid, kind, marks, panel)
                     : for_each_cell(board, add_square);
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

std::vector<std::vector<std::string_view>> Panel::stacked_numbers() const {
  std::vector<std::vector<std::string_view>> stacks;
  std::size_t tallest = 0;
  for (std::string_view rest : beside_columns) {
    for (stacks.emplace_back(); !rest.empty();) stacks.back().push_back(take_until(rest, ','));
    tallest = std::max(tallest, stacks.back().size());
  }
  for (std::vector<std::string_view>& stack : stacks)
    stack.insert(stack.begin(), tallest - stack.size(), {});
  return stacks;
}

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
