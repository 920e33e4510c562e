// The format `blocks`: a row a line. The format `nin` is one of its layouts for Nonograms.
#include <fmt/format.h>

#include <utility>
#include "kinds/marking/genre.hpp"
#include "read/formats/block/block_outline.hpp"
#include "read/formats/block/block_splitter.hpp"
#include "read/formats/format.hpp"
#include "read/spelling/clued_block.hpp"
#include "read/spelling/drawing.hpp"
#include "read/spelling/run_lists.hpp"
#include "read/spelling/spell.hpp"
#include "read/spelling/spellings.hpp"

namespace gridsieve {
namespace {

// A solution has the size of its puzzle.
bool may_be_lone_header(std::string_view record, const ReadOptions& options) {
  const std::optional<Size> size = size_stated_on(content(record), options);
  return size && std::max(size->rows, size->columns) <= max_side && !options.is_solutions_file;
}

// Rows that nothing gives a size to must be a square, unless the kind has narrow grids.
bool read_whole_squares(BoardBuilder& builder, std::string_view& record, Board& board) {
  const ReadOptions& options = builder.options;
  bool has_header = false;
  if (!read_block(builder, record, board, has_header)) return false;
  if (has_header) record.remove_prefix(line_at(record, 0).size());
  const Size size = board.size;
  if (has_header || options.size) return true;
  if (options.kind->has_narrow_grids())
    return size.rows > 1 || !may_be_lone_header(record, options) ||
           refuse_grid_like_a_size(builder, size);
  if (size.rows == size.columns) return true;
  options.propose({{Setting::size, size}});
  options.propose({{Setting::size, Size{size.columns, size.columns}}});
  options.propose_sizes_of(size.columns);
  const char* cause = size.columns == size.rows + 1
                          ? " A separator at the end of a row counts as a blank."
                      : size.rows > size.columns ? " A row of only separators counts as blanks."
                                                 : "";
  return builder.fail(
      fmt::format("{} rows of {} cells are not whole squares, so a grid may be cut off.{}",
                  size.rows, size.columns, cause));
}

// A Nonogram's picture has the cells of a solution.
ReadOptions for_splitting(const ReadOptions& options) {
  ReadOptions wider = options;
  if (has_run_lists(options.kind)) wider.alphabet = options.for_solutions().alphabet;
  return wider;
}

// Text that was left unsplit is split here. Its fast path finds the borders itself, titles and all.
class BlockParser : public MultilineParser {
 public:
  explicit BlockParser(const Reader& reader)
      : MultilineParser(reader), splitter_(of_lines_), unsplit_(options_, &titles_) {}

 private:
  bool read(std::string_view& record) override {
    const std::string_view whole = record;
    const bool is_read = read_whole_squares(builder_, record, parsed_.grid);
    if (!has_run_lists(options_.kind) || options_.is_solutions_file ||
        (is_read && !parsed_.grid.parts.empty()))
      return is_read && accept_grid();
    if (is_picture(whole)) return accept_picture();
    return is_read
               ? builder_.fail("this is neither a picture nor two lists of clues. Is it cut off?")
               : false;
  }

  // A stray mark is none, and neither is what may be left of some clues.
  bool is_picture(std::string_view record) {
    bool has_header = false;
    if (options_.is_nin || !read_block(solution_builder_, record, parsed_.solution, has_header))
      return false;
    const Size size = parsed_.solution.size;
    int clues = 0;
    int lines = 0;
    while (!record.empty()) {
      const std::string_view line = trim(take_until(record, '\n'));
      lines += line.empty() ? 0 : 1;
      clues += Runs(line).is_clue ? 1 : 0;
    }
    return clues < lines && std::min(size.rows, size.columns) > 1;
  }

  void parse_border(const Border& border, Records& records) override {
    if (border.holds == Border::Holds::commented_row)
      return records.sight(Sight::record_in_comment);
    if (border.holds == Border::Holds::records) return add_rest(border, records);
    const std::string_view text = records.text().substr(0, border.end());
    splitter_.start(text, at_);
    for (bool more = true; more;) {
      // The fast path starts where a record has ended, or the text has begun.
      if (at_ == splitter_.done()) {
        at_ += unsplit_.take(
            text.substr(at_), records,
            {.must_end_previous = !splitter_.is_at_rest(), .width_above = splitter_.width_above()});
        if (at_ > splitter_.done()) splitter_.start(text, at_);
      }
      found_.clear();
      while ((more = splitter_.step(found_)) && found_.records.empty()) continue;
      records.sightings.titles += found_.titles;
      for (const Border& found : found_.records) learn_from(found, records);
    }
  }

