// The lines pzprv3, nurikabe, ROWS and COLUMNS, then rows of tokens.
#include <fmt/format.h>

#include "read/spelling/spellings.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {
namespace {

std::string_view take_filled_line(std::string_view& text) {
  std::string_view line;
  while (line.empty() && !text.empty()) line = trim(take_until(text, '\n'));
  return line;
}

bool add_token(BoardBuilder& builder, std::string_view token) {
  const CellValue cell = builder.options.kind->written.cell_in(token == "-" ? "?" : token);
  if (cell.symbol != Symbol::none && token != "?") return builder.add(cell);
  return builder.fail(
      in_quotes(token) +
          " is not a cell. Cells are clues from 1 up, - for ?, # for black, and + or . for white.",
      token.data());
}

// The editor may add its undo history, trial moves, metadata or a link behind the rows.
bool is_trailer(std::string_view line) {
  return line.starts_with("history:") || line.starts_with("info:") ||
         line.starts_with("TrialData") || line.starts_with("http");
}

}  // namespace

bool is_pzprv3_line(std::string_view line) {
  line = trim(content(line));
  return line == "pzprv3" || line == "pzprv3.1";
}

bool read_pzprv3(BoardBuilder& builder, std::string_view text, Board& board) {
  if (!is_pzprv3_line(take_filled_line(text)))
    return builder.fail("a record starts with the line pzprv3.");
  if (const std::string_view genre = take_filled_line(text); genre != "nurikabe") {
    return builder.fail("the second line is " + in_quotes(genre) +
                        ", and only nurikabe can be read.");
  }
  const std::optional<int> rows = parse_number(take_filled_line(text));
  const std::optional<int> columns = parse_number(take_filled_line(text));
  if (!rows || !columns)
    return builder.fail("the third and fourth lines must be the numbers of rows and columns.");
  if (const std::string problem = size_problem({*rows, *columns}, builder.options.kind, {});
      !problem.empty())
    return builder.fail(problem);
  builder.start(board);
  std::string_view line = take_filled_line(text);
  for (; !line.empty() && !is_trailer(line); line = take_filled_line(text)) {
    const auto add = [&](std::string_view token) { return add_token(builder, token); };
    if (!RowText{line, ' '}.all_fields(add) || !builder.end_row()) return false;
  }
  if (!line.empty()) {
    builder.passed_over_text = true;
    if (line.find("pzprv3") != npos || text.find("pzprv3") != npos)
      return builder.fail(
          "another record starts within the lines behind the rows. Is a line end missing?");
  }
  if (board.size != Size{*rows, *columns}) {
    return builder.fail(fmt::format("the header says {}x{}, but the rows make {}. Is it cut off?",
                                    *rows, *columns, to_string(board.size)));
  }
  return builder.finish();
}

}  // namespace gridsieve
