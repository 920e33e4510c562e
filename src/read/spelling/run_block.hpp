// A Nonogram in `blocks`: two lists of clues, perhaps under a header.
#pragma once

#include "read/spelling/run_lists.hpp"
#include "read/spelling/signed_grid.hpp"

namespace gridsieve {

// The first few clues of a larger puzzle may look like a tiny one.
inline constexpr std::size_t fewest_telling_lines = 8;

// With its header, if one starts at line 0, even if it is damaged. Otherwise 0.
std::size_t lines_of_run_block(const TextOfLine& line_at, const ReadOptions& options);
// The same, but 0 unless it is whole and its runs fit.
std::size_t lines_of_whole_run_block(const TextOfLine& line_at, const ReadOptions& options);

// Nothing unless the lines start like one.
std::optional<bool> read_run_block(BoardBuilder& builder, TextLines lines, Board& board);

}  // namespace gridsieve
