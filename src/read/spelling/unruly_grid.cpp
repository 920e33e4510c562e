// A game ID of Simon Tatham's Unruly: WIDTHxHEIGHT[u][dX]:DESCRIPTION.
#include <climits>
#include <utility>
#include "core/board/board_text.hpp"
#include "read/spelling/spellings.hpp"

namespace gridsieve {
namespace {

constexpr int unruly_longest_skip = 25;

// A letter skips some cells and sets the next, but z only skips. The last is past the grid.
constexpr RunCode unruly_code = [] {
  RunCode code;
  code.spare_cells = 1;
  for (const char first : {'a', 'A'}) {
    for (int skip = 0; skip < unruly_longest_skip; ++skip)
      code.define(static_cast<char>(first + skip), {first == 'a' ? Symbol::zero : Symbol::one},
                  skip);
    code.define(static_cast<char>(first + unruly_longest_skip), {Symbol::blank},
                unruly_longest_skip, -1);
  }
  return code;
}();

// Negative if there is none.
int take_number(std::string_view& text) {
  std::int64_t number = 0;
  std::size_t length = 0;
  for (; length < text.size() && is_digit(text[length]) && number <= INT_MAX; ++length)
    number = 10 * number + (text[length] - '0');
  text.remove_prefix(length);
  return length == 0 || number > INT_MAX ? -1 : static_cast<int>(number);
}

struct Parameters {
  // Takes as many as there are off the front of `text`.
  [[gnu::flatten]] bool take(std::string_view& text) {
    const int columns = take_number(text);
    size = {take_start(text, "x") ? take_number(text) : columns, columns};
    unique = take_start(text, "u");
    has_difficulty = text.size() >= 2 && text[0] == 'd' && is_lower(text[1]);
    text.remove_prefix(has_difficulty ? 2 : 0);
    return size.rows >= 0 && size.columns >= 0;
  }

  Size size;
  bool unique = false;
  bool has_difficulty = false;
};

bool are_parameters(std::string_view text) { return Parameters().take(text) && text.empty(); }

// A link to the game has the ID behind a hash.
std::string_view without_address(std::string_view text) {
  return text.starts_with("http") && contains(text, '#') ? text.substr(text.find('#') + 1) : text;
}

// Takes them off the front of an ID, with the colon, which a link may have escaped.
[[gnu::always_inline]] inline bool take_parameters(std::string_view& id, Parameters& parameters) {
  id = without_address(id);
  return parameters.take(id) && (take_start(id, ":") || take_start(id, "%3A"));
}

[[gnu::noinline]] bool refuse_description(BoardBuilder& builder, const char* stop, Size size) {
  if (stop == nullptr)
    return builder.fail("the description is too short for " + to_string(size) + ". Is it cut off?");
  return builder.fail(unruly_code.has(*stop) ? "the description is too long for " +
                                                   to_string(size) + ". Is the width first?"
                                             : "a game's description has only letters.",
                      stop);
}

bool read_game_id(BoardBuilder& builder, std::string_view text, Board& board) {
  Parameters parameters;
  if (!take_parameters(text, parameters))
    return builder.fail("a game ID has the form WIDTHxHEIGHT[u]:DESCRIPTION.");
  if (!builder.start(board, parameters.size)) return false;
  builder.passed_over_text = builder.passed_over_text || parameters.has_difficulty;
  builder.allows_repeats = !parameters.unique;
  const auto [stop, cells] = builder.add_runs(text, unruly_code);
  return (stop == nullptr && cells > parameters.size.cells()) ||
         refuse_description(builder, stop, parameters.size);
}

}  // namespace

bool has_unruly_parameters(std::string_view text) {
  text = without_address(text);
  const std::string_view parameters = text.substr(0, text.find_first_of(":#%"));
  return parameters != text && parameters.find_first_of("xu") != npos && are_parameters(parameters);
}

bool looks_like_unruly(std::string_view text, const ReadOptions& options) {
  return options.kind == binario::kind && contains(text, ':') &&
         contains(text.substr(0, text.find(':')), 'x') && are_parameters(take_until(text, ':'));
}

bool looks_like_game_id(std::string_view text, const ReadOptions& options) {
  Parameters parameters;
  return options.kind == binario::kind && take_parameters(text, parameters);
}

std::string_view unruly_description_in(std::string_view id) {
  Parameters parameters;
  take_parameters(id, parameters);
  return id;
}

void spell_unruly_description(const Board& board, std::string& out) {
  if (!board.has_blank()) {
    static constexpr Codec letters{.blanks = ".", .colours = "aA"};
    spell_rows(board, letters, {.after_row = '\0'}, out);
    out += 'a';
    return;
  }
  std::array<char, max_side * max_side + 1> text;
  char* at = text.data();
  const auto place = [&](int blanks, bool is_one) {
    const int letter_case = is_one ? 'A' - 'a' : 0;
    for (; blanks >= unruly_longest_skip; blanks -= unruly_longest_skip)
      *at++ = static_cast<char>('z' + letter_case);
    *at++ = static_cast<char>('a' + letter_case + blanks);
  };
  place(for_each_given(board, place), false);
  out.append(text.data(), at - text.data());
}

bool read_unruly(BoardBuilder& builder, std::string_view text, Board& board,
                 std::optional<Size> /*expected*/) {
  if (const std::string_view address(text.data(), without_address(text).data()); !address.empty()) {
    if (!builder.accept_address(address)) return false;
    builder.passed_over_text = true;
  }
  if (read_game_id(builder, text, board)) return true;
  return contains(without_address(text), '#') && builder.fail(
                                                     "this is a random seed, which only the game "
                                                     "can expand. Use its game ID, with a colon.");
}

}  // namespace gridsieve
