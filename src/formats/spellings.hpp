// The ways in which text spells one grid. Each format defines its own; a field may hold any.
#pragma once

#include "formats/board_builder.hpp"

namespace gridsieve {

// `expected` is the size that cells without rows have, if there are that many.
using ReadGrid = bool (*)(BoardBuilder& builder, std::string_view text, Board& board,
                          std::optional<Size> expected);

// Cells in a row, or rows joined by slashes.
bool read_line_grid(BoardBuilder& builder, std::string_view text, Board& board,
                    std::optional<Size> expected);
// Cells with separators between them, and nothing to show where rows end.
bool read_spaced_grid(BoardBuilder& builder, std::string_view text, Board& board,
                      std::optional<Size> expected);
bool read_task(BoardBuilder& builder, std::string_view text, Board& board,
               std::optional<Size> expected);
bool read_unruly(BoardBuilder& builder, std::string_view text, Board& board,
                 std::optional<Size> expected);
bool read_puzzlink(BoardBuilder& builder, std::string_view text, Board& board,
                   std::optional<Size> expected);

// A row a line, perhaps under a size header.
bool read_block(BoardBuilder& builder, std::string_view text, Board& board, bool& has_header);
bool read_classic(BoardBuilder& builder, std::string_view text, Board& board);
bool read_pzprv3(BoardBuilder& builder, std::string_view text, Board& board);

bool looks_like_classic(std::string_view text, const ReadOptions& options);
bool looks_like_task(std::string_view text, const ReadOptions& options);
bool looks_like_unruly(std::string_view text);
bool looks_like_puzzlink(std::string_view text);
bool unruly_allows_repeats(std::string_view id);

// For detection: whether so many cells and nothing else are a whole grid, and not a row.
bool is_whole_grid(std::size_t cells, const ReadOptions& options);

// Whichever of those the text is.
bool read_any_grid(BoardBuilder& builder, std::string_view text, Board& board,
                   std::optional<Size> expected);

// Whether the second field of a line is a solution, damaged or not, rather than a label.
bool looks_like_solution(std::string_view field, const Alphabet& alphabet);

// The labels in what follows a line's grids. Nothing if that is more than labels: a solution, where
// one `may_be_solution`, or further records behind a lone carriage return.
std::optional<std::string_view> read_labels(std::string_view rest, bool may_be_solution,
                                            const ReadOptions& options);

// Whether labels seem to hold a record of about this size, as they do where a line end was lost.
bool hides_a_record(std::string_view labels, Size size, const ReadOptions& options);

}  // namespace gridsieve
