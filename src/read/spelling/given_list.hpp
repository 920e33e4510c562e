// A puzzle as a list of its givens, each with its row and column.
#pragma once

#include <functional>
#include <span>

#include "read/spelling/board_builder.hpp"

namespace gridsieve {

// A row and a column as they are written, counted from the origin.
struct Coordinates {
  std::int64_t row;
  std::int64_t column;
};

// Such as "2,3" or "(2, 3)".
std::optional<Coordinates> coordinates_in(std::string_view text);

// `add_cell` gives the builder the cell of the given at that index. All other cells are blank.
bool read_givens(BoardBuilder& builder, std::span<const Coordinates> places, Size size,
                 Board& board, const std::function<bool(std::size_t index)>& add_cell);

// Whether the line is a row, a column and a cell.
bool is_given_line(std::string_view line);
// Whether there are such lines, and no others but blank ones and comments.
bool are_given_lines(std::string_view text, const ReadOptions& options);
bool read_given_lines(BoardBuilder& builder, std::string_view text, std::optional<Size> size,
                      Board& board);

// It also proposes both origins.
std::string words_on_list_without_origin(const ReadOptions& options);
// Always false.
bool refuse_list_without_size(BoardBuilder& builder);

}  // namespace gridsieve
