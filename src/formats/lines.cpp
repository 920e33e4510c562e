// The format `lines`: a record a line, its grids as cells in a row or rows joined by slashes.
#include <fmt/format.h>

#include "formats/line_records.hpp"
#include "formats/spell.hpp"
#include "io/escape.hpp"

namespace gridsieve {

bool read_line_grid(BoardBuilder& builder, std::string_view text, Board& board,
                    std::optional<Size> expected) {
  builder.start(board);
  if (builder.add_usual_cells(text, expected)) return true;
  const bool commas = builder.options.kind == Kind::nurikabe && contains(text, ',');
  if (!contains(text, '/')) {
    if (commas) return read_spaced_grid(builder, text, board, expected);
    if (builder.start_flat(board, text.size(), expected))
      return builder.add_packed(text) && builder.finish();
    // A stray character is the likelier cause of a wrong count, and the more useful to hear of.
    const auto* stray = std::find_if_not(
        text.begin(), text.end(), [&](char c) { return builder.options.alphabet.is_cell(c); });
    if (stray != text.end())
      builder.not_a_cell(text.substr(stray - text.begin(),
                                     std::max<std::size_t>(1, utf8_length({stray, text.end()}))));
    return false;
  }
  if (builder.add_usual_rows(text, '/')) return true;
  while (!text.empty()) {
    if (!builder.add_row({take_until(text, '/'), commas ? ',' : RowText::packed})) return false;
  }
  return builder.finish();
}

bool read_spaced_grid(BoardBuilder& builder, std::string_view text, Board& board,
                      std::optional<Size> expected) {
  const RowText cells = split_row(text, builder.options);
  if (builder.start_flat(board, cells.width(), expected))
    return builder.add_cells(cells) && builder.finish();
  builder.problem.message += " If each line is a row, pass --format blocks.";
  return false;
}

bool is_whole_grid(std::size_t cells, const ReadOptions& options) {
  constexpr int smallest_bare_grid = 6;
  if (options.size && options.size->rows > 1) {
    if (cells == static_cast<std::size_t>(options.size->cells())) return true;
    if (cells == static_cast<std::size_t>(options.size->columns)) return false;
  }
  return square_side(cells) >= smallest_bare_grid;
}

namespace {

bool starts_at(Sample& sample, std::size_t index) {
  const ReadOptions& options = sample.options;
  const std::string_view line = sample.line(index).value_or("");
  std::string_view rest = trim(line);
  const std::string_view grid = take_field(rest, options.kind);
  if (grid.size() <= 2 && !contains(grid, '/')) {
    return is_whole_grid(split_row(line, options).width(), options) && !sample.lenient &&
           read_spaced_grid(sample.builder, line, sample.board, options.size);
  }
  if (options.kind == Kind::nurikabe && contains(grid, ',') && !contains(grid, '/')) return false;
  const bool more_fields = !read_labels(rest, false, options).value_or("").empty();
  const bool is_grid = contains(grid, '/') || is_whole_grid(grid.size(), options) ||
                       (more_fields && square_side(grid.size()) >= binario::min_side);
  if (sample.lenient)
    return (is_grid || grid.size() > max_side) && !looks_like_title(line, options) &&
           looks_like_solution(grid, options.alphabet);
  return is_grid && read_line_grid(sample.builder, grid, sample.board, options.size) &&
         (options.kind != Kind::binario ||
          std::min(sample.board.size.rows, sample.board.size.columns) >= binario::min_side);
}

class LinesReader : public LineReader {
 public:
  explicit LinesReader(const ReadOptions& read_options)
      : LineReader(read_options, read_line_grid) {}

  [[nodiscard]] std::string closing_note(const InputTotals& totals) const override {
    if (!bare_cells || options.size || !totals.only_size || totals.malformed > 0) return {};
    const auto cells = static_cast<std::uint64_t>(totals.only_size->cells());
    const bool parted = totals.lines > preamble_lines + totals.records;
    if (cells > max_side || totals.records % cells != 0 || (totals.records != cells && !parted))
      return {};
    return fmt::format(
        "each line of {0} cells was read as a {1} grid. If {0} lines are one {0}x{0} grid, pass "
        "--format blocks.",
        cells, to_string(*totals.only_size));
  }

  bool bare_cells = false;  // detection had only the number of cells to go by
};

std::unique_ptr<Reader> open(Lookahead& stream, const ReadOptions& options, bool detected) {
  auto reader = std::make_unique<LinesReader>(options);
  if (!detected) return reader;
  Sample sample(stream, reader->options);
  const auto line = [&](std::size_t index) { return trim(sample.line(index).value_or("")); };
  std::vector<std::size_t> titles;
  std::size_t first = 0;
  for (; sample.line(first); ++first) {
    if (holds_no_record(line(first), options)) continue;
    if (!looks_like_title(line(first), options) || sample.is_cut_short(first)) break;
    titles.push_back(first);
  }
  const std::string_view grid = first_field(line(first), options.kind);
  reader->bare_cells = grid == line(first) && !contains(grid, '/');
  // A line as wide as the grid below it is a damaged grid.
  while (!titles.empty() && first_field(line(titles.back()), options.kind).size() == grid.size())
    titles.pop_back();
  if (titles.empty()) return reader;
  reader->preamble_titles = titles.size();
  reader->preamble_lines = titles.back() + 1;
  stream.skip(sample.text(0, titles.back() + 1).size());
  return reader;
}

void write_label(const Entry& entry, std::string& out) {
  std::string label(entry.id.text);
  std::replace_if(
      label.begin(), label.end(),
      [](char c) { return c != '\t' && (static_cast<unsigned char>(c) < ' ' || c == '\x7F'); },
      ' ');
  if (trim(label).empty()) return;
  // An identifier such as 10011010 would be read back as a solution.
  const Kind kind = entry.shape.kind;
  static const std::array alphabets{Alphabet(Kind::binario), Alphabet(Kind::nurikabe),
                                    Alphabet(Kind::path)};
  const bool misleads =
      entry.shape.form != Form::pair &&
      looks_like_solution(first_field(label, kind), alphabets[static_cast<std::size_t>(kind)]);
  out.append(misleads ? " id " : " ").append(label);
}

void write(const Entry& entry, const WriteOptions& /*options*/, std::string& out) {
  require_line_spelling(entry);
  spell_line_grid(entry.grid, entry.shape.kind, out);
  write_solution_field(entry, out);
  if (!entry.id.text.empty()) write_label(entry, out);
  out += '\n';
}

}  // namespace

const Format lines_format{
    .name = "lines", .holds_solutions = true, .starts_at = starts_at, .open = open, .write = write};

}  // namespace gridsieve
