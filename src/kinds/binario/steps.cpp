// The moves of a ladder, in words that a player can follow.
#include "kinds/binario/ladder.hpp"

namespace gridsieve::binario {
namespace {

std::string name_of(LineAt line) {
  return (line.axis == 0 ? "row " : "column ") + std::to_string(line.index);
}
std::string across(LineAt line, int place) { return name_of({1 - line.axis, place}); }
std::string name_of(Cell cell) {
  return name_of(LineAt{0, cell.row}) + ", " + name_of(LineAt{1, cell.column});
}

// As in "column 2 is 0 and column 5 is 1".
std::string filling(LineAt line, Colours cells) {
  std::string words;
  for (std::uint64_t left = cells[0] | cells[1]; left != 0; left &= left - 1) {
    const int place = std::countr_zero(left);
    words.append(words.empty()               ? ""
                 : std::has_single_bit(left) ? " and "
                                             : ", ")
        .append(across(line, place));
    words += has_bit(cells[1], place) ? " is 1" : " is 0";
  }
  return words;
}

// Empty unless a sign and a filled cell beside it give the blank that colour.
std::string sign_beside(const Sheet& sheet, LineAt line, int place, int colour) {
  const OneLine::Line cells = line_of(sheet, line);
  const bool is_before = has_bit(OneLine::by_sign_before(cells, colour), place);
  if (!is_before && !has_bit(OneLine::by_sign_behind(cells, colour), place)) return {};
  const int neighbour = is_before ? place - 1 : place + 1;
  const bool is_equal = has_bit(cells.cells[colour], neighbour);
  return std::string(is_equal ? "the sign = says that a blank equals the "
                              : "the sign x says that a blank differs from the ") +
         std::to_string(is_equal ? colour : 1 - colour) + " at " + across(line, neighbour);
}

// The move fills one cell, or all of them with one colour, unless its technique is about
// completions.
std::string in_words(const Move& move, const Sheet& sheet) {
  const auto& [technique, line, finding, broken] = move;
  const int colour = finding.cells[1] != 0 ? 1 : 0;
  const int place = std::countr_zero(finding.cells[colour]);
  const std::string others = colour == 1 ? "0s" : "1s";
  const std::string so = filling(line, finding.cells) + ".";
  const std::string in_line = std::string("In ").append(name_of(line)).append(", ");
  const std::string is_complete =
      in_line + "all " + std::to_string(sheet.limit(line.axis)) + " " + others + " are placed, so ";
  const std::string parallel =
      finding.parallel < 0 ? "a full line beside it" : name_of(LineAt{line.axis, finding.parallel});
  const bool has_signs =
      sheet.signs() != nullptr && sheet.signs()->known[line.axis][line.index] != 0;
  switch (technique) {
    case Difficulty::pairs:
      if (has_bit(between_pairs(sheet.cells(line)[1 - colour]), place))
        return in_line + "a blank lies between two " + others + ", so " + so;
      if (has_bit(beside_pairs(sheet.cells(line)[1 - colour]), place))
        return in_line + "a blank lies next to two " + others + " in a row, so " + so;
      if (const std::string sign = sign_beside(sheet, line, place, colour); !sign.empty())
        return in_line + sign + ", so " + so;
      return is_complete + so;
    case Difficulty::count: return is_complete + "every blank is " + std::to_string(colour) + ".";
    case Difficulty::twin:
      return in_line + "one more " + std::to_string(1 - colour) + " at " + across(line, place) +
             " would make it equal " + parallel + ", so " + so;
    case Difficulty::last_one:
      return in_line + "only one more " + (sheet.lacks(line, 0) == 1 ? "0" : "1") +
             " fits. Wherever it can go without making three in a row" +
             (has_signs ? " or breaking a sign, " : ", ") + so;
    case Difficulty::line:
      return in_line + "try every way to fill the blanks that is balanced" +
             (has_signs ? ", keeps its signs" : "") + " and has no three in a row. In each, " + so;
    case Difficulty::repeat:
      return in_line + "try every way to fill the blanks that does not repeat " + parallel +
             ". In each, " + so;
    case Difficulty::lookahead:
      return std::string("Suppose that ").append(name_of(line.cell(place))) + " is " +
             std::to_string(1 - colour) + ", and fill in what follows. Then " + name_of(broken) +
             " cannot be finished, so it is " + std::to_string(colour) + ".";
    default:
      return std::string("No technique applies. Trying both colours at ")
                 .append(name_of(line.cell(place))) +
             " to the end shows that it is " + std::to_string(colour) + ".";
  }
}

Move guess(const Sheet& sheet, const Lines& solution) {
  LineAt row{0, 0};
  while (sheet.blanks(row) == 0) ++row.index;
  const int column = std::countr_zero(sheet.blanks(row));
  return {
      Difficulty::search, row, {one_cell(column, has_bit(solution[row.index], column) ? 1 : 0)}};
}

}  // namespace

std::vector<Step> steps_to(const Puzzle& puzzle, const Lines& solution, bool allow_repeats,
                           const Signs* signs) {
  Ladder ladder{Sheet(puzzle, allow_repeats, signs)};
  std::vector<Step> steps;
  while (!ladder.sheet().is_filled()) {
    Move move = ladder.next(Difficulty::lookahead).value_or(guess(ladder.sheet(), solution));
    Colours& cells = move.finding.cells;
    // Each cell that pairs force has a reason of its own.
    if (const int first = std::countr_zero(cells[0] | cells[1]);
        move.technique == Difficulty::pairs)
      cells = one_cell(first, has_bit(cells[1], first) ? 1 : 0);
    Step& step = steps.emplace_back(
        Step{.technique = move.technique, .message = in_words(move, ladder.sheet())});
    if (move.technique < Difficulty::lookahead) {
      step.place = move.line.axis == 0 ? Place::row : Place::column;
      step.line = move.line.index;
    }
    for (std::uint64_t left = cells[0] | cells[1]; left != 0; left &= left - 1)
      step.cells.push_back(
          {move.line.cell(std::countr_zero(left)), has_bit(cells[1], std::countr_zero(left))});
    ladder.play(move.line, cells);
  }
  return steps;
}

}  // namespace gridsieve::binario
