// The format `unruly`: game IDs of Simon Tatham's Unruly, WIDTHxHEIGHT[u][dX]:DESCRIPTION.
#include <fmt/format.h>

#include <utility>

#include "formats/line/line_records.hpp"
#include "spelling/spell.hpp"

namespace gridsieve {
namespace {

constexpr LineSpelling unruly_spelling{.read = read_unruly,
                                       .allows_repeats = unruly_allows_repeats};

bool starts_unruly(Sample& sample, std::size_t index) {
  std::string_view id = first_field(sample.line(index).value_or(""), binario::kind);
  if (!sample.lenient)
    return looks_like_game_id(id, sample.options) &&
           read_unruly(sample.builder, id, sample.board, {});
  return has_unruly_parameters(id);
}

void write_unruly(const ParsedRecord& parsed, const WriteOptions& /*options*/, std::string& out) {
  require_no_solution(parsed, "unruly");
  const Board& board = parsed.grid;
  std::array<char, max_side * max_side + 16> text;
  char* at = std::to_chars(text.begin(), text.begin() + 2, board.size.columns).ptr;
  *at++ = 'x';
  at = std::to_chars(at, at + 2, board.size.rows).ptr;
  if (!parsed.shape.allow_repeats) *at++ = 'u';
  *at++ = ':';
  const auto place = [&](int blanks, bool is_one) {
    const int letter_case = is_one ? 'A' - 'a' : 0;
    for (; blanks >= unruly_longest_skip; blanks -= unruly_longest_skip)
      *at++ = static_cast<char>('z' + letter_case);
    *at++ = static_cast<char>('a' + letter_case + blanks);
  };
  if (board.has_blank()) {
    place(for_each_given(board, place), false);
    *at++ = '\n';
    out.append(text.data(), at - text.data());
  } else {
    static constexpr Codec letters{.blanks = ".", .colours = "aA"};
    spell_rows(board, letters, {.after_row = '\0'}, out.append(text.data(), at - text.data()));
    out += "a\n";
  }
}

}  // namespace

const Format unruly_format{.name = "unruly",
                           .only_kind = binario::kind,
                           .holds_repeat_rule = true,
                           .starts_at = starts_unruly,
                           .open = open_line_records<unruly_spelling>,
                           .write = write_unruly};

}  // namespace gridsieve
