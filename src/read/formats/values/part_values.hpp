// The parts of a puzzle in the values of fields: text, or a list with an item for each line.
#pragma once

#include "read/formats/values/value.hpp"
#include "read/spelling/board_builder.hpp"

namespace gridsieve {

// These take values that are opened. The board is the one that the builder was started with.
bool add_part(BoardBuilder& builder, const Value& value, Board& board);
// A whole puzzle that has no grid.
bool start_between(BoardBuilder& builder, const Value& rows, const Value& columns, Board& board);
// Whether the value gives a part that the board has already. `scratch` is room for reading it.
bool repeats_part(const Value& value, const Part& part, Size cells, const Board& own,
                  Board& scratch);

// Whether anything in the value has a number for each row or column of such a grid.
bool may_hold_clues(const Value& value, Size cells);

}  // namespace gridsieve
