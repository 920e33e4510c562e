// What follows the size in a link, in the marking kinds.
#pragma once

#include "read/spelling/board_builder.hpp"

namespace gridsieve {

struct LinkedGenre {
  std::string_view name;
  Kind kind;
  // The builder has been started with the size.
  bool (*read)(BoardBuilder& builder, std::string_view body, Size size);
  // Null if `repair` never changes such a link.
  void (*write)(const Board& puzzle, std::string& out) = nullptr;
};

std::span<const LinkedGenre> linked_genres();

}  // namespace gridsieve
