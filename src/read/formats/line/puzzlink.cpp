// The format `puzzlink`: links such as ...?nurikabe/COLUMNS/ROWS/BODY. Only those are written.
#include <fmt/format.h>

#include <utility>
#include "kinds/nurikabe/kind.hpp"
#include "read/formats/line/line_records.hpp"
#include "read/spelling/spell.hpp"

namespace gridsieve {
namespace {

constexpr int longest_gap = 20;
constexpr int largest_clue = 0xFFF;

constexpr LineSpelling puzzlink_spelling{.read = read_puzzlink};

bool starts_puzzlink(Sample& sample, std::size_t index) {
  return looks_like_puzzlink(first_field(sample.line(index).value_or(""), nurikabe::kind));
}

void write_puzzlink(const ParsedRecord& parsed, const WriteOptions& /*options*/, std::string& out) {
  const Board& board = parsed.grid;
  if (parsed.shape.kind != nurikabe::kind)
    throw CannotHold("links are written only for Nurikabe. Use lines.");
  if (parsed.has_decided_cells()) {
    throw CannotHold("a URL cannot hold the black or white cells of this puzzle. Use lines.");
  }
  out.append("https://puzz.link/p").append(puzzlink_marker);
  for (const int side : {board.size.columns, board.size.rows})
    out.append(fmt::format_int(side).c_str()) += '/';
  int next = 0;
  const auto add_gap_before = [&](int cell) {
    for (int empty = cell - std::exchange(next, cell + 1); empty > 0; empty -= longest_gap)
      out += static_cast<char>('g' + std::min(empty, longest_gap) - 1);
  };
  for_each_clue(board, [&](Cell cell, std::uint16_t clue) {
    add_gap_before(cell.row * board.size.columns + cell.column);
    if (clue > largest_clue)
      throw CannotHold(fmt::format("a URL holds clues up to {}. Use lines.", largest_clue));
    clue > 0xF ? out += fmt::format("{}{:x}", clue > 0xFF ? '+' : '-', clue)
               : out += ".123456789abcdef"[clue];
  });
  add_gap_before(board.size.cells());
  if (parsed.shape.form == Form::grid) {
    // A finished grid is its clues, and then its black cells as the solution.
    out += ' ';
    spell_line_grid(Board{.size = board.size, .ones = board.ones, .known = board.ones},
                    nurikabe::kind, out);
  }
  if (parsed.shape.has_solution() && has_long_clue(parsed.solution, nurikabe::kind->codec))
    require_line_spelling(parsed);
  write_solution_field(parsed, out);
  out += '\n';
}

}  // namespace

const Format puzzlink_format{.name = "puzzlink",
                             .only_kind = nurikabe::kind,
                             .names_its_kind = true,
                             .holds_also = has_links,
                             .holds_solutions = true,
                             .starts_at = starts_puzzlink,
                             .open = open_line_records<puzzlink_spelling>,
                             .write = write_puzzlink};

}  // namespace gridsieve
