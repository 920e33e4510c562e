// The solution of a marking kind: a mask, the puzzle with marks in it, or a list of cells.
#pragma once

#include "records/parsed_record.hpp"
#include "spelling/read_options.hpp"

namespace gridsieve {

// Makes a solution of the puzzle's size, as it was read, into its marks. It keeps a clue only where
// that is not the puzzle's.
void settle_marks(ParsedRecord& parsed, const Alphabet& alphabet);

// The last list of pairs in the text, as JSON or Python writes it, or an object of such lists.
std::optional<std::string_view> last_list_of_cells(std::string_view text);

// Of such a list. False if a cell is off the board.
bool read_list_of_cells(std::string_view list, int origin, Size size, Board& board);

}  // namespace gridsieve
