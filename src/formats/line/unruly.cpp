// The format `unruly`: game IDs of Simon Tatham's Unruly, WIDTHxHEIGHT[u][dX]:DESCRIPTION.
#include <fmt/format.h>

#include <utility>

#include "formats/line/line_records.hpp"
#include "spelling/spell.hpp"

namespace gridsieve {
namespace {

constexpr LineSpelling spelling{.read = read_unruly, .allows_repeats = unruly_allows_repeats};

bool starts_at(Sample& sample, std::size_t index) {
  std::string_view id = first_field(sample.line(index).value_or(""), Kind::binario);
  if (!sample.lenient)
    return looks_like_game_id(id) && read_unruly(sample.builder, id, sample.board, {});
  return has_unruly_parameters(id);
}

void write(const ParsedRecord& parsed, const WriteOptions& /*options*/, std::string& out) {
  require_no_solution(parsed, "unruly");
  const Board& board = parsed.grid;
  out += fmt::format("{}x{}{}:", board.size.columns, board.size.rows,
                     parsed.shape.allow_repeats ? "" : "u");
  int blanks = 0;
  const auto place = [&](bool one) {
    for (; blanks >= unruly_longest_skip; blanks -= unruly_longest_skip) out += one ? 'Z' : 'z';
    out += static_cast<char>((one ? 'A' : 'a') + std::exchange(blanks, 0));
  };
  for (int r = 0; r < board.size.rows; ++r) {
    for (int c = 0; c < board.size.columns; ++c) {
      if (has_bit(board.known[r], c))
        place(has_bit(board.ones[r], c));
      else
        ++blanks;
    }
  }
  place(false);
  out += '\n';
}

}  // namespace

const Format unruly_format{.name = "unruly",
                           .kinds = kinds({Kind::binario}),
                           .holds_repeat_rule = true,
                           .starts_at = starts_at,
                           .open = open_line_records<spelling>,
                           .write = write};

}  // namespace gridsieve
