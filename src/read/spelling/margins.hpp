// A grid with the number of each line in its margin.
//
//   . . T 1        , 0, 1, 0
//   . . . 0       1,  ,  , T
//   0 1 0         0,  ,  ,
#pragma once

#include "read/spelling/signed_grid.hpp"

namespace gridsieve {

struct Margins {
  std::size_t lines = 0;  // with any header
  std::vector<RowText> rows;
  std::array<std::vector<std::string_view>, 2> numbers;  // of the rows, and of the columns
};

// Nothing unless such a grid starts at line 0.
std::optional<Margins> find_margins(const TextOfLine& line_at, const ReadOptions& options);
bool read_within_margins(BoardBuilder& builder, const Margins& margins, Board& board);

}  // namespace gridsieve
