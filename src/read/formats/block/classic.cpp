// The format `classic`: N, then N x N cells, as integers with any white space between them.
#include <fmt/format.h>

#include "read/formats/block/multiline.hpp"
#include "read/formats/format.hpp"
#include "read/spelling/spell.hpp"
#include "read/spelling/spellings.hpp"

namespace gridsieve {
namespace {

// How many cells follow a token, or 0 if it is no size. Those of a grid that is too large count
// too: numbers among them look like sizes, and would be read as grids of their own.
std::int64_t cells_claimed(std::string_view token, const ReadOptions& options) {
  const std::int64_t large = parse_number(token).value_or(0);
  const std::int64_t side = large > max_side && options.kind->written.has_number(max_side)
                                ? large
                                : classic_side(token, options);
  return side * side;
}

bool read_under_side(BoardBuilder& builder, std::string_view& record, Board& board) {
  const bool readable = read_classic(builder, record, board);
  take_classic_token(record, builder.options);
  return readable;
}

class ClassicReader : public MultilineReader<GridParser<read_under_side>> {
 public:
  explicit ClassicReader(const ReadOptions& read_options)
      : MultilineReader(read_options), runs_(options) {}

  std::size_t cut(std::string_view text, bool last, Borders& borders) override {
    for (std::size_t done = 0;;) {
      std::string_view rest = text.substr(done);
      const std::string_view first = take_classic_token(rest, options);
      if (first.empty())
        return last ? text.size() : done + Reader::cut(text.substr(done), false, borders);
      // The record's indentation is its own; the lines above are not.
      const auto first_at = static_cast<std::size_t>(first.data() - text.data());
      const std::size_t begin = done + (text.substr(done, first_at - done).rfind('\n') + 1);
      const int side = classic_side(first, options);
      const std::size_t grid = first_at + first.size();
      std::int64_t cells = 0;
      const std::size_t end = find_end(text, grid, cells_claimed(first, options), last, cells);
      if (end == npos) return begin;

      const std::size_t gap = text[end - 1] == '\n' ? blank_lines_at(text, end) : 0;
      const bool regular = side > 0 && cells == side * side && text[end - 1] == '\n';
      const std::size_t count = !regular ? 1
                                         : runs_.count_alike({text.substr(begin, end - begin),
                                                              text.substr(grid, end - grid),
                                                              {side, side},
                                                              gap},
                                                             text.data() + text.size());
      done = borders.add(begin, end - begin, count, gap).end();
    }
  }

 private:
  // Where the record whose cells start at `at` ends, or npos if that has not come. A size at the
  // start of a line ends it early, so that one short grid does not shift the rest. What is not a
  // grid at all runs up to the next size.
  std::size_t find_end(std::string_view text, std::size_t at, std::int64_t claimed, bool last,
                       std::int64_t& cells) const {
    for (; claimed == 0 || cells < claimed; ++cells) {
      std::string_view rest = text.substr(at);
      const std::string_view token = take_classic_token(rest, options);
      if (rest.empty() && !last) return npos;
      if (token.empty()) break;
      const bool starts_line = contains({text.data() + at, token.data()}, '\n');
      if (!options.codec().has_numbers()) {
        if ((claimed == 0 || starts_line) && is_surely_a_size(token)) break;
      } else if (claimed == 0 && starts_line) {
        if (!last && !contains(rest, '\n')) return npos;
        if (heads_a_grid(token, line_at(rest, 0))) break;
      }
      at = text.size() - rest.size();
    }
    // The rest of the line belongs to it, if that is empty.
    const std::size_t next = text.find_first_not_of(" \t\r", at);
    if (next == npos) return last ? text.size() : npos;
    return text[next] == '\n' ? next + 1 : at;
  }

  [[nodiscard]] bool is_surely_a_size(std::string_view size) const {
    return (size.size() > 1 || !options.alphabet.is_cell(size[0])) &&
           classic_side(size, options) > 0;
  }

  // Any number could be a size, so one must stand alone, or have its whole grid beside it.
  [[nodiscard]] bool heads_a_grid(std::string_view size, std::string_view rest_of_line) const {
    const int side = classic_side(size, options);
    const int cells = RowText{rest_of_line, ' '}.width();
    return side > 0 && (cells == 0 || cells == side * side);
  }

