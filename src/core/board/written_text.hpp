// Reads the text that board_text.hpp writes, and no other spelling of it.
//
// Each call returns what is wrong, or nothing.
#pragma once

#include <string>
#include <string_view>

#include "core/board/kind.hpp"

namespace gridsieve {

std::string read_rows(std::string_view text, Kind kind, Board& board);
std::string read_part(std::string_view text, const Part& part, Size cells, Board& board);
// Gives a part that a CellReader has filled its size beside the cells.
std::string fit_part(const Part& part, Size cells, Board& board);
std::string words_on_stray_in_row(int row);

// Gives a puzzle without a grid its cells, from the text of its two parts.
std::string set_cells_between(std::string_view rows, std::string_view columns, Board& board);
// These two are for a marking kind.
std::string fault_of_cells(const Board& puzzle, Kind kind);
std::string read_marking_puzzle(std::string_view text, Kind kind, Board& board);

}  // namespace gridsieve
