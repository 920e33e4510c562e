#include "read/spelling/spellings.hpp"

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
  if (options.alphabet.is_cell(core[0]) && !core.starts_with("http") &&
      (options.alphabet.has_space() ? core.find('\n') : find_any<' ', '\t', '\n'>(core)) == npos &&
      read_line_grid(builder, core, board, expected)) {
    return true;
  }
  if (is_link_or_pzprv3(core)) return read_link_or_pzprv3(builder, core, board);
  if (!options.codec().classic_blank.empty() && looks_like_classic(core, options))
    return read_classic(builder, core, board);
  if (bool has_header = false; contains(core, '\n'))
    return read_block(builder, text, board, has_header);
  if (looks_like_game_id(core, options)) return read_game_id(builder, core, board, expected);
  if (looks_like_task(core, options)) return read_task(builder, core, board, expected);
  propose_sizes_of_task(core, options);
  if (!contains(core, '/') && (options.kind->parts.empty() || !contains(core, ':')) &&
      std::ranges::any_of(core, is_separator)) {
    return read_spaced_grid(builder, core, board, expected);
  }
  return read_line_grid(builder, core, board, expected);
}

}  // namespace gridsieve
