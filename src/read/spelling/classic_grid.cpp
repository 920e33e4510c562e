// N, then N x N cells, as integers with any white space between them.
#include "read/spelling/spellings.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {

std::string_view take_classic_token(std::string_view& text, const ReadOptions& options) {
  std::string_view token = take_word(text);
  while (options.has_comments() && token.starts_with('#')) {
    text.remove_prefix(std::min(text.size(), text.find_first_of("\r\n")));
    token = take_word(text);
  }
  if (token.starts_with(byte_order_mark) && token.size() > byte_order_mark.size())
    token.remove_prefix(byte_order_mark.size());
  return token;
}

int classic_side(std::string_view token, const ReadOptions& options) {
  const int side = token.size() <= 2 ? parse_number(token).value_or(0) : 0;
  return side >= options.kind->min_side && side <= max_side ? side : 0;
}

bool read_classic(BoardBuilder& builder, std::string_view text, Board& board) {
  builder.note_comments_in(text);
  const std::string_view first = take_classic_token(text, builder.options);
  const std::optional<int> side = parse_number(first);
  if (!side || *side < std::min(builder.options.kind->min_side, 2)) {
    return builder.fail(
        in_quotes(first) +
            " stands where a grid's size should. Has the grid before it too many cells?",
        first.data());
  }
  if (!builder.start(board, {*side, *side})) return false;
  for (auto cell = take_classic_token(text, builder.options); !cell.empty();
       cell = take_classic_token(text, builder.options)) {
    const bool empty = cell == builder.options.codec().classic_blank &&
                       is_digit(cell[0]);  // any other is a blank anyway
    if (!(empty ? builder.add(Symbol::blank) : builder.add_field(cell))) return false;
  }
  return builder.finish();
}

bool looks_like_classic(std::string_view text, const ReadOptions& options) {
  const int side = classic_side(take_word(text), options);
  const bool one_line = !contains(trim(text), '\n');
  int cells = 0;
  int empties = 0;
  int zeros = 0;
  for (auto cell = take_word(text); !cell.empty() && cells < side * side;
       cell = take_word(text), ++cells) {
    if (cell.size() > (options.codec().has_numbers() ? 5 : 2) || !parse_number(cell)) return false;
    empties += cell == options.codec().classic_blank ? 1 : 0;
    zeros += cell == "0" ? 1 : 0;
  }
  if (side == 0 || cells < side * side) return false;
  // Where cells are no numbers, "1 1" is more likely a header or a row.
  if (!options.codec().has_numbers()) return one_line && side > 1;
  // Where 0 is the empty cell, 20 is a real clue, and a long row may start with a small one.
  return empties > zeros || (one_line && zeros == 0 && side >= smallest_doubtful_side);
}

}  // namespace gridsieve
