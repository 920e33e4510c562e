// The format `lines`: a record a line, its grids as cells in a row or rows joined by slashes.
#include <fmt/format.h>

#include <utility>
#include "read/formats/line/line_records.hpp"
#include "read/spelling/run_lists.hpp"
#include "read/spelling/spell.hpp"

namespace gridsieve {

namespace {

// A Star Battle is a square, so rows that do not make one are each a grid.
bool starts_square_on_a_line(Sample& sample, std::size_t index, std::string_view grid) {
  const ReadOptions& options = sample.options;
  const auto cells_in = [&](std::size_t line) {
    const std::string_view text = sample.line(line).value_or("");
    const std::string_view field = first_field(text, options.kind);
    return split_row(is_single_cell(field, options) ? text : field, options).width();
  };
  const int cells = cells_in(index);
  if (options.size || contains(grid, '/') || square_side(cells) < smallest_doubtful_side)
    return false;
  int rows = 1;
  while (rows <= std::min(cells, max_side) && cells_in(index + rows) == cells) ++rows;
  return (rows != cells || cells > max_side) &&
         read_any_grid(sample.builder,
                       is_single_cell(grid, options) ? sample.line(index).value_or("") : grid,
                       sample.board, {});
}

bool starts_lines(Sample& sample, std::size_t index) {
  const ReadOptions& options = sample.options;
  const std::string_view line = sample.line(index).value_or("");
  if (sample.starts_drawing(index)) return false;
  std::string_view rest = line;
  const std::string_view grid = take_grid_field(rest, options);
  const std::size_t cells = options.alphabet.length_of(grid);
  if (options.alphabet.has_all_letters() && !options.is_solutions_file &&
      starts_square_on_a_line(sample, index, grid))
    return true;
  if (is_single_cell(grid, options)) {
    return is_whole_grid(split_row(line, options).width(), options) && !sample.lenient &&
           read_spaced_grid(sample.builder, line, sample.board, options.size);
  }
  if (has_commas_between_cells(grid, options) && !contains(grid, '/')) return false;
  const bool more_fields = !contains(trim(rest), '\r') && !labels_in(rest, options).empty();
  const std::optional<Size> stated =
      index > 0 ? parse_header(sample.line(index - 1).value_or(""), options) : std::nullopt;
  const bool is_stated = stated && stated->rows > 1 && std::cmp_equal(stated->cells(), cells);
  const bool is_grid = is_stated || contains(grid, '/') ||
                       (!options.kind->parts.empty() && contains(grid, ':')) ||
                       is_whole_grid(cells, options) ||
                       (more_fields && square_side(cells) >= smallest_doubtful_side);
  if (sample.lenient)
    return (is_grid || cells > max_side) && !looks_like_title(line, options) &&
           looks_like_solution(grid, options.alphabet);
  // Without its clues, it may be a row of a picture.
  const bool lacks_clues = has_run_lists(options.kind) && !options.is_solutions_file &&
                           !contains(grid, ':') && !contains(grid, '/');
  return is_grid && !lacks_clues &&
         read_line_grid(sample.builder, grid, sample.board, is_stated ? stated : options.size) &&
         std::min(sample.board.size.rows, sample.board.size.columns) >= options.kind->min_side;
}

constexpr LineSpelling lines_spelling{.read = read_line_grid, .is_plain = true};

std::optional<OtherReading> reading_as_rows(std::string_view line, const ReadOptions& options) {
  const int cells = split_row(line, options).width();
  const int side = square_side(cells);
  if (options.size || contains(line, '/') || side == 0 || cells > max_side) return std::nullopt;
  return OtherReading{
      {Setting::format, std::string(blocks_format.name)},
      fmt::format("each line of {0} cells was read as one {1}x{1} grid. If the lines are rows",
                  cells, side)};
}

void take_titles(Lookahead& stream, Reader& reader) {
  const ReadOptions& options = reader.options;
  Sample sample(stream, options);
  const auto line = [&](std::size_t index) { return trim(sample.line(index).value_or("")); };
  std::vector<std::size_t> titles;
  std::size_t first = 0;
  // Among replies, a line of words is one that has no answer.
  for (; !options.has_replies && sample.line(first); ++first) {
    if (holds_no_record(line(first), options)) continue;
    if (!sample.is_title(first)) break;
    titles.push_back(first);
  }
  const std::string_view grid = first_field(line(first), options.kind);
  reader.other_reading = reading_as_rows(
      options.alphabet.has_space() ? sample.line(first).value_or("") : line(first), options);
  // A line as wide as the grid below it is a damaged grid.
  while (!titles.empty() && first_field(line(titles.back()), options.kind).size() == grid.size())
    titles.pop_back();
  if (titles.empty()) return;
  reader.pass_over_preamble(sample, titles.back() + 1);
  stream.skip(sample.text(0, titles.back() + 1).size());
}

std::unique_ptr<Reader> open_lines(Lookahead& stream, const ReadOptions& options, bool detected) {
  auto reader = std::make_unique<LineReader>(options, lines_spelling);
  if (detected) take_titles(stream, *reader);
  reader->take_count_line(stream, detected);
  if (detected && reader->promised_count) take_titles(stream, *reader);
  return reader;
}

// An identifier such as 10011010 would be read back as a solution.
bool reads_as_solution(std::string_view label, const Shape& shape) {
  const ReadOptions& options = default_options(shape.kind, true);
  thread_local Board board;
  BoardBuilder builder(options);
  return looks_like_solution(first_field(label, shape.kind), options.alphabet) ||
         (options.kind->has_puzzles() && take_grid_of_size(builder, label, shape.size, board));
}

void write_label(const ParsedRecord& parsed, std::string& out) {
  std::string label(parsed.id.text);
  std::ranges::replace_if(label, is_control, ' ');
  if (trim(label).empty()) return;
  const bool misleads = parsed.shape.form != Form::pair && reads_as_solution(label, parsed.shape);
  out.append(misleads ? " id " : " ").append(label);
}

void write_lines(const ParsedRecord& parsed, const WriteOptions& /*options*/, std::string& out) {
  require_line_spelling(parsed);
  spell_line_grid(parsed.grid, parsed.shape.kind, out);
  write_solution_field(parsed, out);
  if (!parsed.id.text.empty()) write_label(parsed, out);
  out += '\n';
}

}  // namespace

const Format lines_format{.name = "lines",
                          .is_advised = true,
                          .holds_parts = true,
                          .holds_solutions = true,
                          .holds_labels = true,
                          .starts_at = starts_lines,
                          .open = open_lines,
                          .write = write_lines};

}  // namespace gridsieve
