#include "core/board/board_text.hpp"

#include <cstring>
#include <utility>

#include "core/board/renaming.hpp"

namespace gridsieve {
namespace {

// Byte i of each is bit i of its index.
constexpr auto spread_bytes = [] {
  std::array<std::uint64_t, 256> table{};
  for (std::size_t bits = 1; bits < table.size(); ++bits)
    table[bits] = table[bits / 2] << 8 | bits % 2;
  return table;
}();

constexpr std::uint64_t spread(std::uint64_t bits) { return spread_bytes[bits & 0xFF]; }

constexpr int fill_overrun = 16;

// Writes a byte for each cell, eight at a time, in rows that are `width` apart. A clue of several
// digits becomes a zero byte.
void fill_rows(const Board& board, const Codec& codec, std::size_t width, char after_row,
               char* text) {
  // In locals, since a store of characters could change anything else.
  const Size size = board.size;
  const char zero = codec.character_of({Symbol::zero});
  const char blank = codec.character_of({Symbol::blank});
  const std::uint64_t blanks = blank * spread(0xFF);
  const auto if_known = static_cast<std::uint8_t>(blank ^ zero);
  const auto if_one = static_cast<std::uint8_t>(zero ^ codec.character_of({Symbol::one}));
  // A mark is known by being there.
  const std::uint64_t if_marks = codec.colours.empty() ? ~std::uint64_t{0} : 0;
  char* row = text;
  for (int r = 0; r < size.rows; ++r, row += width) {
    const std::uint64_t known = board.known[r] | (board.ones[r] & if_marks);
    const std::uint64_t ones = board.ones[r] & known;
    const auto fill = [&](int c) {
      const std::uint64_t cells =
          blanks ^ if_known * spread(known >> c) ^ if_one * spread(ones >> c);
      std::memcpy(row + c, &cells, 8);
    };
    fill(0);
    fill(8);
    for (int c = fill_overrun; c < size.columns; c += 8) fill(c);
    row[size.columns] = after_row;
  }
  if (board.clues.empty()) return;
  for_each_clue(board, [&](Cell cell, std::uint16_t clue) {
    text[cell.row * width + cell.column] = codec.character_of({Symbol::clue, clue});
  });
}

void spell_spaced_rows(const Board& board, const Codec& codec, RowStyle style, std::string& out) {
  const auto [rows, columns] = board.size;
  const std::size_t count = board.size.cells();
  std::array<char, max_side * max_side + fill_overrun> cells;
  std::array<char, 2 * max_side * max_side> text;
  fill_rows(board, codec, columns, '\0', cells.data());
  for (std::size_t at = 0; at < count; ++at) {
    text[2 * at] = cells[at];
    text[2 * at + 1] = style.between_cells;
  }
  for (int r = 1; r <= rows; ++r)
    text[2 * r * columns - 1] = style.after_row != '\0' ? style.after_row : style.between_cells;
  std::string_view rest(text.data(), 2 * count - (style.after_row != '\0' ? 0 : 1));
  for (const std::uint16_t clue : board.clues) {
    if (codec.character_of({Symbol::clue, clue}) != '\0') continue;
    const std::size_t place = rest.find('\0');
    out.append(rest.substr(0, place)).append(std::to_string(clue));
    rest.remove_prefix(place + 1);
  }
  out += rest;
}

// A row of numbers has commas, and may be shorter than the others.
std::string read_cells(std::string_view text, const Codec& codec, bool is_of_numbers,
                       Board& board) {
  const bool has_commas = is_of_numbers || text.find(',') != std::string_view::npos;
  const auto take = [](std::string_view& from, std::size_t length, std::size_t gap) {
    const std::string_view taken = from.substr(0, length);
    from.remove_prefix(std::min(from.size(), taken.size() + gap));
    return taken;
  };
  board = {};
  while (!text.empty()) {
    // Rows are short, and `find_first_of` makes a call for each character.
    const auto ends_row = [](char c) { return c == '/' || c == '\r' || c == '\n'; };
    std::string_view row = take(text, std::ranges::find_if(text, ends_row) - text.begin(), 1);
    if (row.empty()) continue;
    const int r = board.size.rows++;
    int c = 0;
    for (; !row.empty(); ++c) {
      if (std::max(r, c) >= max_side) return "a side is too long";
      const auto [symbol, clue] =
          codec.cell_written_as(has_commas ? take(row, row.find(','), 1) : take(row, 1, 0));
      if (symbol == Symbol::none ||
          (is_of_numbers && symbol != Symbol::clue && (c > 0 || !row.empty())))
        return "row " + std::to_string(r) + " has something that is no cell";
      board.ones[r] |= std::uint64_t{symbol == Symbol::one} << c;
      board.known[r] |= std::uint64_t{symbol != Symbol::blank} << c;
      board.clue_cells[r] |= std::uint64_t{symbol == Symbol::clue} << c;
      if (symbol == Symbol::clue) board.clues.push_back(clue);
    }
    if (r > 0 && c != board.size.columns && !is_of_numbers) return "the rows differ in length";
    board.size.columns = is_of_numbers ? max_side : c;
  }
  return {};
}

void spell_part(const Board& board, const Part& part, std::string& out) {
  if (board.size.cells() == 0) return;
  if (part.is_of_edges()) spell_rows(board, part.codec, {.after_row = '/'}, out);
  for (int line = 0; line < board.size.rows && !part.is_of_edges(); ++line)
    out.append(spell_numbers(board, part.codec, line)) += '/';
  out.pop_back();
}

}  // namespace

void spell_rows(const Board& board, const Codec& codec, RowStyle style, std::string& out) {
  if (style.between_cells != '\0') return spell_spaced_rows(board, codec, style, out);
  const std::size_t width = board.size.columns + (style.after_row != '\0' ? 1 : 0);
  std::array<char, max_side*(max_side + 1) + fill_overrun> text;
  fill_rows(board, codec, width, style.after_row, text.data());
  out.append(text.data(), board.size.rows * width);
}

void spell_cells(const Board& board, Kind kind, RowStyle style, char between, std::string& out) {
  constexpr Codec of_masks{.blanks = ".", .colours = "01"};
  constexpr int letters = 26;
  const auto spell = [&](const Board& cells) {
    if (has_long_clue(cells, kind->codec)) style.between_cells = between;
    spell_rows(cells, kind->codec, style, out);
  };
  if (is_mask(board, kind)) return spell_rows(board, of_masks, style, out);
  if (kind->cells != CellsAre::regions || board.parts.empty()) return spell(board);
  Board renamed = board;
  if (rename_in_order(renamed.clues) <= letters) {
    for (std::uint16_t& clue : renamed.clues) clue += clue == solid ? 0 : first_name - 1;
  }
  spell(renamed);
}

void spell_line_grid(const Board& board, Kind kind, std::string& out, bool always_slashes) {
  const Size size = board.size;
  const bool flat = !always_slashes && !kind->has_narrow_grids() && kind->parts.empty() &&
                    size.rows == size.columns && size.rows >= 6;
  const bool has_cells = kind->cells != CellsAre::none || board.parts.empty();
  if (has_cells) spell_cells(board, kind, {.after_row = flat ? '\0' : '/'}, ',', out);
  if (has_cells && !flat && size.rows > 1) out.pop_back();
  for (std::size_t i = 0; i < board.parts.size(); ++i) {
    const Part& part = kind->parts[i];
    if (part.usual != 0 && board.parts[i].clues.at(0) == part.usual) continue;
    spell_part(board.parts[i], part, out += has_cells || i > 0 ? ":" : "");
  }
}

std::string spell_numbers(const Board& part, const Codec& codec, int line) {
  std::string text;
  for (const std::uint16_t number :
       std::span(part.clues)
           .subspan(clue_index(part, {line, 0}), std::popcount(part.clue_cells[line])))
    text.append(text.empty() ? "" : ",").append(codec.text_of({Symbol::clue, number}));
  return text.empty() ? codec.text_of({Symbol::blank}) : text;
}

std::string read_rows(std::string_view text, const Codec& codec, Board& board) {
  std::string problem = read_cells(text, codec, false, board);
  return problem.empty() && board.size.cells() == 0 ? "the text has no cells" : problem;
}

std::string read_part(std::string_view text, const Part& part, Size cells, Board& board) {
  const Size size = part.size_beside(cells);
  std::string problem = read_cells(text, part.codec, !part.is_of_edges(), board);
  const Size found = std::exchange(board.size, size);
  for (int line = 0; line < found.rows && problem.empty() && !part.is_of_edges(); ++line) {
    if (board.clue_cells[line] > 1 && !part.follows_its_line)
      problem = "line " + std::to_string(line) + " has more than one number";
  }
  if (!problem.empty() || found == size || found.cells() + size.cells() == 0) return problem;
  const auto in_words = [&](Size of) {
    return part.is_of_edges() ? to_string(of) : std::to_string(of.rows);
  };
  return "there are " + in_words(found) + ", but the grid has room for " + in_words(size);
}

std::string set_cells_between(std::string_view rows, std::string_view columns, Board& board) {
  const auto count_lines = [](std::string_view text) {
    return std::ranges::count(text, '/') + (text.empty() || text.ends_with('/') ? 0 : 1);
  };
  const auto [fewer, more] = std::minmax({count_lines(rows), count_lines(columns)});
  if (fewer == 0 || more > max_side)
    return "it must have clues for 1 to 64 rows, and for 1 to 64 columns";
  board = {{static_cast<int>(count_lines(rows)), static_cast<int>(count_lines(columns))}};
  return {};
}

std::string fault_of_cells(const Board& puzzle, Kind kind) {
  if (puzzle.has_one()) return "the puzzle has a mark. Give its solution as a second grid";
  const auto stray = std::ranges::find_if(
      puzzle.clues, [&](int clue) { return clue > kind->codec.largest_clue && clue < first_name; });
  if (stray == puzzle.clues.end()) return {};
  const std::string_view hint = kind->codec.in_words;
  return std::to_string(*stray) + " is not a cell of the puzzle. " +
         std::string(hint.substr(0, hint.size() - 1));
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
                                   : read_rows(pieces[0], kind->codec, board);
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
