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

std::optional<Parameters> parse_parameters(std::string_view text) {
  const std::optional<int> width = take_number(text);
  if (!width) return std::nullopt;
  const std::optional<int> height = take_start(text, "x") ? take_number(text) : width;
  const bool unique = take_start(text, "u");
  const bool difficulty = text.size() == 2 && text[0] == 'd' && is_lower(text[1]);
  if (!height || !(text.empty() || difficulty)) return std::nullopt;
  return Parameters{{*height, *width}, unique, difficulty};
}

// A link to the game has the ID behind a hash.
std::string_view without_address(std::string_view text) {
  return text.starts_with("http") && contains(text, '#') ? text.substr(text.find('#') + 1) : text;
}

// Takes them off the front of an ID, with the colon, which a link may have escaped.
std::optional<Parameters> take_parameters(std::string_view& id) {
  id = without_address(id);
  constexpr std::size_t longest = 32;
  const std::string_view parameters =
      id.substr(0, std::min(id.substr(0, longest).find_first_of(":%"), longest));
  id.remove_prefix(parameters.size());
  return take_start(id, ":") || take_start(id, "%3A") ? parse_parameters(parameters) : std::nullopt;
}

}  // namespace

bool has_unruly_parameters(std::string_view text) {
  text = without_address(text);
  const std::string_view parameters = text.substr(0, text.find_first_of(":#%"));
  return parameters != text && parameters.find_first_of("xu") != npos &&
         parse_parameters(parameters);
}

bool looks_like_unruly(std::string_view text) {
  return contains(text, ':') && contains(text.substr(0, text.find(':')), 'x') &&
         parse_parameters(take_until(text, ':'));
}

bool looks_like_game_id(std::string_view text) { return take_parameters(text).has_value(); }

bool unruly_allows_repeats(std::string_view id) {
  const std::optional<Parameters> parameters = take_parameters(id);
  return parameters && !parameters->unique;
}

bool read_unruly(BoardBuilder& builder, std::string_view text, Board& board,
                 std::optional<Size> /*expected*/) {
  builder.passed_over_text = builder.passed_over_text || without_address(text) != text;
  if (contains(without_address(text), '#'))
    return builder.fail(
        "this is a random seed, which only the game can expand. Use its game ID, with a colon.");
  const std::optional<Parameters> parameters = take_parameters(text);
  if (!parameters) return builder.fail("a game ID has the form WIDTHxHEIGHT[u]:DESCRIPTION.");
  if (!builder.start(board, parameters->size)) return false;
  builder.passed_over_text = builder.passed_over_text || parameters->has_difficulty;
  int left = parameters->size.cells();
  for (const char& letter : text) {
    if (!is_letter(letter)) return builder.fail("a game's description has only letters.", &letter);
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