  // Adds the records of a border, and teaches the first with the lines above it.
  void learn_from(const Border& border, Records& records) {
    const std::string_view above = records.text().substr(at_, border.begin - at_);
    const std::string_view record = records.text().substr(border.begin, border.length);
    const std::size_t gap = border.stride - border.length;
    pass_to(border.begin, records);
    const auto grid = record.empty() ? std::nullopt : add_next(border, records);
    // Without a header or a title, squares that follow one another are told apart only by counting.
    if (grid && (gap > 0 || !above.empty() || grid->data() != record.data()) &&
        unsplit_.wants_outline(parsed_, record, bytes_after(record, records))) {
      if (const auto outline =
              outline_of_block({above, record, gap, *grid, parsed_.shape.size}, options_))
        unsplit_.learn(*outline, parsed_);
    }
    parse_border(border, records);
  }

  const ReadOptions of_lines_ = for_splitting(options_);
  BlockSplitter splitter_;
  Borders found_;
  TitleHoles titles_{options_};
  FastParser unsplit_;
};

class BlockReader : public Reader {
 public:
  explicit BlockReader(const ReadOptions& read_options)
      : Reader(read_options), splitter_(of_lines_) {
    ending = Ending::blank_line;
  }

  std::size_t cut(std::string_view text, bool last, Borders& borders) override {
    return splitter_.cut(text, last, borders);
  }

  [[nodiscard]] std::unique_ptr<Parser> make_parser() const override {
    return std::make_unique<BlockParser>(*this);
  }

