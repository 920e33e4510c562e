// A game ID of Simon Tatham's Unruly: WIDTHxHEIGHT[u][dX]:DESCRIPTION.
#include "spelling/spellings.hpp"

namespace gridsieve {
namespace {

struct Parameters {
  Size size;
  bool unique = false;
  bool has_difficulty = false;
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
  return Parameters{{*height, *width}, unique, difficulty};
}

}  // namespace

bool has_unruly_parameters(std::string_view text) {
  const std::size_t end = text.find_first_of(":#");
  return end != npos && parse_parameters(text.substr(0, end));
}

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
  builder.passed_over_text = builder.passed_over_text || parameters->has_difficulty;
  int left = parameters->size.cells();
  for (const char& letter : text) {
    if (!is_lower(to_lower(letter)))
      return builder.fail("a game's description has only letters.", &letter);
    const int skip = to_lower(letter) - 'a';
    const bool places = skip < unruly_longest_skip;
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

}  // namespace gridsieve
