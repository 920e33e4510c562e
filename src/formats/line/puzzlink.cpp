// The format `puzzlink`: Nurikabe URLs, ...?nurikabe/COLUMNS/ROWS/BODY.
#include <fmt/format.h>

#include "formats/line/line_records.hpp"
#include "spelling/spell.hpp"

namespace gridsieve {
namespace {

constexpr int longest_gap = 20;
constexpr int largest_clue = 0xFFF;

constexpr LineSpelling spelling{.read = read_puzzlink};

bool starts_at(Sample& sample, std::size_t index) {
  return looks_like_puzzlink(first_field(sample.line(index).value_or(""), Kind::nurikabe));
}

void write(const ParsedRecord& parsed, const WriteOptions& /*options*/, std::string& out) {
  const Board& board = parsed.grid;
  if (parsed.has_decided_cells()) {
    throw CannotHold("a URL cannot hold the black or white cells of this puzzle. Use lines.");
  }
  out += fmt::format("https://puzz.link/p{}{}/{}/", puzzlink_marker, board.size.columns,
                     board.size.rows);
  int empty = 0;
  const auto end_gap = [&] {
    for (; empty > 0; empty -= std::min(empty, longest_gap))
      out += static_cast<char>('g' + std::min(empty, longest_gap) - 1);
  };
  auto clue = board.clues.begin();
  for (int cell = 0; cell < board.size.cells(); ++cell) {
    if (!has_bit(board.clue_cells[cell / board.size.columns], cell % board.size.columns)) {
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
  if (parsed.shape.form == Form::grid) {
    // A finished grid is its clues, and then its black cells as the solution.
    out += ' ';
    spell_line_grid(Board{.size = board.size, .ones = board.ones, .known = board.ones},
                    Kind::nurikabe, out);
  }
  if (parsed.shape.has_solution() && has_long_clue(parsed.solution)) require_line_spelling(parsed);
  write_solution_field(parsed, out);
  out += '\n';
}

}  // namespace

const Format puzzlink_format{.name = "puzzlink",
                             .kinds = kinds({Kind::nurikabe}),
                             .holds_solutions = true,
                             .starts_at = starts_at,
                             .open = open_line_records<spelling>,
                             .write = write};

}  // namespace gridsieve
