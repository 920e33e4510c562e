#include "grid/spell_board.hpp"

#include <cstring>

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

void spell_packed_binary(const Board& board, char after_row, std::string& out) {
  const std::size_t width = board.size.columns + (after_row != '\0' ? 1 : 0);
  const std::size_t begin = out.size();
  out.resize(begin + board.size.rows * width + 8);
  // In locals, since a store of characters could change anything else.
  const Size size = board.size;
  char* row = &out[begin];
  for (int r = 0; r < size.rows; ++r, row += width) {
    const std::uint64_t known = board.known[r];
    const std::uint64_t ones = board.ones[r] & known;
    for (int c = 0; c < size.columns; c += 8) {
      const std::uint64_t cells =
          '.' * spread(0xFF) + ('0' - '.') * spread(known >> c) + spread(ones >> c);
      std::memcpy(row + c, &cells, 8);
    }
    row[size.columns] = after_row;
  }
  out.resize(out.size() - 8);
}

}  // namespace

void spell_rows(const Board& board, Kind kind, const RowStyle& style, std::string& out) {
  if (!traits(kind).has_clues && style.between_cells == '\0' && style.blank == ".") {
    return spell_packed_binary(board, style.after_row, out);
  }
  auto clue = board.clues.begin();
  for (int r = 0; r < board.size.rows; ++r) {
    for (int c = 0; c < board.size.columns; ++c) {
      if (c > 0 && style.between_cells != '\0') out += style.between_cells;
      const bool one = has_bit(board.ones[r], c);
      if (!traits(kind).has_clues && has_bit(board.known[r], c)) {
        out += one ? '1' : '0';
      } else if (!has_bit(board.clue_cells[r], c)) {
        out += one ? "#" : has_bit(board.known[r], c) ? "+" : style.blank;
      } else if (const int number = *clue++; number == 0) {
        out += style.any_clue;
      } else {
        out += std::to_string(number);
      }
    }
    if (style.after_row != '\0') out += style.after_row;
  }
}

bool has_long_clue(const Board& board) {
  return std::any_of(board.clues.begin(), board.clues.end(), [](int clue) { return clue > 9; });
}

void spell_line_grid(const Board& board, Kind kind, std::string& out, bool always_slashes) {
  const Size size = board.size;
  const bool flat =
      !always_slashes && kind == Kind::binario && size.rows == size.columns && size.rows >= 6;
  spell_rows(board, kind, {has_long_clue(board) ? ',' : '\0', flat ? '\0' : '/'}, out);
  if (!flat && size.rows > 1) out.pop_back();
}

}  // namespace gridsieve
