// A grid with its signs between its cells. Anything else in those places is no sign.
//
//   0 .=. .        | 0 = 1 | . |
//   x - - -        +-x-+---+---+
//   . . . .        | . | . x . |
#pragma once

#include <functional>

#include "read/spelling/board_builder.hpp"

namespace gridsieve {

// The content of each line in turn, or nothing past the last.
using TextOfLine = std::function<std::optional<std::string_view>(std::size_t index)>;
// The lines must outlive it.
inline TextOfLine each_of(std::span<const std::string_view> lines) {
  return [first = lines.data(), count = lines.size()](std::size_t index) {
    return index < count ? std::optional(first[index]) : std::nullopt;
  };
}

// The cells of a row that are evenly spaced, and the text between each two.
struct SpacedRow {
  std::vector<std::string_view> cells;
  [[nodiscard]] std::string_view gap_behind(std::size_t cell) const {
    return {cells[cell].end(), cells[cell + 1].begin()};
  }
};
// Without a number of columns, it is any that the rules allow.
std::optional<SpacedRow> spaced_row_in(std::string_view line, std::optional<int> columns,
                                       const ReadOptions& options);

// Whether the line has nothing but signs and what is drawn for none. It may be empty.
bool is_between_rows(std::string_view line, const ReadOptions& options);
// Symbol::zero for =, Symbol::one for x, and otherwise Symbol::blank.
Symbol sign_drawn_as(std::string_view character);

struct SignedExtent {
  std::size_t lines = 0;  // 0 if there is no such grid
  int columns = 0;
};
// Of the one that starts at line 0. Without a size it is a square, unless its lines go on.
SignedExtent signed_grid_at(const TextOfLine& line_at, std::optional<Size> size,
                            const ReadOptions& options);
bool read_signed_grid(BoardBuilder& builder, std::string_view text, int columns, Board& board);

// With a dash where there is no sign below a cell, so that no line is blank.
void spell_signed_grid(const Board& board, Kind kind, std::string& out);

}  // namespace gridsieve
