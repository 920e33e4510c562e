#pragma once

#include <string_view>
#include <vector>
#include "gridsieve/isa.hpp"

namespace gridsieve {

// A long array or object in a JSON text. Nothing is verified: in other text this finds nonsense.
struct LongList {
  bool is_object = false;
  // The offsets of some of the commas between its items: the first, the last, and others at least
  // `spacing` apart.
  std::vector<std::size_t> commas;
};

// These two read up to `read_slack` bytes past their text.

// The longest whose items are `depth` levels down.
LongList find_long_list(std::string_view text, int depth, std::size_t spacing, Isa isa);

struct ListItem {
  std::string_view text;
  bool has_choice;  // a number or an escape that can be spelt in other ways
};

// Copies the list to `compact` without the spaces between its tokens, and finds its items there.
void compact_items(std::string_view list, Isa isa, char* compact, std::vector<ListItem>& items);

}  // namespace gridsieve
