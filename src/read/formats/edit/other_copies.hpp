// A puzzle within other text and in any symbols, as a prompt shows it.
#pragma once

#include "core/board/board.hpp"
#include "read/spelling/read_options.hpp"

namespace gridsieve {

struct TextCopy {
  // Null if the copy has no such cell.
  [[nodiscard]] std::string_view symbol_of(CellValue value) const;

  std::vector<std::string_view> cells;  // in reading order
  std::vector<std::pair<CellValue, std::string_view>> symbols;
  bool has_gaps = false;  // between its rows
};

// A copy may have anything in the `marked` cells. They may overlap, where a row could be in either
// of two places or the text be split in two ways.
std::vector<TextCopy> copies_in(std::string_view text, const Board& puzzle, const Lines& marked,
                                const ReadOptions& options);

// Each is the text of one clue for each line, where some lines have none.
std::vector<std::vector<std::string_view>> copies_of_clues_in(std::string_view text,
                                                              const Board& part);

// The number in the style of that cell: with its quotes, or as a float.
std::string number_like(std::string_view cell, int number);

// Whether the text names the row and column of every given.
bool lists_the_givens(std::string_view text, const Board& puzzle);

}  // namespace gridsieve
