#include "front/hidden_cell/player.hpp"

#include <fmt/format.h>

#include "kinds/path/kind.hpp"
#include "read/spelling/spell.hpp"
#include "system/io/escape.hpp"
#include "system/io/failure.hpp"
#include "system/io/text.hpp"
#include "system/io/word_reader.hpp"

namespace gridsieve::hidden_cell {
namespace {

struct Rejected : std::exception {};

int read_number(WordReader& words, std::string_view what, int least, int most) {
  const std::string& word = words.next();
  if (word.empty())
    throw Failure(fmt::format("the input ends where {} should be. Is a judge connected?", what));
  const std::optional<int> number = parse_number(word);
  if (!number || *number < least || *number > most) {
    throw Failure(fmt::format("-:{}: {} is {}, but must be from {} to {}.", words.line(), what,
                              in_quotes(word), least, most));
  }
  return *number;
}

// A -1 ends the game.
bool read_reply(WordReader& words) {
  const int reply = read_number(words, "the judge's reply", -1, 1);
  if (reply < 0) throw Rejected();
  return reply == 1;
}

std::string spell_query(const Lines& matrix, int n) {
  Board board;
  board.set_finished({n, n}, matrix);
  std::string text = "?\n";
  spell_rows(board, path::kind->codec, {}, text);
  return text;
}

}  // namespace

bool play(const Strategy& strategy, ByteStream& from_judge, OutputFile& to_judge) {
  WordReader words(from_judge);
  try {
    for (int cases = read_number(words, "the number of cases, T,", 0, INT32_MAX); cases > 0;
         --cases) {
      const int n = read_number(words, "the board's size, N,", smallest_board, max_side);
      const Cell cell = strategy.find(n, [&](const Lines& matrix) {
        to_judge.write(spell_query(matrix, n));
        return read_reply(words);
      });
      to_judge.write(fmt::format("!\n{} {}\n", cell.row, cell.column));
      if (!read_reply(words))
        throw Failure(fmt::format("-:{}: the reply to an answer is 1 or -1, not 0.", words.line()));
    }
  } catch (const Rejected&) {
    return false;
  }
  return true;
}

}  // namespace gridsieve::hidden_cell
