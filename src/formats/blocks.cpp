// The format `blocks`: a row a line.
#include <fmt/format.h>

#include "formats/block_framer.hpp"
#include "formats/format.hpp"
#include "formats/spell.hpp"
#include "formats/spellings.hpp"

namespace gridsieve {
namespace {

// Takes the next line that is not blank or a comment off the front of `text`.
std::optional<std::string_view> take_row(std::string_view& text, const ReadOptions& options) {
  while (!text.empty()) {
    const std::string_view line = content(take_until(text, '\n'));
    if (!is_blank_row(line, options) && !is_comment(line, options)) return line;
  }
  return std::nullopt;
}

// Outside Binario a line such as "2 3" is a header only if the rows below agree with it.
bool is_header(std::string_view line, Size size, std::string_view below,
               const ReadOptions& options) {
  if (options.kind == Kind::binario) return true;
  const auto first = take_row(below, options);
  if (!first || split_row(*first, options).width() != size.columns) return false;
  int rows = 1;
  while (take_row(below, options)) ++rows;
  return split_row(line, options).width() != size.columns || rows == size.rows;
}

}  // namespace

bool read_block(BoardBuilder& builder, std::string_view text, Board& board, bool& has_header) {
  const ReadOptions& options = builder.options;
  std::optional<std::string_view> line = take_row(text, options);
  const std::optional<Size> header = parse_header(line.value_or(""), options);
  has_header = header && is_header(line.value_or(""), *header, text, options);
  if (has_header) line = take_row(text, options);
  builder.start(board);
  for (; line; line = take_row(text, options)) {
    if (!builder.add_row(split_row(*line, options))) return false;
  }
  if (header && has_header && board.size != *header) {
    return builder.fail(
        fmt::format("the header says {} rows of {} cells, but {} rows of {} follow. Mend the "
                    "header or the rows.",
                    header->rows, header->columns, board.size.rows, board.size.columns));
  }
  return builder.finish();
}

namespace {

class BlockParser : public FramedParser {
 public:
  using FramedParser::FramedParser;

 private:
  bool read(std::string_view& record) override {
    bool has_header = false;
    if (!read_block(builder_, record, entry_.grid, has_header)) return false;
    if (has_header) record.remove_prefix(line_at(record, 0).size());
    const Size size = entry_.grid.size;
    const bool sized = has_header || options_.size;
    if (sized || options_.kind != Kind::binario || size.rows == size.columns) return true;
    return builder_.fail(
        fmt::format("{} rows of {} cells are not whole squares, so a grid may be cut off. If they "
                    "are one grid, pass --size {}.{}",
                    size.rows, size.columns, to_string(size), other_reading(size)));
  }

  static std::string other_reading(Size size) {
    if (square_side(size.columns) >= binario::min_side)
      return " If each line is a grid, pass --format lines.";
    if (size.columns == size.rows + 1) return " A separator at the end of a row counts as a blank.";
    if (size.rows > size.columns) return " A row of only separators counts as blanks.";
    if (size.columns > 16) return " If each line is a grid, pass its --size.";
    return fmt::format(" If blank lines only space the rows, pass --size {}.", size.columns);
  }
};

class BlockReader : public Reader {
 public:
  explicit BlockReader(const ReadOptions& read_options) : Reader(read_options), framer_(options) {
    ending = Ending::blank_line;
  }

  std::size_t cut(std::string_view text, bool last, Frames& frames) override {
    return framer_.cut(text, last, frames);
  }

  [[nodiscard]] std::unique_ptr<Parser> make_parser() const override {
    return std::make_unique<BlockParser>(*this);
  }

  [[nodiscard]] std::string closing_note(const InputTotals& totals) const override {
    if (!bare_sixteen || options.size || totals.only_size != Size{16, 16}) return {};
    return "each 16 lines of 16 cells were read as one 16x16 grid. If each line is a 4x4 grid, "
           "pass --format lines.";
  }

  bool bare_sixteen = false;  // the first line could as well be a 4x4 grid

 private:
  BlockFramer framer_;
};

bool is_row(Sample& sample, std::string_view line, int width) {
  const RowText row = split_row(line, sample.options);
  if (is_blank_row(line, sample.options) || row.width() != width) return false;
  if (sample.lenient) return !looks_like_title(line, sample.options);
  sample.builder.start(sample.board);
  return sample.builder.add_row(row);
}

bool starts_at(Sample& sample, std::size_t index) {
  const ReadOptions& options = sample.options;
  const std::string_view line = sample.line(index).value_or("");
  if (const std::optional<Size> header = parse_header(line, options)) {
    const auto below = sample.line(sample.next_filled(index + 1));
    if (below && is_row(sample, *below, header->columns)) return true;
  }
  const int width = split_row(line, options).width();
  if (width > max_side || (options.kind == Kind::binario && width < binario::min_side))
    return false;
  // One line may be a damaged record of another format; a whole block is not.
  const int whole =
      options.size && options.size->columns == width ? options.size->rows : std::max(width, 2);
  int rows = 0;
  for (; rows < whole; ++rows) {
    const auto next = sample.line(index + rows);
    if (!next || is_blank_row(*next, options) || is_comment(*next, options))
      return rows > (sample.lenient ? 0 : 1);
    if (!is_row(sample, *next, width)) return sample.lenient && rows > 1;
  }
  return true;
}

std::unique_ptr<Reader> open(Lookahead& stream, const ReadOptions& options, bool detected) {
  auto reader = std::make_unique<BlockReader>(options);
  if (detected) {
    Sample sample(stream, reader->options);
    std::size_t first = sample.next_filled(0);
    while (looks_like_title(sample.line(first).value_or(""), options))
      first = sample.next_filled(first + 1);
    reader->bare_sixteen = trim(sample.line(first).value_or("")).size() == 16;
  }
  return reader;
}

void write(const Entry& entry, const WriteOptions& /*options*/, std::string& out) {
  require_no_solution(entry, "blocks");
  const Size size = entry.grid.size;
  // Rows of 16, 36, 49 or 64 cells could be read as whole grids.
  if (entry.shape.kind != Kind::binario || size.rows != size.columns ||
      square_side(size.columns) >= binario::min_side) {
    out += fmt::format("{} {}\n", size.rows, size.columns);
  }
  if (size.columns == 1 && has_long_clue(entry.grid)) {
    std::string rows;
    spell_rows(entry.grid, entry.shape.kind, {}, rows);
    for (std::string_view rest = rows; !rest.empty();)
      out += fmt::format("|{}|\n", take_until(rest, '\n'));
  } else {
    spell_rows(entry.grid, entry.shape.kind, {has_long_clue(entry.grid) ? ' ' : '\0'}, out);
  }
  out += '\n';
}

}  // namespace

const Format blocks_format{.name = "blocks", .starts_at = starts_at, .open = open, .write = write};

}  // namespace gridsieve
