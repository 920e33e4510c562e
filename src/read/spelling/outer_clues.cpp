#include "read/spelling/outer_clues.hpp"

#include "read/spelling/spell.hpp"

namespace gridsieve {

OuterClues::OuterClues(Kind kind, Size size) : size_(size) {
  if (kind->parts.size() == 2)
    margin_ = kind->parts[0].follows_its_line ? Size{(size.rows + 1) / 2, (size.columns + 1) / 2}
                                              : Size{1, 1};
  std::ranges::fill(places(), empty);
}

OuterClues::OuterClues(Kind kind, const Board& puzzle) : OuterClues(kind, puzzle.size) {
  for (int part = 0; part < 2 && margin_.rows > 0; ++part) {
    const Board& lines = puzzle.parts[part];
    for_each_clue(lines, [&](Cell at, int number) {
      const int place =
          start_of(part, at.row) + count_bits(lines.clue_cells[at.row]) - 1 - at.column;
      if (place >= start_of(part, at.row + 1))
        throw CannotHold("a line has more runs than it has room for. Use lines.");
      places_[place] = number;
    });
  }
}

bool OuterClues::add_to(BoardBuilder& builder) const {
  const auto add_part = [&](int part, int lines) {
    const CellTable& table = builder.options.kind->parts[part].written;
    return builder.add_part_by([&](CellReader& reader) {
      for (int line = 0; line < lines; ++line, reader.close_row()) {
        for (int place = start_of(part, line + 1); place-- > start_of(part, line);) {
          if (places_[place] != empty) reader.put(table.cell_with_digits(places_[place]));
        }
        if (!reader.is_line()) return false;
      }
      return true;
    });
  };
  return margin_.rows == 0 || (add_part(0, size_.rows) && add_part(1, size_.columns));
}

}  // namespace gridsieve
