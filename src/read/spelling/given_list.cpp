#include "read/spelling/given_list.hpp"

#include <fmt/format.h>

namespace gridsieve {
namespace {

constexpr CharacterSet parts_coordinates(" \t,;()[]");

std::optional<Coordinates> take_coordinates(std::string_view& text) {
  const auto row = parse_number<std::int32_t>(take_word(text, parts_coordinates));
  const auto column = parse_number<std::int32_t>(take_word(text, parts_coordinates));
  return row && column ? std::optional(Coordinates{*row, *column}) : std::nullopt;
}

std::string_view cell_after_coordinates(std::string_view rest) {
  const std::string_view cell = take_word(rest, parts_coordinates);
  return take_word(rest, parts_coordinates).empty() ? unquote(cell) : std::string_view();
}

}  // namespace

std::optional<Coordinates> coordinates_in(std::string_view text) {
  const std::optional<Coordinates> found = take_coordinates(text);
  return found && take_word(text, parts_coordinates).empty() ? found : std::nullopt;
}

bool read_givens(BoardBuilder& builder, std::span<const Coordinates> places, Size size,
                 Board& board, const std::function<bool(std::size_t index)>& add_cell) {
  if (!builder.start(board, size)) return false;
  const int origin = builder.options.origin.value_or(0);
  std::vector<std::size_t> givens(size.cells(), npos);
  for (std::size_t index = 0; index < places.size(); ++index) {
    const auto [row, column] = places[index];
    if (std::min(row, column) < origin || row >= size.rows + origin ||
        column >= size.columns + origin) {
      builder.options.propose_origins();
      return builder.fail(fmt::format(
          "the given at {},{} is outside this {} grid, whose rows and columns count from {}.", row,
          column, to_string(size), origin));
    }
    if (std::exchange(givens[(row - origin) * size.columns + column - origin], index) != npos)
      return builder.fail(fmt::format("there are two givens at {},{}. Remove one.", row, column));
  }
  const auto add = [&](std::size_t index) {
    return index == npos ? builder.add(Symbol::blank) : add_cell(index);
  };
  return std::ranges::all_of(givens, add) && builder.finish();
}

bool is_given_line(std::string_view line) {
  return take_coordinates(line) && !cell_after_coordinates(line).empty();
}

bool are_given_lines(std::string_view text, const ReadOptions& options) {
  bool has_any = false;
  while (!text.empty()) {
    const std::string_view line = content(take_until(text, '\n'));
    if (holds_no_record(line, options)) continue;
    if (!is_given_line(line)) return false;
    has_any = true;
  }
  return has_any;
}

bool read_given_lines(BoardBuilder& builder, std::string_view text, std::optional<Size> size,
                      Board& board) {
  if (!size) return refuse_list_without_size(builder);
  std::vector<Coordinates> places;
  std::vector<std::string_view> cells;
  while (!text.empty()) {
    std::string_view line = content(take_until(text, '\n'));
    if (const std::optional<Coordinates> place = take_coordinates(line)) {
      places.push_back(*place);
      cells.push_back(cell_after_coordinates(line));
    }
  }
  return read_givens(builder, places, *size, board,
                     [&](std::size_t index) { return builder.add_field(cells[index]); });
}

std::string words_on_list_without_origin(const ReadOptions& options) {
  options.propose_origins();
  return "this looks like a list of coordinates with their values. Say where its rows and columns "
         "count from with " +
         in_message({Setting::origin}) + ".";
}

bool refuse_list_without_size(BoardBuilder& builder) {
  return builder.fail(
      "a list of givens needs a size. Put it on the line above or in a field 'size', or "
      "pass " +
      in_message({Setting::size}) + ".");
}

}  // namespace gridsieve
