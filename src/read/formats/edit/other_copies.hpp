// A puzzle within other text and in any symbols, as a prompt shows it.
#pragma once

#include "core/board/board.hpp"
#include "read/spelling/read_options.hpp"

namespace gridsieve {

struct TextCopy {
  std::vector<std::string_view> cells;      // in reading order
  std::array<std::string_view, 3> symbols;  // of the zero, the one and the blank, where it has one
};

// They may overlap, where a row could be in either of two places or the text be split in two ways.
std::vector<TextCopy> copies_in(std::string_view text, const Board& puzzle,
                                const ReadOptions& options);

// Whether the text names the row and column of every given.
bool lists_the_givens(std::string_view text, const Board& puzzle);

}  // namespace gridsieve
