#include "spelling/spellings.hpp"

namespace gridsieve {

bool read_any_grid(BoardBuilder& builder, std::string_view text, Board& board,
                   std::optional<Size> expected) {
  const ReadOptions& options = builder.options;
  const std::string_view core = trim(text);
  if (core.empty()) return builder.fail("it is empty.");
  if (options.alphabet.has_space() && !contains(text, '\n') &&
      read_line_grid(builder, text, board, expected))
    return true;
  // Nearly every field is plain cells, and those are never anything else.
  if (!options.traits().has_clues && options.alphabet.is_cell(core[0]) && !contains(core, '\n') &&
      read_line_grid(builder, core, board, expected)) {
    return true;
  }
  if (options.kind == Kind::nurikabe) {
    if (!genre_of_link(core).empty() || looks_like_puzzlink(core))
      return read_puzzlink(builder, core, board, expected);
    if (core.starts_with("pzprv3")) return read_pzprv3(builder, core, board);
  } else if (looks_like_puzzlink(core) || core.starts_with("pzprv3")) {
    return builder.fail("it holds a Nurikabe puzzle.");
  } else if (!genre_of_link(core).empty()) {
    return read_puzzlink(builder, core, board, expected);
  }
  if (looks_like_classic(core, options)) return read_classic(builder, core, board);
  if (bool has_header = false; contains(core, '\n'))
    return read_block(builder, text, board, has_header);
  if (options.kind == Kind::binario) {
    if (looks_like_game_id(core)) return read_unruly(builder, core, board, expected);
    if (looks_like_task(core, options)) return read_task(builder, core, board, expected);
  }
  // A task of a rectangle has no shape to know it by, but reading it proposes its sizes.
  if (options.proposals != nullptr && options.kind == Kind::binario)
    read_task(builder, core, board, expected);
  if (!contains(core, '/') && std::any_of(core.begin(), core.end(), is_separator)) {
    return read_spaced_grid(builder, core, board, expected);
  }
  return read_line_grid(builder, core, board, expected);
}

}  // namespace gridsieve
