#pragma once

#include <string_view>
#include <vector>

namespace gridsieve {

// A long array or object in a JSON text. Nothing is verified: in other text this finds nonsense.
struct LongList {
  bool is_object = false;
  // The offsets of some of the commas between its items: the first, the last, and others at least
  // `spacing` apart.
  std::vector<std::size_t> commas;
};

// The longest whose items are `depth` levels down.
LongList find_long_list(std::string_view text, int depth, std::size_t spacing);

}  // namespace gridsieve
