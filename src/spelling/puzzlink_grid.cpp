// A Nurikabe URL: ...?nurikabe/COLUMNS/ROWS/BODY.
#include "spelling/spellings.hpp"

namespace gridsieve {
namespace {

// Takes one clue or one run of empty cells off the front of `body`.
bool read_next(BoardBuilder& builder, std::string_view& body) {
  const char* at = body.data();
  const std::size_t digits = *at == '-' ? 2 : *at == '+' ? 3 : 0;
  const std::string_view hex = digits > 0 ? body.substr(1, digits) : body.substr(0, 1);
  body.remove_prefix(std::min(body.size(), digits + 1));
  if (*at >= 'g' && *at <= 'z') return builder.add_many(Symbol::blank, *at - 'g' + 1);
  if (*at == '.') return builder.add(Symbol::clue, 0);
  const auto clue = hex.size() < digits || std::any_of(hex.begin(), hex.end(), is_upper)
                        ? std::nullopt
                        : parse_number<unsigned>(hex, 16);
  if (!clue)
    return builder.fail("a URL's body has hex clues, dots, and g to z for empty cells.", at);
  if (*clue == 0) return builder.fail("no island has the size 0. Mend the clue.", at);
  return builder.add(Symbol::clue, static_cast<int>(*clue));
}

}  // namespace

bool looks_like_puzzlink(std::string_view text) { return text.find(puzzlink_marker) != npos; }

bool read_puzzlink(BoardBuilder& builder, std::string_view text, Board& board,
                   std::optional<Size> /*expected*/) {
  if (!looks_like_puzzlink(text))
    return builder.fail("a Nurikabe URL has the form ...?nurikabe/COLUMNS/ROWS/BODY.");
  text.remove_prefix(text.find(puzzlink_marker) + puzzlink_marker.size());
  if (text.starts_with("v:/")) text.remove_prefix(3);
  const std::optional<int> columns = parse_number(take_until(text, '/'));
  const std::optional<int> rows = parse_number(take_until(text, '/'));
  if (!columns || !rows) return builder.fail("the URL's size is not two numbers, COLUMNS/ROWS.");
  if (!builder.start(board, {*rows, *columns})) return false;
  if (text.ends_with('/')) text.remove_suffix(1);
  while (!text.empty()) {
    if (!read_next(builder, text)) return false;
  }
  return builder.finish();
}

}  // namespace gridsieve
