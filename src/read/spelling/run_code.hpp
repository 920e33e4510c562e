// Spellings that leave out the blanks: a byte is one cell, with some blanks before or behind it.
#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "core/board/board.hpp"
#include "core/board/cell_table.hpp"

namespace gridsieve {

struct RunCode {
  struct Step {
    std::uint16_t before;
    std::uint16_t after;  // with the cell itself
  };
  static constexpr Step of_stray{max_side * max_side + 1, 0};  // it ends past every grid
  static constexpr int most_blanks = 26;                       // of one byte

  // In `bytes`, whose row 0 is for blanks.
  static constexpr int row_of(int clue) { return clue == solid ? 1 : 2 + clue; }

  constexpr RunCode() {
    steps.fill(of_stray);
    table.define('\0', Symbol::blank);
  }

  constexpr void define(char c, CellValue cell, int before = 0, int behind = 0) {
    table.define_clue(c, cell.clue);
    table.define(c, cell.symbol);
    steps[static_cast<std::uint8_t>(c)] = {static_cast<std::uint16_t>(before),
                                           static_cast<std::uint16_t>(1 + behind)};
    const bool is_clue = cell.symbol == Symbol::clue;
    if (!is_clue && cell.symbol != Symbol::blank) return;
    const int row = is_clue ? row_of(cell.clue) : 0;
    const int blanks = before + behind + (is_clue ? 0 : 1);
    bytes[row][blanks] = c;
    most[row] = std::max(most[row], blanks);
    skips_before_cells |= is_clue && before > 0;
  }
  constexpr void define_clues(std::string_view digits, std::uint16_t first = 0) {
    for (const char c : digits) define(c, {Symbol::clue, first++});
  }
  // The letters from `first` to z are one blank, two, and so on.
  constexpr void define_gaps(char first) {
    for (char c = first; c <= 'z'; ++c) define(c, {Symbol::blank}, c - first);
  }
  [[nodiscard]] constexpr Step step_of(char c) const { return steps[static_cast<std::uint8_t>(c)]; }
  [[nodiscard]] constexpr bool has(char c) const { return step_of(c).before != of_stray.before; }

  CellTable table;
  std::array<Step, 256> steps{};
  int spare_cells = 0;  // that a text may have past the end of its grid
  int overrun = 0;      // blanks that are written with the last clue, whether or not they are there
  std::array<std::array<char, most_blanks + 1>, 64> bytes{};  // by the cell, and then its blanks
  std::array<int, 64> most{};                                 // of those blanks
  bool skips_before_cells = false;
};

// How far a text was read.
struct RunsRead {
  const char* stop = nullptr;  // a stray byte, or one whose cell is past the end
  int cells = 0;               // with the blanks behind the last
};

// Spells clues in reading order, in as few bytes as the code can.
class RunWriter {
 public:
  RunWriter(const RunCode& code, std::string& out) : code_(code), out_(out) {}

  // False if the clue has no byte. Then the caller spells it.
  [[nodiscard]] bool add(int place, int clue);
  void end(int count);

 private:
  int pass_blanks(int place, int next);

  const RunCode& code_;
  std::string& out_;
  int place_ = 0;
  int last_row_ = 0;  // of the last byte
};

template <class SpellLarge>
void spell_runs(const Board& board, const RunCode& code, std::string& out, SpellLarge spell_large) {
  RunWriter writer(code, out);
  for_each_clue(board, [&](Cell cell, int clue) {
    if (!writer.add(cell.row * board.size.columns + cell.column, clue)) spell_large(clue);
  });
  writer.end(board.size.cells());
}

}  // namespace gridsieve
