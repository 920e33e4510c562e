#include "kinds/binario/signs.hpp"

#include "kinds/binario/kind.hpp"

namespace gridsieve::binario {
namespace {

Size above_last_row(Size size) { return {size.rows - 1, size.columns}; }

Signs signs_in_rows(Size size, const Lines& right, const Lines& right_differ, const Lines& down,
                    const Lines& down_differ) {
  Signs signs{{Lines{}, transposed(down, above_last_row(size))},
              {Lines{}, transposed(down_differ, above_last_row(size))}};
  std::copy_n(right.begin(), size.rows, signs.known[0].begin());
  std::copy_n(right_differ.begin(), size.rows, signs.differ[0].begin());
  return signs;
}

}  // namespace

Signs signs_of(const tango::Puzzle& puzzle) {
  return signs_in_rows(puzzle.cells.size, puzzle.right.signs, puzzle.right.different,
                       puzzle.down.signs, puzzle.down.different);
}

Signs signs_of(const Board& board) {
  const Board& right = board.parts.at(0);
  const Board& down = board.parts.at(1);
  return signs_in_rows(board.size, right.known, right.ones, down.known, down.ones);
}

std::array<tango::Edges, 2> edges_of(const Signs& signs, Size size) {
  const Size turned{size.columns, size.rows};
  std::array edges{
      tango::Edges{signs.known[0], signs.differ[0]},
      tango::Edges{transposed(signs.known[1], turned), transposed(signs.differ[1], turned)}};
  for (tango::Edges& each : edges) {
    for (int r = 0; r < size.rows; ++r) each.different[r] &= each.signs[r];
  }
  return edges;
}

void set_parts(Board& board, const std::array<tango::Edges, 2>& edges) {
  clear_parts(board, tango::kind);
  for (const int axis : {0, 1}) {
    Board& part = board.parts[axis];
    for (int r = 0; r < part.size.rows; ++r) {
      part.known[r] = edges[axis].signs[r] & low_bits(part.size.columns);
      part.ones[r] = edges[axis].different[r] & part.known[r];
    }
  }
}

bool has_room_for_signs(const tango::Puzzle& puzzle) {
  const auto [rows, columns] = puzzle.cells.size;
  std::uint64_t beyond = puzzle.down.signs[rows - 1];
  for (int r = 0; r < rows; ++r)
    beyond |= (puzzle.right.signs[r] & ~low_bits(columns - 1)) |
              (puzzle.down.signs[r] & ~low_bits(columns));
  return beyond == 0;
}

Verdict check_signs(const Lines& known, const Lines& ones, Size size, const Signs& signs) {
  const auto [right, down] = edges_of(signs, size);
  const auto broken = [&](const tango::Edges& edges, int r, std::uint64_t next_known,
                          std::uint64_t next_ones) {
    return (ones[r] ^ next_ones ^ edges.different[r]) & edges.signs[r] & known[r] & next_known;
  };
  for (int r = 0; r < size.rows; ++r) {
    const std::uint64_t cells =
        broken(right, r, known[r] >> 1, ones[r] >> 1) |
        (r + 1 < size.rows ? broken(down, r, known[r + 1], ones[r + 1]) : 0);
    if (cells != 0) return Verdict::in_cell(Reason::sign, r, std::countr_zero(cells));
  }
  return {};
}

}  // namespace gridsieve::binario
