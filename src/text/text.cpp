// The public calls about text and canonical forms.
#include "gridsieve/text.hpp"

#include <charconv>
#include <stdexcept>

#include "grid/spell_board.hpp"
#include "grid/symmetry.hpp"
#include "nurikabe/position.hpp"

namespace gridsieve {
namespace {

using Rows = std::vector<std::vector<std::string_view>>;

[[noreturn]] void refuse(std::string_view why) {
  throw std::invalid_argument(std::string("gridsieve: ").append(why));
}

Rows cells_in(std::string_view text) {
  const bool has_commas = text.find(',') != std::string_view::npos;
  Rows rows;
  while (!text.empty()) {
    std::string_view row = text.substr(0, text.find_first_of("/\r\n"));
    text.remove_prefix(std::min(text.size(), row.size() + 1));
    if (!row.empty()) rows.emplace_back();
    while (!row.empty()) {
      const std::size_t length =
          rows.back().emplace_back(row.substr(0, has_commas ? row.find(',') : 1)).size();
      row.remove_prefix(std::min(row.size(), length + (has_commas ? 1 : 0)));
    }
  }
  return rows;
}

Size size_of(const Rows& rows) {
  if (rows.empty() || std::max(rows.size(), rows[0].size()) > max_side)
    refuse("the text is no grid of a supported size");
  if (std::ranges::any_of(rows, [&](const auto& row) { return row.size() != rows[0].size(); }))
    refuse("the rows differ in length");
  return {static_cast<int>(rows.size()), static_cast<int>(rows[0].size())};
}

void fold_into_square(Rows& rows) {
  const std::vector<std::string_view> cells = rows[0];
  std::ptrdiff_t side = 1;
  while (side * side < std::ssize(cells)) ++side;
  if (side * side != std::ssize(cells)) refuse("the cells do not make a square");
  rows.clear();
  for (auto row = cells.begin(); row != cells.end(); row += side)
    rows.emplace_back(row, row + side);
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

std::string text_of(const Board& board, Kind kind) {
  std::string text;
  spell_line_grid(board, kind, text);
  return text;
}

}  // namespace

binario::Puzzle binario::from_text(std::string_view text) {
  Rows rows = cells_in(text);
  if (rows.size() == 1) fold_into_square(rows);
  Puzzle puzzle{size_of(rows)};
  if (!supported(puzzle.size, {.allow_odd = true})) refuse("an unsupported size");
  for (int r = 0; r < puzzle.size.rows; ++r) {
    for (int c = 0; c < puzzle.size.columns; ++c) {
      if (rows[r][c] == ".") continue;
      if (rows[r][c] != "0" && rows[r][c] != "1") refuse("a cell is not 0, 1 or a dot");
      puzzle.set(r, c, rows[r][c] == "1");
    }
  }
  return puzzle;
}

nurikabe::Puzzle nurikabe::from_text(std::string_view text) {
  const Rows rows = cells_in(text);
  Puzzle puzzle{size_of(rows)};
  for (int r = 0; r < puzzle.size.rows; ++r) {
    for (int c = 0; c < puzzle.size.columns; ++c) {
      const std::string_view cell = rows[r][c];
      std::uint16_t clue = any_size;
      const bool is_number = std::from_chars(cell.data(), cell.data() + cell.size(), clue).ptr ==
                                 cell.data() + cell.size() &&
                             clue > 0;
      if (is_number || cell == "?") {
        puzzle.set_clue(r, c, clue);
      } else if (cell == "#" || cell == "+") {
        puzzle.set(r, c, cell == "#");
      } else if (cell != ".") {
        refuse("a cell is not a clue, ?, #, + or a dot");
      }
    }
  }
  return puzzle;
}

std::string binario::to_text(const Puzzle& puzzle) {
  return text_of(board_of(puzzle), Kind::binario);
}

std::string nurikabe::to_text(const Puzzle& puzzle) {
  const Board board = nurikabe::board_of(puzzle);
  std::string text = text_of(board, Kind::nurikabe);
  // Only a comma shows that the digits of a single column are one clue.
  if (puzzle.size.columns == 1 && has_long_clue(board)) text.insert(text.find('/'), ",");
  return text;
}

std::string binario::canonical_form(const Puzzle& puzzle) {
  return gridsieve::canonical_form(board_of(puzzle), Kind::binario);
}
std::string nurikabe::canonical_form(const Puzzle& puzzle) {
  return gridsieve::canonical_form(nurikabe::board_of(puzzle), Kind::nurikabe);
}

}  // namespace gridsieve
