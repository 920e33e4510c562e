// The format `puzzlink`: Nurikabe URLs, ...?nurikabe/COLUMNS/ROWS/BODY.
#include <fmt/format.h>

#include "formats/line_records.hpp"
#include "formats/spell.hpp"

namespace gridsieve {
namespace {

constexpr std::string_view marker = "?nurikabe/";
constexpr int longest_gap = 20;
constexpr int largest_clue = 0xFFF;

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

bool starts_at(Sample& sample, std::size_t index) {
  return looks_like_puzzlink(first_field(sample.line(index).value_or(""), Kind::nurikabe));
}

void write(const Entry& entry, const WriteOptions& /*options*/, std::string& out) {
  const Board& board = entry.grid;
  if (board.has_one() && entry.shape.form == Form::pair) {
    throw CannotHold("a URL cannot hold the black cells of this puzzle. Use lines.");
  }
  out += fmt::format("https://puzz.link/p{}{}/{}/", marker, board.size.columns, board.size.rows);
  int empty = 0;
  const auto end_gap = [&] {
    for (; empty > 0; empty -= std::min(empty, longest_gap))
      out += static_cast<char>('g' + std::min(empty, longest_gap) - 1);
  };
  auto clue = board.clues.begin();
  for (int cell = 0; cell < board.size.cells(); ++cell) {
    if (!has_bit(board.givens[cell / board.size.columns], cell % board.size.columns)) {
      ++empty;
      continue;
    }
    end_gap();
    const int number = *clue++;
    if (number > largest_clue)
      throw CannotHold(fmt::format("a URL holds clues up to {}. Use lines.", largest_clue));
    out += number == 0 ? "."
                       : fmt::format("{}{:x}",
                                     number > 0xFF  ? "+"
                                     : number > 0xF ? "-"
                                                    : "",
                                     number);
  }
  end_gap();
  if (entry.shape.form == Form::grid) {
    // A finished grid is its clues, and then its black cells as the solution.
    out += ' ';
    spell_line_grid(Board{board.size, board.ones}, Kind::nurikabe, out);
  }
  if (entry.shape.has_solution() && has_long_clue(entry.solution)) require_line_spelling(entry);
  write_solution_field(entry, out);
  out += '\n';
}

}  // namespace

bool looks_like_puzzlink(std::string_view text) { return text.find(marker) != npos; }

bool read_puzzlink(BoardBuilder& builder, std::string_view text, Board& board,
                   std::optional<Size> /*expected*/) {
  if (!looks_like_puzzlink(text))
    return builder.fail("a Nurikabe URL has the form ...?nurikabe/COLUMNS/ROWS/BODY.");
  text.remove_prefix(text.find(marker) + marker.size());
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

const Format puzzlink_format{.name = "puzzlink",
                             .kinds = kinds({Kind::nurikabe}),
                             .holds_solutions = true,
                             .starts_at = starts_at,
                             .open = open_line_records<read_puzzlink>,
                             .write = write};

}  // namespace gridsieve
