#include "read/spelling/clued_block.hpp"

#include <fmt/format.h>

#include "core/board/board_text.hpp"

namespace gridsieve {
namespace {

struct CluedHeader {
  Size size;
  std::string_view stars;
  int column_lines = 0;
  int row_lines = 0;
  int grid_lines = 0;

  [[nodiscard]] std::size_t lines() const { return 1 + column_lines + row_lines + grid_lines; }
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
  if (is_of_solution || has_stars) return header;
  header.column_lines = kind->parts[0].follows_its_line ? *columns : 1;
  header.row_lines = kind->parts[0].follows_its_line ? *rows : 1;
  return header;
}

// As a part is written on a line. It lasts until the next call.
std::string_view part_in(std::span<const std::string_view> lines, const Part& part) {
  thread_local std::string text;
  text.clear();
  for (std::string_view line : lines) {
    for (auto word = take_word(line, is_separator); !word.empty();
         word = take_word(line, is_separator))
      text.append(word == "-" ? missing_clue : word) += part.follows_its_line ? ',' : '/';
    if (!text.empty()) text.back() = '/';
  }
  return text;
}

}  // namespace

std::size_t lines_of_clued_block(const TextOfLine& line_at, const ReadOptions& options) {
  const auto header =
      clued_header(line_at(0).value_or(""), options.kind, options.is_solutions_file);
  if (!header) return 0;
  const bool is_over_rows = header->column_lines == 0;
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
  while (!text.empty()) {
    const std::string_view line = content(take_until(text, '\n'));
    if (!trim(line).empty()) lines.push_back(line);
  }
  const auto header =
      clued_header(lines.empty() ? "" : lines[0], options.kind, builder.is_for_solution);
  if (!header) return std::nullopt;
  const Size size = header->size;
  // Above nothing but rows, two or three numbers may be a row themselves.
  if (header->column_lines == 0 &&
      (lines.size() != header->lines() || split_row(lines[1], options).width() != size.columns) &&
      (lines.size() == 1 ||
       split_row(lines[0], options).width() == split_row(lines[1], options).width()))
    return std::nullopt;
  if (lines.size() != header->lines()) {
    return builder.fail(fmt::format("the header says {}, so {} lines must follow it, but {} do.",
                                    to_string(size), header->lines() - 1, lines.size() - 1));
  }
  builder.start(board);
  for (const std::string_view row : std::span(lines).last(header->grid_lines)) {
    if (!builder.add_row(split_row(row, options))) return false;
  }
  if (header->grid_lines == 0 && std::max(size.rows, size.columns) <= max_side)
    board.set_blank(size);
  if (board.size != size) {
    return builder.fail(
        fmt::format("the header says {} rows of {} cells, but the grid is not so. Mend one.",
                    size.rows, size.columns));
  }
  if (header->column_lines == 0)
    return builder.is_for_solution || header->stars.empty() || builder.add_part(header->stars);
  const auto clues = std::span<const std::string_view>(lines).subspan(1);
  const std::span<const Part> parts = options.kind->parts;
  return builder.add_part(
             part_in(clues.subspan(header->column_lines, header->row_lines), parts[0])) &&
         builder.add_part(part_in(clues.first(header->column_lines), parts[1]));
}

void spell_clued_block(const Board& puzzle, Kind kind, std::string& out) {
  out += fmt::format("{} {}", puzzle.size.rows, puzzle.size.columns);
  for (std::size_t i = puzzle.parts.size(); i-- > 0;) {
    const Part& part = kind->parts[i];
    for (int line = 0; line < puzzle.parts[i].size.rows; ++line) {
      std::string numbers = spell_numbers(puzzle.parts[i], part.codec, line);
      std::ranges::replace(numbers, ',', ' ');
      const bool starts_a_line = part.usual == 0 && (line == 0 || part.follows_its_line);
      out.append(starts_a_line ? "\n" : " ").append(numbers == "?" ? "-" : numbers);
    }
  }
  out += '\n';
  if (lines_of_grid(kind, puzzle.size.rows) > 0)
    spell_cells(puzzle, kind, {.between_cells = ' '}, ' ', out);
}

}  // namespace gridsieve
