// The format `unruly`: game IDs of Simon Tatham's Unruly, WIDTHxHEIGHT[u][dX]:DESCRIPTION.
#include <fmt/format.h>

#include <utility>

#include "formats/line_records.hpp"
#include "formats/spell.hpp"

namespace gridsieve {
namespace {

constexpr int longest_skip = 25;

struct Parameters {
  Size size;
  bool unique = false;
};

std::optional<int> take_number(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return parse_number(digits);
}

bool take_letter(std::string_view& text, char letter) {
  const bool found = text.starts_with(letter);
  if (found) text.remove_prefix(1);
  return found;
}

std::optional<Parameters> parse_parameters(std::string_view text) {
  const std::optional<int> width = take_number(text);
  if (!width || !take_letter(text, 'x')) return std::nullopt;
  const std::optional<int> height = take_number(text);
  const bool unique = take_letter(text, 'u');
  const bool difficulty = text.size() == 2 && text[0] == 'd' && is_lower(text[1]);
  if (!height || !(text.empty() || difficulty)) return std::nullopt;
  return Parameters{{*height, *width}, unique};
}

bool starts_at(Sample& sample, std::size_t index) {
  std::string_view id = first_field(sample.line(index).value_or(""), Kind::binario);
  if (!sample.lenient)
    return looks_like_unruly(id) && read_unruly(sample.builder, id, sample.board, {});
  return id.find_first_of(":#") != npos && parse_parameters(id.substr(0, id.find_first_of(":#")));
}

void write(const Entry& entry, const WriteOptions& /*options*/, std::string& out) {
  require_no_solution(entry, "unruly");
  const Board& board = entry.grid;
  out += fmt::format("{}x{}{}:", board.size.columns, board.size.rows,
                     entry.shape.allow_repeats ? "" : "u");
  int blanks = 0;
  const auto place = [&](bool one) {
    for (; blanks >= longest_skip; blanks -= longest_skip) out += one ? 'Z' : 'z';
    out += static_cast<char>((one ? 'A' : 'a') + std::exchange(blanks, 0));
  };
  for (int r = 0; r < board.size.rows; ++r) {
    for (int c = 0; c < board.size.columns; ++c) {
      if (has_bit(board.givens[r], c))
        place(has_bit(board.ones[r], c));
      else
        ++blanks;
    }
  }
  place(false);
  out += '\n';
}

}  // namespace

bool looks_like_unruly(std::string_view text) {
  return contains(text, ':') && parse_parameters(take_until(text, ':'));
}

bool unruly_allows_repeats(std::string_view id) {
  const std::optional<Parameters> parameters =
      contains(id, ':') ? parse_parameters(take_until(id, ':')) : std::nullopt;
  return parameters && !parameters->unique;
}

bool read_unruly(BoardBuilder& builder, std::string_view text, Board& board,
                 std::optional<Size> /*expected*/) {
  if (contains(text, '#'))
    return builder.fail(
        "this is a random seed, which only the game can expand. Use its game ID, with a colon.");
  const std::optional<Parameters> parameters =
      contains(text, ':') ? parse_parameters(take_until(text, ':')) : std::nullopt;
  if (!parameters) return builder.fail("a game ID has the form WIDTHxHEIGHT[u]:DESCRIPTION.");
  if (!builder.start(board, parameters->size)) return false;
  int left = parameters->size.cells();
  for (const char& letter : text) {
    if (!is_lower(to_lower(letter)))
      return builder.fail("a game's description has only letters.", &letter);
    const int skip = to_lower(letter) - 'a';
    const bool places = skip < longest_skip;
    if (left < skip)
      return builder.fail("the description is too long for " + to_string(parameters->size) +
                              ". Is the width first?",
                          &letter);
    builder.add_many(Symbol::blank, skip);
    left -= skip;
    if (places && left-- > 0) builder.add(is_upper(letter) ? Symbol::one : Symbol::zero);
  }
  return left == -1 || builder.fail("the description is too short for " +
                                    to_string(parameters->size) + ". Is it cut off?");
}

const Format unruly_format{.name = "unruly",
                           .kinds = kinds({Kind::binario}),
                           .holds_repeat_rule = true,
                           .starts_at = starts_at,
                           .open = open_line_records<read_unruly>,
                           .write = write};

}  // namespace gridsieve
