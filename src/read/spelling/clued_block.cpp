#include "read/spelling/clued_block.hpp"

#include <fmt/format.h>

#include "read/spelling/margins.hpp"
#include "read/spelling/run_block.hpp"
#include "read/spelling/spell.hpp"

namespace gridsieve {
namespace {

struct CluedHeader {
  Size size;
  std::string_view stars;
  int clue_lines = 0;
  int grid_lines = 0;

  [[nodiscard]] std::size_t lines() const { return 1 + clue_lines + grid_lines; }
};

int lines_of_grid(Kind kind, int rows) { return kind->cells != CellsAre::none ? rows : 0; }

std::optional<CluedHeader> clued_header(std::string_view line, Kind kind, bool is_of_solution) {
  const auto rows = parse_number<std::uint8_t>(take_word(line, is_separator));
  const auto columns = parse_number<std::uint8_t>(take_word(line, is_separator));
  const bool has_stars = kind->parts[0].usual != 0;
  const std::string_view stars = has_stars ? take_word(line, is_separator) : "";
  if (!rows || !columns || *rows * *columns == 0 || !trim(line).empty() ||
      !has_only(stars, "0123456789"))
    return std::nullopt;
  CluedHeader header{{*rows, *columns}, stars};
  header.grid_lines = is_of_solution ? *rows : lines_of_grid(kind, *rows);
  header.clue_lines = is_of_solution || has_stars ? 0 : 2;
  return header;
}

// As a part is written on a line. It lasts until the next call.
std::string_view part_in(std::string_view line) {
  thread_local std::string text;
  text.clear();
  for (auto word = take_word(line, is_separator); !word.empty();
       word = take_word(line, is_separator))
    text.append(word == "-" ? missing_clue : word) += '/';
  return text;
}

bool may_have_margins(Kind kind) { return kind->parts.size() == 2 && !has_run_lists(kind); }

}  // namespace

std::size_t lines_of_clued_block(const TextOfLine& line_at, const ReadOptions& options) {
  if (!options.is_solutions_file) {
    if (has_run_lists(options.kind)) return lines_of_run_block(line_at, options);
    if (const auto margins =
            may_have_margins(options.kind) ? find_margins(line_at, options) : std::nullopt)
      return margins->lines;
  }
  const auto header =
      clued_header(line_at(0).value_or(""), options.kind, options.is_solutions_file);
  if (!header) return 0;
  const bool is_over_rows = header->clue_lines == 0;
  if (is_over_rows && split_row(line_at(1).value_or(""), options).width() != header->size.columns)
    return 0;
  std::size_t lines = 1;
  while (lines < header->lines() && !trim(line_at(lines).value_or("")).empty()) ++lines;
  return lines > 1 ? lines : 0;
}

std::optional<bool> read_clued_block(BoardBuilder& builder, std::string_view text, Board& board) {
  const ReadOptions& options = builder.options;
  thread_local std::vector<std::string_view> lines;
  lines.clear();
  while (!text.empty()) lines.push_back(content(take_until(text, '\n')));
  if (!builder.is_for_solution && has_run_lists(options.kind))
    return read_run_block(builder, lines, board);
  std::erase_if(lines, [](std::string_view line) { return trim(line).empty(); });
  if (!builder.is_for_solution && may_have_margins(options.kind)) {
    if (const auto margins = find_margins(each_of(lines), options))
      return read_within_margins(builder, *margins, board);
  }
  const auto header =
      clued_header(lines.empty() ? "" : lines[0], options.kind, builder.is_for_solution);
  if (!header) return std::nullopt;
  const Size size = header->size;
  // Above nothing but rows, two or three numbers may be a row themselves.
  if (header->clue_lines == 0 &&
      (lines.size() != header->lines() || split_row(lines[1], options).width() != size.columns) &&
      (lines.size() == 1 ||
       split_row(lines[0], options).width() == split_row(lines[1], options).width()))
    return std::nullopt;
  if (lines.size() != header->lines()) {
    return builder.fail(fmt::format("the header says {}, so {} lines must follow it, but {} do.",
                                    to_string(size), header->lines() - 1, lines.size() - 1));
  }
  if (std::max(size.rows, size.columns) > max_side) return builder.refuse_size(size);
  builder.start(board);
  for (const std::string_view row : std::span(lines).last(header->grid_lines)) {
    if (!builder.add_row(split_row(row, options))) return false;
  }
  if (header->grid_lines == 0) board.set_blank(size);
  if (board.size != size) {
    return builder.fail(
        fmt::format("the header says {} rows of {} cells, but the grid is not so. Mend one.",
                    size.rows, size.columns));
  }
  if (header->clue_lines == 0)
    return builder.is_for_solution || header->stars.empty() || builder.add_part(header->stars);
  return builder.add_part(part_in(lines[options.rows_first ? 1 : 2])) &&
         builder.add_part(part_in(lines[options.rows_first ? 2 : 1]));
}

void spell_clued_block(const Board& puzzle, Kind kind, std::string& out) {
  out += fmt::format("{} {}", puzzle.size.rows, puzzle.size.columns);
  for (std::size_t i = puzzle.parts.size(); i-- > 0;) {
    const Part& part = kind->parts[i];
    for (int line = 0; line < puzzle.parts[i].size.rows; ++line) {
      const std::string numbers = spell_clue(puzzle.parts[i], kind, line, ' ');
      const bool starts_a_line = part.usual == 0 && (line == 0 || part.follows_its_line);
      out.append(starts_a_line ? "\n" : " ").append(numbers == "?" ? "-" : numbers);
    }
  }
  out += '\n';
  if (lines_of_grid(kind, puzzle.size.rows) > 0)
    spell_cells(puzzle, kind, {.between_cells = ' '}, ' ', out);
}

}  // namespace gridsieve
