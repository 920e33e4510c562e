// A game ID of Simon Tatham's Unruly: WIDTHxHEIGHT[u][dX]:DESCRIPTION.
#include <utility>
#include "core/board/board_text.hpp"
#include "read/spelling/spellings.hpp"

namespace gridsieve {
namespace {

constexpr int unruly_longest_skip = 25;

struct Parameters {
  Size size;
  bool unique = false;
  bool has_difficulty = false;
};

std::optional<int> take_number(std::string_view& text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc{} || text[0] == '-') return std::nullopt;
  text.remove_prefix(end - text.begin());
  return number;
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
  const std::string_view start = id.substr(0, longest);
  const std::string_view parameters(
      start.begin(), std::ranges::find_if(start, [](char c) { return c == ':' || c == '%'; }));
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

bool looks_like_unruly(std::string_view text, const ReadOptions& options) {
  return options.kind == binario::kind && contains(text, ':') &&
         contains(text.substr(0, text.find(':')), 'x') && parse_parameters(take_until(text, ':'));
}

bool looks_like_game_id(std::string_view text, const ReadOptions& options) {
  return options.kind == binario::kind && take_parameters(text).has_value();
}

bool unruly_allows_repeats(std::string_view id) {
  const std::optional<Parameters> parameters = take_parameters(id);
  return parameters && !parameters->unique;
}

std::string_view unruly_description_in(std::string_view id) {
  take_parameters(id);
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
  if (contains(without_address(text), '#'))
    return builder.fail(
        "this is a random seed, which only the game can expand. Use its game ID, with a colon.");
  const std::optional<Parameters> parameters = take_parameters(text);
  if (!parameters) return builder.fail("a game ID has the form WIDTHxHEIGHT[u]:DESCRIPTION.");
  if (!builder.start(board, parameters->size)) return false;
  builder.passed_over_text = builder.passed_over_text || parameters->has_difficulty;
  const int cells = parameters->size.cells();
  // Letters come in no pattern, so their cells are set without a branch.
  std::array<std::uint64_t, max_side + 1> known;
  std::array<std::uint64_t, max_side + 1> ones;
  std::uint64_t known_word = 0;
  std::uint64_t ones_word = 0;
  unsigned word = 0;
  unsigned at = 0;
  known[0] = ones[0] = 0;
  for (const char& letter : text) {
    const unsigned skip = static_cast<unsigned char>(letter | ('a' - 'A')) - 'a';
    if (skip > unruly_longest_skip)
      return builder.fail("a game's description has only letters.", &letter);
    at += skip;
    if (std::cmp_greater(at, cells))
      return builder.fail("the description is too long for " + to_string(parameters->size) +
                              ". Is the width first?",
                          &letter);
    const std::uint64_t same_word = 0 - static_cast<std::uint64_t>(at / 64 == word);
    const std::uint64_t cell = std::uint64_t{skip < unruly_longest_skip} << at % 64;
    word = at / 64;
    known[word] = known_word = (known_word & same_word) | cell;
    ones[word] = ones_word = (ones_word & same_word) | (cell & (0 - std::uint64_t{letter < 'a'}));
    at += skip < unruly_longest_skip ? 1 : 0;
  }
  if (std::cmp_less_equal(at, cells))
    return builder.fail("the description is too short for " + to_string(parameters->size) +
                        ". Is it cut off?");
  board.size = parameters->size;
  for (int r = 0, first = 0; r < board.size.rows; ++r, first += board.size.columns) {
    const auto row_of = [&](const auto& plane) {
      const std::uint64_t next = plane[(first + board.size.columns - 1) / 64];
      return (plane[first / 64] >> first % 64 | next << 1 << (63 - first % 64)) &
             low_bits(board.size.columns);
    };
    board.known[r] = row_of(known);
    board.ones[r] = row_of(ones);
    board.clue_cells[r] = 0;
  }
  return true;
}

}  // namespace gridsieve
