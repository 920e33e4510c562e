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

std::string name_of_clue(std::uint16_t clue, const Codec& codec) {
  const int name = clue - first_name;
  const auto letter = [&](int index) {
    return codec.text_of({Symbol::clue, static_cast<std::uint16_t>(first_name + index)});
  };
  return name < region_letters || clue == solid
             ? codec.text_of({Symbol::clue, clue})
             : letter(name / region_letters - 1) + letter(name % region_letters);
}

std::string spell_numbers(const Board& part, const Codec& codec, int line) {
  std::string text;
  for (const std::uint16_t number :
       std::span(part.clues)
           .subspan(clue_index(part, {line, 0}), std::popcount(part.clue_cells[line])))
    text.append(text.empty() ? "" : ",").append(codec.text_of({Symbol::clue, number}));
  return text.empty() ? codec.text_of({Symbol::blank}) : text;
}

}  // namespace gridsieve
