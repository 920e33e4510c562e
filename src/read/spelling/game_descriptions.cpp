#include "read/spelling/game_descriptions.hpp"

#include <fmt/format.h>

#include "kinds/marking/genre.hpp"
#include "read/spelling/spell.hpp"

namespace gridsieve {
namespace {

constexpr int longest_skip = 25;

// A letter skips some cells and sets the next, but z only skips. The last is past the grid.
constexpr RunCode unruly_code = [] {
  RunCode code;
  code.spare_cells = 1;
  for (const char first : {'a', 'A'}) {
    for (int skip = 0; skip < longest_skip; ++skip)
      code.define(static_cast<char>(first + skip), {first == 'a' ? Symbol::zero : Symbol::one},
                  skip);
    code.define(static_cast<char>(first + longest_skip), {Symbol::blank}, longest_skip, -1);
  }
  return code;
}();

// Likewise, with trees.
constexpr RunCode trees_code = [] {
  RunCode code;
  code.spare_cells = 1;
  for (int skip = 0; skip <= longest_skip; ++skip)
    code.define(skip == 0 ? '_' : static_cast<char>('a' + skip - 1), {Symbol::clue, solid}, skip);
  code.define('z', {Symbol::blank}, longest_skip, -1);
  return code;
}();

constexpr RunCode singles_code = [] {
  RunCode code;
  code.define_clues("123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", 1);
  return code;
}();

constexpr RunCode lightup_code = [] {
  RunCode code;
  code.define_clues("01234");
  code.define('B', {Symbol::clue, solid});
  code.define_gaps('a');
  return code;
}();

[[gnu::noinline]] bool refuse_description(BoardBuilder& builder, const RunCode& code,
                                          const char* stop, Size size) {
  if (stop == nullptr)
    return builder.fail("the description is too short for " + to_string(size) + ". Is it cut off?");
  return builder.fail(
      code.has(*stop)
          ? "the description is too long for " + to_string(size) + ". Is the width first?"
          : fmt::format("no game ID of {} has this character.", builder.options.kind->name),
      stop);
}

template <const RunCode& code>
bool read_described_cells(BoardBuilder& builder, std::string_view text, Size size) {
  const auto [stop, cells] = builder.add_runs(text, code);
  return (stop == nullptr && cells >= size.cells() + code.spare_cells) ||
         refuse_description(builder, code, stop, size);
}

template <const RunCode& code>
void describe_cells(const Board& puzzle, std::string& out) {
  spell_runs(puzzle, code, out, [](int clue) {
    throw CannotHold(fmt::format("a game ID cannot hold the number {}. Use lines.", clue));
  });
}

void describe_unruly(const Board& board, std::string& out) {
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
    for (; blanks >= longest_skip; blanks -= longest_skip)
      *at++ = static_cast<char>('z' + letter_case);
    *at++ = static_cast<char>('a' + letter_case + blanks);
  };
  place(for_each_given(board, place), false);
  out.append(text.data(), at - text.data());
}

void describe_singles(const Board& puzzle, std::string& out) {
  if (puzzle.has_blank() ||
      std::ranges::max(puzzle.clues) > std::max(puzzle.size.rows, puzzle.size.columns))
    throw CannotHold(
        "a game ID has a number in each cell, and none above the longer side. Use lines.");
  describe_cells<singles_code>(puzzle, out);
}

// The clues of the columns and then of the rows, with `between` them.
bool read_described_clues(BoardBuilder& builder, std::string_view text, Size size, char between) {
  if (std::ranges::count(text, between) + 1 != size.rows + size.columns) {
    return builder.fail(fmt::format("the description has {} clues, but {} needs {}. Is it cut off?",
                                    std::ranges::count(text, between) + 1, to_string(size),
                                    size.rows + size.columns));
  }
  thread_local std::array<std::string, 2> parts;
  for (const int part : {1, 0}) {
    std::string& lines = parts[part];
    lines.clear();
    for (int left = part == 0 ? size.rows : size.columns; left > 0; --left) {
      const std::string_view clue = take_until(text, between);
      if (!has_only(clue, "0123456789.") || (clue.empty() && between == ','))
        return builder.fail("this is no clue of such a game ID.", clue.data());
      lines.append(clue.empty() ? "0" : clue) += '/';
    }
    std::ranges::replace(lines, '.', ',');
  }
  return builder.add_part(parts[0]) && builder.add_part(parts[1]);
}

void describe_clues(const Board& puzzle, Kind kind, char between, std::string& out) {
  for (const int part : {1, 0}) {
    const Board& lines = puzzle.parts[part];
    for (int line = 0; line < lines.size.rows; ++line) {
      if (lines.clue_cells[line] != 0) out += spell_clue(lines, kind, line, '.');
      out += between;
    }
  }
  out.pop_back();
}

bool read_pattern(BoardBuilder& builder, std::string_view text, Size size) {
  if (const std::size_t comma = text.find(','); comma != npos)
    return builder.fail("behind its comma the ID gives some cells, which a Nonogram cannot have.",
                        &text[comma]);
  return builder.add_blanks(size.cells()) && read_described_clues(builder, text, size, '/');
}

void describe_pattern(const Board& puzzle, std::string& out) {
  describe_clues(puzzle, &marking::nonogram.traits, '/', out);
}

bool read_described_tents(BoardBuilder& builder, std::string_view text, Size size) {
  const std::string_view trees = take_until(text, ',');
  return read_described_cells<trees_code>(builder, trees, size) &&
         read_described_clues(builder, text, size, ',');
}

void describe_tents(const Board& puzzle, std::string& out) {
  require_every_clue(puzzle, "a game ID");
  describe_cells<trees_code>(puzzle, out);
  describe_clues(puzzle, &marking::tents.traits, ',', out += ',');
}

constexpr std::array<Game, 5> games{
    {{binario::kind, read_described_cells<unruly_code>, describe_unruly},
     {&marking::hitori.traits, read_described_cells<singles_code>, describe_singles},
     {&marking::akari.traits, read_described_cells<lightup_code>, describe_cells<lightup_code>},
     {&marking::nonogram.traits, read_pattern, describe_pattern},
     {&marking::tents.traits, read_described_tents, describe_tents}}};

}  // namespace

const Game* game_of(Kind kind) {
  const auto* found = std::ranges::find(games, kind, &Game::kind);
  return found != games.end() ? found : nullptr;
}

}  // namespace gridsieve
