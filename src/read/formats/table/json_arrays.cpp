#include "read/formats/table/json_arrays.hpp"

#include <fmt/format.h>

#include "core/board/renaming.hpp"

namespace gridsieve {
namespace {

void append_item(int number, std::string& out) {
  out.append(fmt::format_int(number).c_str()) += ',';
}

// In place of the comma behind its last item.
void close_array(std::string& out) {
  if (out.back() == ',') out.pop_back();
  out += "],";
}

void append_cell_arrays(const Board& board, const Codec& codec, std::string& out) {
  out += '[';
  for_each_cell(board, [&](Cell cell, CellValue value) {
    if (cell.column == 0) out += '[';
    append_item(codec.number_of(value), out);
    if (cell.column + 1 == board.size.columns) close_array(out);
  });
  close_array(out);
}

void append_line_clues(const Board& lines, const Part& part, std::string& out) {
  out += '[';
  auto clue = lines.clues.begin();
  for (int line = 0; line < lines.size.rows; ++line) {
    if (!part.follows_its_line) {
      append_item(lines.clue_cells[line] != 0 ? *clue++ : -1, out);
      continue;
    }
    out += '[';
    for (int left = count_bits(lines.clue_cells[line]); left > 0; --left) append_item(*clue++, out);
    close_array(out);
  }
  close_array(out);
}

void append_sign_list(const Board& puzzle, Kind kind, std::string& out) {
  out += '[';
  for (int part = 0; part < std::ssize(puzzle.parts); ++part) {
    for_each_cell(puzzle.parts[part], [&](Cell cell, CellValue sign) {
      if (sign.symbol == Symbol::blank) return;
      out += fmt::format("[[{},{}],[{},{}],\"{}\"],", cell.row, cell.column, cell.row + part,
                         cell.column + 1 - part, kind->parts[part].codec.character_of(sign));
    });
  }
  close_array(out);
}

// As the reader finds it: all are 1 or -1, or there are more -2 than -1.
bool has_doubtful_blanks(const Board& board, Kind kind) {
  const int known = count_cells(board.known, board.size.rows);
  const int blanks = board.size.cells() - known;
  return kind->codec.colours.empty()
             ? !kind->has_names() && std::ranges::count(board.clues, solid) > blanks
             : blanks > 0 && known == count_cells(board.ones, board.size.rows) &&
                   2 * known > blanks;
}

}  // namespace

void append_puzzle_as_arrays(const ParsedRecord& parsed, std::string& out) {
  const Kind kind = parsed.shape.kind;
  const Board& puzzle = parsed.grid;
  if (kind->cells == CellsAre::regions && !puzzle.parts.empty()) {
    Board renamed = puzzle;
    rename_in_order(renamed.clues);
    for (std::uint16_t& region : renamed.clues) region -= region != solid ? 1 : 0;
    append_cell_arrays(renamed, kind->codec, out += "\"regions\":");
  } else if (kind->cells != CellsAre::none || puzzle.parts.empty()) {
    append_cell_arrays(puzzle, kind->codec, out += "\"grid\":");
  }
  if (has_doubtful_blanks(puzzle, kind)) out += fmt::format("\"{}\":-1,", blank_field);
  for (std::size_t index = 0; index < puzzle.parts.size(); ++index) {
    const Part& part = kind->parts[index];
    if (part.lies == Part::Lies::below_cells) continue;
    out += fmt::format("\"{}\":", part.fields[0]);
    part.is_of_edges()               ? append_sign_list(puzzle, kind, out)
    : part.lies == Part::Lies::apart ? append_item(puzzle.parts[index].clues[0], out)
                                     : append_line_clues(puzzle.parts[index], part, out);
  }
  out.pop_back();
}

void append_grid_as_arrays(const Board& board, Kind kind, std::string& out) {
  append_cell_arrays(board, kind->codec, out);
  out.pop_back();
}

}  // namespace gridsieve
