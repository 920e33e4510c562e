// Grids in labels, comments and other fields, where nothing judges them. Each is worth a warning,
// and ordinary text must not be taken for one.
#pragma once

#include "read/spelling/board_builder.hpp"

namespace gridsieve {

// Whether the text holds so many cells together that a record of about this size may be in it, as
// it is where a line end was lost. With `tasks`, a word that ends in a task counts too.
bool holds_a_record(std::string_view text, Size size, const ReadOptions& options,
                    bool tasks = false);

// Whether the labels of a record hold a grid other than its own.
bool labels_hold_a_grid(BoardBuilder& builder, std::string_view labels, const ParsedRecord& record,
                        bool tasks);

// Whether a comment, which starts with '#', would be a record if that were a cell or a field.
bool comment_holds_a_record(std::string_view comment, const ReadOptions& options);

// How many cells follow the '#' of a comment that holds nothing else, or 0.
int commented_row_width(std::string_view comment, const ReadOptions& options);

// False if a field's text is surely no grid of this size, and no JSON that holds one. It has
// `length` bytes or fewer, of which `start` may be only the first.
bool might_be_grid(std::string_view start, std::size_t length, Size size,
                   const ReadOptions& options);

// Whether a board that was read from a label or another field is a grid that the record lacks.
bool is_another_grid(const Board& board, const ParsedRecord& record, const Alphabet& alphabet);

}  // namespace gridsieve
