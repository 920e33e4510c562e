// What follows the first grid on a line: its solution, and labels.
#pragma once

#include "read/spelling/board_builder.hpp"

namespace gridsieve {

constexpr bool parts_fields(char c, Kind kind) {
  return c == ' ' || c == '\t' || (is_separator(c) && !kind->has_commas());
}

// What may stand among the cells of a grid that is spread over several fields.
constexpr bool parts_cells(char c) {
  return is_separator(c) || is_space(c) || std::string_view("/|[]()\"'").find(c) != npos;
}

// Takes the next field of a line, without its quotes, off the front of `rest`.
std::string_view take_field(std::string_view& rest, Kind kind);

inline std::string_view first_field(std::string_view line, Kind kind) {
  return take_field(line, kind);
}

// Takes the first field off a line's `content`. Where a space is a cell, only a tab ends it.
std::string_view take_grid_field(std::string_view& line, const ReadOptions& options);

// Whether the second field of a line is a solution, damaged or not, rather than a label.
bool looks_like_solution(std::string_view field, const Alphabet& alphabet);

// Takes a grid of this size off the front of `rest`, if one is there: packed, as rows, as single
// cells, or as the game ID of a finished grid. Otherwise `rest` stays as it is.
bool take_grid_of_size(BoardBuilder& builder, std::string_view& rest, Size size, Board& board);
// The same if it is plain rows with slashes, one separator away: its size tells where it ends.
// Returns its text, or nothing.
std::string_view take_plain_grid(BoardBuilder& builder, std::string_view& rest, Size size,
                                 Board& board);

// The labels in what follows a line's grids. A comment there is no label.
std::string_view labels_in(std::string_view rest, const ReadOptions& options);

}  // namespace gridsieve
