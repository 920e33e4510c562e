// What follows the size in a link, in the marking kinds.
#pragma once

#include "read/spelling/board_builder.hpp"

namespace gridsieve {

struct LinkedGenre {
  std::string_view name;
  Kind kind;
  // The builder has been started with the size.
  bool (*read)(BoardBuilder& builder, std::string_view body, Size size);
};

std::span<const LinkedGenre> linked_genres();

}  // namespace gridsieve