  RunFinder runs_;
};

bool has_classic_blank(Kind kind) { return !kind->codec.classic_blank.empty(); }

bool starts_classic(Sample& sample, std::size_t index) {
  const ReadOptions& options = sample.options;
  std::string_view line = sample.line(index).value_or("");
  if (looks_like_classic(line, options)) return true;
  const int side = classic_side(take_word(line), options);
  if (side == 0) return false;
  if (sample.lenient)
    return !options.kind->has_narrow_grids() && RowText{line, ' '}.width() > side + 1;
  // The cells may follow on the next line, or if they are numbers on many.
  int cells = RowText{line, ' '}.width();
  const bool must_be_one_line = !options.codec().has_numbers();
  if (cells > 0 && must_be_one_line) return false;
  std::size_t end = index + 1;
  for (; cells < side * side && sample.line(end); ++end) {
    std::string_view next = sample.line(end).value_or("");
    cells += RowText{next, ' '}.width();
    const bool numbers =
        std::ranges::all_of(next, [](char c) { return is_digit(c) || is_space(c) || c == '-'; });
    if (!numbers || trim(next).empty() || (must_be_one_line && cells < side * side)) return false;
  }
  // "2 2" above rows of two is a header, whatever the rows hold.
  return cells == side * side && looks_like_classic(sample.text(index, end), options);
}

// The text of four cells, by their known bits and their ones.
struct FourCells {
  std::array<char, 15> text;
  std::uint8_t length;
};
constexpr auto four_cells = [] {
  std::array<FourCells, 256> all{};
  for (std::size_t bits = 0; bits < all.size(); ++bits) {
    for (int cell = 0; cell < 4; ++cell) {
      const std::string_view text = !has_bit(bits, 4 + cell) ? "-1 "
                                    : has_bit(bits, cell)    ? "1 "
                                                             : "0 ";
      for (const char c : text) all[bits].text[all[bits].length++] = c;
    }
  }
  return all;
}();

void write_colours(const Board& board, std::string& out) {
  const Size size = board.size;
  std::array<char, 3 * max_side * max_side + 2 * sizeof(FourCells)> text;
  char* at = text.data();
  for (int r = 0; r < size.rows; ++r) {
    // The cells past the row's end count as zeros, and are then taken back.
    const std::uint64_t known = board.known[r] | ~low_bits(size.columns);
    for (int c = 0; c < size.columns; c += 4) {
      const FourCells& cells = four_cells[(known >> c & 15) << 4 | (board.ones[r] >> c & 15)];
      std::memcpy(at, &cells, sizeof(cells));
      at += cells.length;
    }
    at -= std::ptrdiff_t{2} * (-size.columns & 3);
  }
  out.append(text.data(), at - text.data());
}

void write_classic(const ParsedRecord& parsed, const WriteOptions& /*options*/, std::string& out) {
  require_no_solution(parsed, "classic");
  const Board& board = parsed.grid;
  if (board.size.rows != board.size.columns) {
    throw CannotHold("classic holds only squares, and this grid is " + to_string(board.size) +
                     ". Use blocks or lines.");
  }
  const Codec& codec = parsed.shape.kind->codec;
  const auto is_unwritable = [&](std::uint16_t clue) {
    const std::string text = codec.text_of({Symbol::clue, clue});
    return !is_digit(text[0]) || text == codec.classic_blank;
  };
  const bool has_marks =
      !codec.marks.empty() && (parsed.shape.form == Form::grid || parsed.has_decided_cells());
  if (has_marks || std::ranges::any_of(board.clues, is_unwritable)) {
    throw CannotHold(fmt::format(
        "classic has no black or white cell, no ? and no clue of {}. Use blocks or lines.",
        codec.classic_blank));
  }
  out.append(fmt::format_int(board.size.rows).c_str()).append(" ");
  if (codec.colours.starts_with("01") && codec.classic_blank == "-1") {
    write_colours(board, out);
  } else {
    for_each_cell(board, [&](Cell, CellValue cell) {
      cell.symbol == Symbol::blank ? out += codec.classic_blank : out += codec.text_of(cell);
      out += ' ';
    });
  }
  out.back() = '\n';
}

}  // namespace

const Format classic_format{.name = "classic",
                            .can_spell = has_classic_blank,
                            .is_advised = true,
                            .starts_at = starts_classic,
                            .open = open_plain<ClassicReader>,
                            .write = write_classic};

}  // namespace gridsieve
