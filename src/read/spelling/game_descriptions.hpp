// What follows the colon in a game ID of Simon Tatham's.
#pragma once

#include "read/spelling/board_builder.hpp"

namespace gridsieve {

struct Game {
  Kind kind;
  // The builder has been started with the size.
  bool (*read)(BoardBuilder& builder, std::string_view description, Size size);
  void (*write)(const Board& puzzle, std::string& out);  // may throw CannotHold
};

// Null if he has none.
const Game* game_of(Kind kind);

}  // namespace gridsieve
