// The solution of a marking kind as a list of its marked cells.
#pragma once

#include <vector>

#include "read/spelling/given_list.hpp"

namespace gridsieve {

struct CellList {
  enum class Is : std::uint8_t {
    bare,  // pairs without outer brackets
    bracketed,
    unreadable,  // it is damaged, or its object has several lists and does not say which is meant
    aside,       // a later one speaks for its object
  };

  // False if it is unreadable, or a cell is off the board.
  bool read(int origin, Size size, Board& board) const;

  std::string_view text;
  Is is = Is::bare;
  std::vector<Coordinates> cells;
};

// The lists in any text, in order. The time is linear in its length.
std::vector<CellList> cell_lists_in(std::string_view text, Kind kind);

// Nothing unless the kind has such solutions, and the text starts with a list, or with an object of
// lists. Its `text` is all of that.
std::optional<CellList> cell_list_at_start(std::string_view text, Kind kind);

}  // namespace gridsieve
