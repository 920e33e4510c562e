#include "kinds/marking/arrays.hpp"

#include <utility>

#include "core/board/batch_calls.hpp"
#include "core/board/cell_reader.hpp"

namespace gridsieve::marking {
namespace {

std::string read_cell_numbers(std::span<const int> cells, Kind kind, Board& board) {
  const Size size = board.size;
  const int wanted = kind->cells == CellsAre::none ? 0 : size.cells();
  if (std::ssize(cells) != wanted)
    return "there are " + std::to_string(cells.size()) + " cells, not " + std::to_string(wanted);
  const bool has_walls = kind->codec.cell_numbered(wall).symbol == Symbol::clue;
  board.set_blank(size);
  if (wanted == 0) return {};
  board.clues.reserve(wanted);
  CellReader reader;
  reader.start(board, size);
  for (const int number : cells) {
    if (number == wall ? !has_walls : number < blank || number > kind->codec.largest_clue)
      return std::to_string(number) + " is not a cell of " + std::string(kind->name);
    reader.put({number == blank ? Symbol::blank : Symbol::clue,
                static_cast<std::uint16_t>(number == wall ? solid : number)});
  }
  return {};
}

std::string read_line_numbers(std::span<const int> numbers, const Part& part, Board& board) {
  const auto its = [&] { return "its " + std::string(part.fields[0]); };
  const bool has_runs = part.follows_its_line;
  board.clues.reserve(numbers.size());
  const Size size = board.size;
  CellReader reader;
  reader.start(board);
  for (const int number : numbers) {
    if (reader.rows() == size.rows) return its() + " are more than the grid has";
    if (number != (has_runs ? 0 : blank)) {
      if (number < 0 || number > UINT16_MAX) return its() + " have " + std::to_string(number);
      if (!reader.has_room()) return its() + " have too many runs";
      reader.put({Symbol::clue, static_cast<std::uint16_t>(number)});
    }
    if (!has_runs || number == 0) reader.close_row();
  }
  if (std::exchange(board.size, size).rows == size.rows) return {};
  return its() + " are fewer than the grid has" + (has_runs ? ". Put a 0 behind each" : "");
}

}  // namespace

std::string read_arrays(const Arrays& arrays, Kind kind, Board& board) {
  if (!fits<std::uint64_t>(arrays.size)) return "each side must be from 1 to 64";
  board.size = arrays.size;
  std::string problem = read_cell_numbers(arrays.cells, kind, board);
  clear_parts(board, kind);
  Arrays unused = arrays;
  for (std::size_t i = 0; i < kind->parts.size() && problem.empty(); ++i) {
    const Part& part = kind->parts[i];
    if (part.lies == Part::Lies::apart) {
      if (arrays.stars < 1 || arrays.stars > max_side) return "the stars must be from 1 to 64";
      set_usual_number(board.parts[i], std::exchange(unused.stars, 1));
    } else {
      auto& own = part.lies == Part::Lies::beside_rows ? unused.rows : unused.columns;
      problem = read_line_numbers(std::exchange(own, {}), part, board.parts[i]);
    }
  }
  if (problem.empty() && (!unused.rows.empty() || !unused.columns.empty() || unused.stars != 1))
    return "it has rows, columns or stars that " + std::string(kind->name) + " has no use for";
  return problem;
}

}  // namespace gridsieve::marking