 private:
  const ReadOptions of_lines_ = for_splitting(options);
  BlockSplitter splitter_;
};

bool is_row(Sample& sample, std::string_view line, int width) {
  const RowText row = split_row(line, sample.options);
  if (is_blank_row(line, sample.options) || row.width() != width) return false;
  if (sample.lenient) return !looks_like_title(line, sample.options);
  sample.builder.start(sample.board);
  return sample.builder.add_row(row);
}

bool starts_blocks(Sample& sample, std::size_t index) {
  const ReadOptions& options = sample.options;
  const std::string_view line = sample.line(index).value_or("");
  if (sample.starts_drawing(index) || sample.starts_other_block(index)) return true;
  if (has_run_lists(options.kind) && !options.alphabet.is_custom()) {
    BoardBuilder of_pictures(default_options(options.kind, true));
    of_pictures.start(sample.board);
    const auto is_row_at = [&](std::size_t at) {
      const RowText row = split_row(sample.line(at).value_or(""), of_pictures.options);
      return row.width() > 1 && of_pictures.add_row(row);
    };
    if (is_row_at(index) && is_row_at(index + 1)) return true;
  }
  if (const std::optional<Size> header = parse_header(line, options)) {
    const auto below = sample.line(sample.next_filled(index + 1));
    if (below && is_row(sample, *below, header->columns)) return true;
  }
  const int width = split_row(line, options).width();
  if (width > max_side || width < options.kind->min_side) return false;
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

std::optional<OtherReading> reading_as_grids(std::string_view line, const ReadOptions& options) {
  const int cells = split_row(line, options).width();
  const int side = square_side(cells);
  if (options.size || side < smallest_doubtful_side) return std::nullopt;
  return OtherReading{
      {Setting::format, std::string(lines_format.name)},
      fmt::format("each line of {0} cells was read as a row. If each is one {1}x{1} grid", cells,
                  side)};
}

// Lines of one length with runs of spaces, and no other sign for a blank.
std::optional<OtherReading> reading_with_spaces(Sample& sample, std::size_t first) {
  const ReadOptions& options = sample.options;
  const std::string_view top = sample.line(first).value_or("");
  const auto is_blank = [&](char c) { return options.alphabet[c] == Symbol::blank; };
  if (options.codec().given_symbols[0] != Symbol::one || options.alphabet.is_custom() ||
      options.size)
    return std::nullopt;
  bool has_run = false;
  std::size_t index = first;
  for (; !sample.line(index).value_or("").empty(); ++index) {
    const std::string_view line = sample.line(index).value_or("");
    if (line.size() != top.size() || std::ranges::any_of(line, is_blank)) return std::nullopt;
    has_run = has_run || contains(line, "  ");
  }
  if (!has_run) return std::nullopt;
  return OtherReading{{Setting::symbols, std::string{options.codec().marks[0], ' '}},
                      "spaces were read as separators. If each is an empty cell"};
}

// A number above rows of another width, or above a header, is not their size.
bool is_count_line(Sample& sample, std::size_t index, std::uint64_t number) {
  if (sample.starts_other_block(index)) return false;
  if (sample.starts_other_block(sample.next_filled(index + 1))) return true;
  const std::string_view next = sample.line(sample.next_filled(index + 1)).value_or("");
  const int width = split_row(next, sample.options).width();
  if (may_start_drawing(next) && sample.starts_drawing(sample.next_filled(index + 1)))
    return sample.line(index + 1) == "";
  if (const std::optional<Size> header = parse_header(next, sample.options)) {
    const std::string_view below = sample.line(sample.next_filled(index + 1) + 1).value_or("");
    const bool is_of_rows_below =
        header->columns != width && split_row(below, sample.options).width() == header->columns;
    if (is_of_rows_below || !sample.options.kind->has_narrow_grids()) return true;
  }
  return width > 0 && std::cmp_not_equal(width, number) &&
         width != split_row(sample.line(index).value_or(""), sample.options).width();
}

std::unique_ptr<Reader> open_blocks(Lookahead& stream, const ReadOptions& options, bool detected) {
  auto reader = std::make_unique<BlockReader>(options);
  reader->take_count_line(stream, detected, is_count_line);
  if (detected) {
    Sample sample(stream, reader->options);
    std::size_t first = sample.next_filled(0);
    while (looks_like_title(sample.line(first).value_or(""), options))
      first = sample.next_filled(first + 1);
    // The header of one large grid may be the count of many small ones.
    const bool has_header = parse_header(sample.line(first).value_or(""), options).has_value();
    reader->other_reading =
        reading_as_grids(sample.line(first + (has_header ? 1 : 0)).value_or(""), options);
    if (!reader->other_reading) reader->other_reading = reading_with_spaces(sample, first);
  }
  return reader;
}

bool can_draw_parts(Kind kind) {
  return kind->parts.empty() || has_clued_blocks(kind) || kind->has_signs();
}

void write_blocks(const ParsedRecord& parsed, const WriteOptions& /*options*/, std::string& out) {
  require_no_solution(parsed, "blocks");
  const Size size = parsed.grid.size;
  const Kind kind = parsed.shape.kind;
  if (has_clued_blocks(kind) && !parsed.grid.parts.empty()) {
    spell_clued_block(parsed.grid, kind, out);
    out += '\n';
    return;
  }
  // Rows of 16, 36, 49 or 64 cells could be read as whole grids.
  if (parsed.shape.kind->has_narrow_grids() || size.rows != size.columns ||
      square_side(size.columns) >= smallest_doubtful_side) {
    out += fmt::format("{} {}\n", size.rows, size.columns);
  }
  if (!parsed.grid.parts.empty()) {
    spell_signed_grid(parsed.grid, parsed.shape.kind, out);
  } else if (size.columns == 1 && has_long_clue(parsed.grid, kind->codec)) {
    std::string rows;
    spell_rows(parsed.grid, parsed.shape.kind->codec, {.between_cells = ' '}, rows);
    for (std::string_view rest = rows; !rest.empty();)
      out += fmt::format("|{}|\n", take_until(rest, '\n'));
  } else {
    spell_cells(parsed.grid, kind, {}, ' ', out);
  }
  out += '\n';
}

std::unique_ptr<Reader> open_nin(Lookahead& /*stream*/, const ReadOptions& options,
                                 bool /*detected*/) {
  ReadOptions own = options;
  own.is_nin = true;
  auto reader = std::make_unique<BlockReader>(own);
  reader->ending = Reader::Ending::newline;
  return reader;
}

void write_nin(const ParsedRecord& parsed, const WriteOptions& /*options*/, std::string& out) {
  require_no_solution(parsed, "nin");
  out += fmt::format("{} {}\n", parsed.grid.size.columns, parsed.grid.size.rows);
  for (const int part : {0, 1}) spell_run_list(parsed.grid, part, ' ', out);
}

}  // namespace

const Format nin_format{.name = "nin",
                        .only_kind = &marking::nonogram.traits,
                        .names_its_kind = true,
                        .open = open_nin,
                        .write = write_nin,
                        .file_ending = ".nin"};

const Format blocks_format{.name = "blocks",
                           .can_spell = can_draw_parts,
                           .is_advised = true,
                           .holds_parts = true,
                           .starts_at = starts_blocks,
                           .open = open_blocks,
                           .write = write_blocks};

}  // namespace gridsieve
