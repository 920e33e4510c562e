// A block of a marking kind with parts: a header, the clues of the columns, those of the rows, and
// then any grid. Nonograms and margins have further layouts, which these calls know too.
#pragma once

#include "read/spelling/signed_grid.hpp"

namespace gridsieve {

inline bool has_clued_blocks(Kind kind) {
  return !kind->parts.empty() && std::ranges::none_of(kind->parts, &Part::is_of_edges);
}

// With its header, if one starts at line 0. Otherwise 0.
std::size_t lines_of_clued_block(const TextOfLine& line_at, const ReadOptions& options);

// Nothing unless the text starts with such a header.
std::optional<bool> read_clued_block(BoardBuilder& builder, std::string_view text, Board& board);

void spell_clued_block(const Board& puzzle, Kind kind, std::string& out);

}  // namespace gridsieve
