// A game ID of Simon Tatham's: WIDTHxHEIGHT[LETTERS]:DESCRIPTION.
#include <climits>
#include "read/spelling/game_descriptions.hpp"
#include "read/spelling/spellings.hpp"

namespace gridsieve {
namespace {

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
  [[gnu::flatten]] bool take(std::string_view& text, Kind kind) {
    const int columns = take_number(text);
    const bool has_rows = take_start(text, "x");
    size = {has_rows ? take_number(text) : columns, columns};
    unique = take_start(text, "u");
    has_settings = text.size() >= 2 && text[0] == 'd' && is_lower(text[1]);
    text.remove_prefix(has_settings ? 2 : 0);
    const bool is_unruly = kind == binario::kind;
    for (; !is_unruly && !text.empty() && (is_lower(text[0]) || is_digit(text[0]));
         has_settings = true)
      text.remove_prefix(1);
    // In the other kinds, "1:1" may be a puzzle on a line.
    return size.rows >= 0 && size.columns >= 0 && (has_rows || is_unruly);
  }

  Size size;
  bool unique = false;
  bool has_settings = false;  // of the generator, such as a difficulty
};

bool are_parameters(std::string_view text, Kind kind) {
  return Parameters().take(text, kind) && text.empty();
}

// A link to the game has the ID behind a hash.
std::string_view without_address(std::string_view text) {
  return text.starts_with("http") && contains(text, '#') ? text.substr(text.find('#') + 1) : text;
}

// Takes them off the front of an ID, with the colon, which a link may have escaped.
[[gnu::always_inline]] inline bool take_parameters(std::string_view& id, Kind kind,
                                                   Parameters& parameters) {
  id = without_address(id);
  return parameters.take(id, kind) && (take_start(id, ":") || take_start(id, "%3A"));
}

bool read_bare_id(BoardBuilder& builder, std::string_view text, Board& board) {
  const Kind kind = builder.options.kind;
  const Game* game = game_of(kind);
  Parameters parameters;
  if (game == nullptr || !take_parameters(text, kind, parameters))
    return builder.fail(kind == binario::kind
                            ? "a game ID has the form WIDTHxHEIGHT[u]:DESCRIPTION."
                            : "a game ID has the form WIDTHxHEIGHT:DESCRIPTION.");
  if (!builder.start(board, parameters.size)) return false;
  builder.passed_over_text = builder.passed_over_text || parameters.has_settings;
  builder.allows_repeats = kind == binario::kind && !parameters.unique;
  return game->read(builder, text, parameters.size);
}

}  // namespace

bool has_game_parameters(std::string_view text) {
  text = without_address(text);
  const std::string_view parameters = text.substr(0, text.find_first_of(":#%"));
  return parameters != text && parameters.find_first_of("xu") != npos &&
         (are_parameters(parameters, binario::kind) || are_parameters(parameters, nullptr));
}

bool looks_like_unruly(std::string_view text, const ReadOptions& options) {
  return options.kind == binario::kind && contains(text, ':') &&
         contains(text.substr(0, text.find(':')), 'x') &&
         are_parameters(take_until(text, ':'), options.kind);
}

bool looks_like_game_id(std::string_view text, const ReadOptions& options) {
  Parameters parameters;
  return take_parameters(text, options.kind, parameters) && game_of(options.kind) != nullptr;
}

std::string_view respell_game_id(std::string_view id, const Board& puzzle, Kind kind,
                                 std::string& description) {
  Parameters parameters;
  take_parameters(id, kind, parameters);
  game_of(kind)->write(puzzle, description);
  return id;
}

bool read_game_id(BoardBuilder& builder, std::string_view text, Board& board,
                  std::optional<Size> /*expected*/) {
  if (const std::string_view address(text.data(), without_address(text).data()); !address.empty()) {
    if (!builder.accept_address(address)) return false;
    builder.passed_over_text = true;
  }
  if (read_bare_id(builder, text, board)) return true;
  return contains(without_address(text), '#') && builder.fail(
                                                     "this is a random seed, which only the game "
                                                     "can expand. Use its game ID, with a colon.");
}

}  // namespace gridsieve
