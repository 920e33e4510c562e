// A game ID of Simon Tatham's Unruly: WIDTHxHEIGHT[u][dX]:DESCRIPTION.
#include <climits>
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
  std::int64_t number = 0;
  std::size_t length = 0;
  for (; length < text.size() && is_digit(text[length]) && number <= INT_MAX; ++length)
    number = 10 * number + (text[length] - '0');
  if (length == 0 || number > INT_MAX) return std::nullopt;
  text.remove_prefix(length);
  return number;
}

// Takes as many as there are off the front of `text`.
[[gnu::always_inline]] inline std::optional<Parameters> take_bare_parameters(
    std::string_view& text) {
  const std::optional<int> width = take_number(text);
  const std::optional<int> height = width && take_start(text, "x") ? take_number(text) : width;
  if (!height) return std::nullopt;
  const bool unique = take_start(text, "u");
  const bool difficulty = text.size() >= 2 && text[0] == 'd' && is_lower(text[1]);
  text.remove_prefix(difficulty ? 2 : 0);
  return Parameters{{*height, *width}, unique, difficulty};
}

std::optional<Parameters> parse_parameters(std::string_view text) {
  const std::optional<Parameters> parameters = take_bare_parameters(text);
  return text.empty() ? parameters : std::nullopt;
}

// A link to the game has the ID behind a hash.
std::string_view without_address(std::string_view text) {
  return text.starts_with("http") && contains(text, '#') ? text.substr(text.find('#') + 1) : text;
}

// Takes them off the front of an ID, with the colon, which a link may have escaped.
std::optional<Parameters> take_parameters(std::string_view& id) {
  id = without_address(id);
  const std::optional<Parameters> parameters = take_bare_parameters(id);
  return take_start(id, ":") || take_start(id, "%3A") ? parameters : std::nullopt;
}

// A letter skips some cells, and sets the next. In `cell`, each half is a plane.
struct UnrulyLetter {
  std::uint64_t cell = 0;
  std::uint32_t skip = max_side * max_side + 1;  // of a byte that is no letter
  std::uint32_t step = 0;
};

constexpr auto unruly_letters = [] {
  std::array<UnrulyLetter, 256> all{};
  for (std::uint32_t skip = 0; skip <= unruly_longest_skip; ++skip) {
    const std::uint32_t is_given = skip < unruly_longest_skip ? 1 : 0;
    all['a' + skip] = {is_given, skip, is_given};
    all['A' + skip] = {std::uint64_t{is_given} << 32 | is_given, skip, is_given};
  }
  return all;
}();

// Letters come in no pattern, so their cells are set without a branch.
bool read_unruly_description(BoardBuilder& builder, std::string_view text, Size size,
                             Board& board) {
  const auto cells = static_cast<std::uint32_t>(size.cells());
  std::array<std::uint64_t, max_side * max_side / 32 + 3>
      words;  // the known of 32 cells, and their ones
  std::uint64_t word = 0;
  std::uint32_t at = 0;
  std::uint32_t last = 0;
  for (const char& byte : text) {
    const UnrulyLetter& letter = unruly_letters[static_cast<std::uint8_t>(byte)];
    at += letter.skip;
    if (at > cells) {
      return builder.fail(is_letter(byte) ? "the description is too long for " + to_string(size) +
                                                ". Is the width first?"
                                          : "a game's description has only letters.",
                          &byte);
    }
    word = (word & (0 - std::uint64_t{at / 32 == last})) | letter.cell << at % 32;
    words[last = at / 32] = word;
    at += letter.step;
  }
  if (at <= cells)
    return builder.fail("the description is too short for " + to_string(size) + ". Is it cut off?");
  words[last + 1] = 0;
  board.size = size;
  for (int r = 0, first = 0; r < size.rows; ++r) {
    PackedCells row;
    do {
      const int count = std::min(size.columns - row.count, 32);
      const std::uint64_t low = words[first / 32];
      const std::uint64_t high = words[first / 32 + 1];
      row.known |= ((high << 32 | (low & UINT32_MAX)) >> first % 32 & low_bits(count)) << row.count;
      row.ones |= ((high >> 32 << 32 | low >> 32) >> first % 32 & low_bits(count)) << row.count;
      row.count += count;
      first += count;
    } while (row.count < size.columns);
    board.known[r] = row.known;
    board.ones[r] = row.ones;
    board.clue_cells[r] = 0;
  }
  return true;
}

bool read_game_id(BoardBuilder& builder, std::string_view text, Board& board) {
  const std::optional<Parameters> parameters = take_parameters(text);
  if (!parameters) return builder.fail("a game ID has the form WIDTHxHEIGHT[u]:DESCRIPTION.");
  if (!builder.start(board, parameters->size)) return false;
  builder.passed_over_text = builder.passed_over_text || parameters->has_difficulty;
  builder.allows_repeats = !parameters->unique;
  return read_unruly_description(builder, text, parameters->size, board);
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
  if (read_game_id(builder, text, board)) return true;
  return contains(without_address(text), '#') && builder.fail(
                                                     "this is a random seed, which only the game "
                                                     "can expand. Use its game ID, with a colon.");
}

}  // namespace gridsieve
