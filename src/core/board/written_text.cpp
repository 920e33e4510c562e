#include "core/board/written_text.hpp"

#include <algorithm>
#include <vector>

#include "core/board/batch_calls.hpp"
#include "core/board/cell_reader.hpp"

namespace gridsieve {
namespace {

std::string_view cut_off(std::string_view& from, std::size_t length, std::size_t gap) {
  const std::string_view taken = from.substr(0, length);
  from.remove_prefix(std::min(from.size(), taken.size() + gap));
  return taken;
}

// Lines of numbers have commas, and may differ in length.
std::string read_cells(std::string_view text, const CellTable& table, bool are_lines,
                       Board& board) {
  CellReader reader;
  reader.start(board);
  if (are_lines && reader.take_lines(text, table)) return {};
  const bool has_commas = are_lines || text.find(',') != std::string_view::npos;
  if (!are_lines && reader.take_grid(text, table, {has_commas ? ',' : '\0', '/'})) return {};
  while (!text.empty()) {
    std::string_view row = cut_off(text, text.find_first_of("/\r\n"), 1);
    if (row.empty()) continue;
    while (!row.empty()) {
      if (!reader.has_room()) return "a side is too long";
      const CellValue cell =
          table.cell_in(has_commas ? cut_off(row, row.find(','), 1) : cut_off(row, 1, 0));
      reader.put(cell);
      if (cell.symbol == Symbol::none || (are_lines && !reader.is_line()))
        return words_on_stray_in_row(reader.rows());
    }
    if (!are_lines && !reader.is_even()) return "the rows differ in length";
    reader.close_row();
  }
  return {};
}

}  // namespace

std::string words_on_stray_in_row(int row) {
  return "row " + std::to_string(row) + " has something that is no cell";
}

std::string read_rows(std::string_view text, Kind kind, Board& board) {
  std::string problem = read_cells(text, kind->written, false, board);
  return problem.empty() && board.size.cells() == 0 ? "the text has no cells" : problem;
}

std::string read_part(std::string_view text, const Part& part, Size cells, Board& board) {
  std::string problem = read_cells(text, part.written, !part.is_of_edges(), board);
  return problem.empty() ? fit_part(part, cells, board) : problem;
}

std::string fit_part(const Part& part, Size cells, Board& board) {
  const Size size = part.size_beside(cells);
  const Size found = std::exchange(board.size, size);
  if (part.is_of_edges()) {
    if (found.cells() + size.cells() == 0) {
      board.set_blank(size);
    } else if (found != size) {
      return "there are " + to_string(found) + ", but the grid has room for " + to_string(size);
    } else if (size.rows < max_side) {
      board.ones[size.rows] = board.known[size.rows] = 0;
    }
    return {};
  }
  for (int line = 0; found.columns > 1 && !part.follows_its_line && line < found.rows; ++line) {
    if (board.clue_cells[line] > 1)
      return "line " + std::to_string(line) + " has more than one number";
  }
  if (found.rows == size.rows) return {};
  return "there are " + std::to_string(found.rows) + ", but the grid has room for " +
         std::to_string(size.rows);
}

std::string set_cells_between(std::string_view rows, std::string_view columns, Board& board) {
  const auto count_lines = [](std::string_view text) {
    int count = text.empty() || text.ends_with('/') ? 0 : 1;
    for (const char c : text) count += c == '/' ? 1 : 0;
    return count;
  };
  const Size size{count_lines(rows), count_lines(columns)};
  if (!fits<std::uint64_t>(size))
    return "it must have clues for 1 to 64 rows, and for 1 to 64 columns";
  board.set_blank(size);
  return {};
}

std::string fault_of_cells(const Board& puzzle, Kind kind) {
  if (puzzle.has_one()) return "the puzzle has a mark. Give its solution as a second grid";
  const auto is_stray = [largest = kind->codec.largest_clue](int clue) {
    return clue > largest && clue < first_name;
  };
  if (kind->codec.largest_clue == first_name - 1 ||
      std::ranges::count_if(puzzle.clues, is_stray) == 0)
    return {};
  const std::string_view hint = kind->codec.in_words;
  return std::to_string(*std::ranges::find_if(puzzle.clues, is_stray)) +
         " is not a cell of the puzzle. " + std::string(hint.substr(0, hint.size() - 1));
}

std::string read_marking_puzzle(std::string_view text, Kind kind, Board& board) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1))
    pieces.push_back(text.substr(0, end = text.find(':')));
  const std::size_t first = kind->cells == CellsAre::none ? 0 : 1;
  const std::size_t given = pieces.size() - first;
  if (given != kind->parts.size() && (given > kind->parts.size() || kind->parts[given].usual == 0))
    return "the text has too many colons, or too few";
  std::string problem = first == 0 ? set_cells_between(pieces[0], pieces[1], board)
                                   : read_rows(pieces[0], kind, board);
  if (problem.empty()) problem = fault_of_cells(board, kind);
  clear_parts(board, kind);
  for (std::size_t i = 0; i < kind->parts.size() && problem.empty(); ++i) {
    const Part& part = kind->parts[i];
    if (i == given) {
      set_usual_number(board.parts[i], part.usual);
    } else if (problem = read_part(pieces[first + i], part, board.size, board.parts[i]);
               !problem.empty()) {
      problem.insert(0, std::string("in its ").append(part.fields[0]).append(", "));
    }
  }
  return problem;
}

}  // namespace gridsieve
