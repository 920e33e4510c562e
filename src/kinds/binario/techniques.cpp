#include "kinds/binario/techniques.hpp"

namespace gridsieve::binario {
namespace {

constexpr Finding impossible{{1, 1}};

// With every cell that is equal in all completions. Nothing if there is none.
std::optional<Colours> with_forced_cells(Colours cells, int length) {
  const auto [zeros, ones] = OneLine::by_line({.cells = {cells[0], cells[1]}}, length);
  return (zeros & ones) == 0 ? std::optional(Colours{zeros, ones}) : std::nullopt;
}

bool could_become(const Colours& cells, const Colours& full) {
  return (cells[0] & full[1]) == 0 && (cells[1] & full[0]) == 0;
}

// Adds the colours that each cell has in some completion that is none of `taken`.
void add_possible(Colours cells, int length, std::span<const Colours> taken, Colours& possible) {
  const std::uint64_t whole = low_bits(length);
  if ((whole & ~cells[1] & ~possible[0]) == 0 && (whole & ~cells[0] & ~possible[1]) == 0) return;
  const std::optional<Colours> forced = with_forced_cells(cells, length);
  if (!forced) return;
  cells = *forced;
  const std::uint64_t blanks = whole & ~(cells[0] | cells[1]);
  if (std::ranges::none_of(taken, [&](const Colours& full) { return could_become(cells, full); })) {
    possible = {possible[0] | cells[0] | blanks, possible[1] | cells[1] | blanks};
  } else if (blanks != 0) {
    const std::uint64_t first = bit_at(std::countr_zero(blanks));
    add_possible({cells[0] | first, cells[1]}, length, taken, possible);
    add_possible({cells[0], cells[1] | first}, length, taken, possible);
  }
}

}  // namespace

Finding find_by_twin(const Sheet& sheet, LineAt line) {
  for (const int colour : {0, 1}) {
    if (sheet.lacks(line, colour) != 1 || sheet.blanks(line) == 0) continue;
    for (std::uint64_t left = sheet.complete(line.axis)[colour]; left != 0; left &= left - 1) {
      const LineAt other{line.axis, std::countr_zero(left)};
      const std::uint64_t cell =
          OneLine::by_twin(line_of(sheet, line), colour, sheet.cells(other)[colour]);
      if (cell != 0) return {one_cell(std::countr_zero(cell), 1 - colour), other.index};
    }
  }
  return {};
}

Finding find_by_line(const Sheet& sheet, LineAt line) {
  const OneLine::Line cells = line_of(sheet, line);
  const auto [zeros, ones] = OneLine::by_line(cells, sheet.length(line.axis));
  return (zeros & ones) == 0 ? Finding{{zeros & cells.blanks, ones & cells.blanks}} : impossible;
}

Finding find_by_repeat(const Sheet& sheet, LineAt line) {
  std::array<Colours, max_side> taken;
  std::size_t count = 0;
  int parallel = -1;
  for (LineAt other{line.axis, 0}; other.index < sheet.lines(line.axis); ++other.index) {
    if (!could_become(sheet.cells(line), sheet.cells(other)) || other.index == line.index ||
        sheet.blanks(other) != 0)
      continue;
    parallel = count == 0 ? other.index : -1;
    taken[count++] = sheet.cells(other);
  }
  if (count == 0) return {};
  Colours possible{};
  add_possible(sheet.cells(line), sheet.length(line.axis), std::span(taken).first(count), possible);
  if (possible == Colours{}) return impossible;
  return {{sheet.blanks(line) & ~possible[1], sheet.blanks(line) & ~possible[0]}, parallel};
}

}  // namespace gridsieve::binario
