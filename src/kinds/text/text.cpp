// The public calls about text and canonical forms.
#include "gridsieve/text.hpp"

#include <stdexcept>

#include "core/board/board_text.hpp"
#include "core/board/symmetry.hpp"
#include "core/board/written_text.hpp"
#include "kinds/binario/kind.hpp"
#include "kinds/binario/signs.hpp"
#include "kinds/nurikabe/kind.hpp"

namespace gridsieve {
namespace {

[[noreturn]] void refuse(std::string_view why) {
  throw std::invalid_argument(std::string("gridsieve: ").append(why));
}

Board board_in(std::string_view text, Kind kind) {
  Board board;
  if (const std::string problem = read_rows(text, kind, board); !problem.empty()) refuse(problem);
  return board;
}

// Gives slashes to a square that has no rows.
std::string in_rows(std::string_view text) {
  const std::size_t first = std::min(text.find_first_not_of("/\r\n"), text.size());
  std::string cells(text.substr(first, text.find_last_not_of("/\r\n") + 1 - first));
  if (cells.find_first_of("/\r\n") != std::string::npos) return cells;
  std::erase(cells, ',');
  std::size_t side = 1;
  while (side * side < cells.size()) ++side;
  if (side * side != cells.size()) refuse("the cells do not make a square");
  for (std::size_t row = side - 1; row > 0; --row) cells.insert(row * side, 1, '/');
  return cells;
}

Board board_of(const binario::Puzzle& puzzle) {
  if (!binario::supported(puzzle.size, {.allow_odd = true})) refuse("an unsupported size");
  Board board{puzzle.size};
  for (int r = 0; r < puzzle.size.rows; ++r) {
    board.known[r] = puzzle.givens[r] & low_bits(puzzle.size.columns);
    board.ones[r] = puzzle.ones[r] & board.known[r];
  }
  return board;
}

Board board_of(const tango::Puzzle& puzzle) {
  Board board = board_of(puzzle.cells);
  binario::set_parts(board, {puzzle.right, puzzle.down});
  return board;
}

std::string text_of(const Board& board, Kind kind) {
  std::string text;
  spell_line_grid(board, kind, text);
  return text;
}

}  // namespace

binario::Puzzle binario::from_text(std::string_view text) {
  const Board board = board_in(in_rows(text), kind);
  if (!supported(board.size, {.allow_odd = true})) refuse("an unsupported size");
  return {board.size, board.known, board.ones};
}

tango::Puzzle tango::from_text(std::string_view text) {
  const std::size_t first = text.find(':');
  Puzzle puzzle{binario::from_text(text.substr(0, first))};
  if (first == std::string_view::npos) return puzzle;
  const std::size_t last = text.rfind(':');
  if (first == last) refuse("the signs below the cells are missing");
  const auto edges_in = [&](std::string_view signs, const Part& part) {
    Board board;
    if (const std::string problem = read_part(signs, part, puzzle.cells.size, board);
        !problem.empty())
      refuse("in its signs, " + problem);
    return Edges{board.known, board.ones};
  };
  puzzle.right = edges_in(text.substr(first + 1, last - first - 1), parts[0]);
  puzzle.down = edges_in(text.substr(last + 1), parts[1]);
  return puzzle;
}

nurikabe::Puzzle nurikabe::from_text(std::string_view text) {
  const Board board = board_in(text, kind);
  Puzzle puzzle = puzzle_of(board);
  for (int r = 0; r < board.size.rows; ++r)
    puzzle.white[r] = board.known[r] & ~board.ones[r] & ~board.clue_cells[r];
  return puzzle;
}

std::string binario::to_text(const Puzzle& puzzle) {
  return text_of(board_of(puzzle), binario::kind);
}

std::string tango::to_text(const Puzzle& puzzle) { return text_of(board_of(puzzle), tango::kind); }

std::string nurikabe::to_text(const Puzzle& puzzle) {
  const Board board = nurikabe::board_of(puzzle);
  std::string text = text_of(board, nurikabe::kind);
  // Only a comma shows that the digits of a single column are one clue.
  if (puzzle.size.columns == 1 && has_long_clue(board, nurikabe::kind->codec))
    text.insert(text.find('/'), ",");
  return text;
}

std::string binario::canonical_form(const Puzzle& puzzle) {
  return gridsieve::canonical_form(board_of(puzzle), binario::kind);
}
std::string tango::canonical_form(const Puzzle& puzzle) {
  return gridsieve::canonical_form(board_of(puzzle), tango::kind);
}
std::string nurikabe::canonical_form(const Puzzle& puzzle) {
  return gridsieve::canonical_form(nurikabe::board_of(puzzle), nurikabe::kind);
}

}  // namespace gridsieve
