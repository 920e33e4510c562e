// The genres of puzz.link, and what follows the size in a link of each.
#pragma once

#include "read/spelling/board_builder.hpp"

namespace gridsieve {

struct LinkedGenre {
  std::string_view name;
  Kind kind;
  // The builder has been started with the size.
  bool (*read)(BoardBuilder& builder, std::string_view body, Size size);
  void (*write)(const Board& puzzle, std::string& out);  // may throw CannotHold

  // The rest is about its files in the format pzprv3.
  std::string_view name_in_files = name;
  struct Tokens {
    char solid = '-';  // or a cell without a number
    char mark = '#';
    char no_mark = '+';
  } tokens;
  // What a player may have noted behind the answer.
  enum class Notes : std::uint8_t { none, on_cells, on_edges } notes = Notes::none;
};

std::span<const LinkedGenre> linked_genres();
// These are null if there is none.
const LinkedGenre* genre_named(std::string_view name);
const LinkedGenre* linked_genre_of(Kind kind);

// Throws CannotHold unless borders alone can show the puzzle's regions.
void require_plain_regions(const Board& puzzle);

}  // namespace gridsieve
