// The format `puzzlink`: links such as ...?GENRE/COLUMNS/ROWS/BODY.
#include <fmt/format.h>

#include "kinds/nurikabe/kind.hpp"
#include "read/formats/line/line_records.hpp"
#include "read/spelling/puzzlink_bodies.hpp"
#include "read/spelling/spell.hpp"

namespace gridsieve {
namespace {

constexpr LineSpelling puzzlink_spelling{.read = read_puzzlink};

bool starts_puzzlink(Sample& sample, std::size_t index) {
  return looks_like_puzzlink(first_field(sample.line(index).value_or(""), nurikabe::kind));
}

void write_puzzlink(const ParsedRecord& parsed, const WriteOptions& /*options*/, std::string& out) {
  const Board& board = parsed.grid;
  const LinkedGenre& genre = *linked_genre_of(parsed.shape.kind);
  if (parsed.has_decided_cells()) {
    throw CannotHold("a URL cannot hold the black or white cells of this puzzle. Use lines.");
  }
  out.append("https://puzz.link/p?").append(genre.name) += '/';
  for (const int side : {board.size.columns, board.size.rows})
    out.append(fmt::format_int(side).c_str()) += '/';
  genre.write(board, out);
  // As the editor does, so that a dot is not taken for the end of a sentence.
  if (out.back() == '.' && genre.kind != nurikabe::kind) out += '/';
  if (parsed.shape.form == Form::grid) {
    // A finished grid is its clues, and then its black cells as the solution.
    out += ' ';
    spell_line_grid(Board{.size = board.size, .ones = board.ones, .known = board.ones},
                    nurikabe::kind, out);
  }
  if (parsed.shape.has_solution() && has_long_clue(parsed.solution, genre.kind->codec))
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
