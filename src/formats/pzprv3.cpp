// The format `pzprv3`: the lines pzprv3, nurikabe, ROWS and COLUMNS, then rows of tokens.
#include <fmt/format.h>

#include "formats/format.hpp"
#include "formats/framed.hpp"
#include "formats/spell.hpp"
#include "formats/spellings.hpp"
#include "io/escape.hpp"

namespace gridsieve {
namespace {

bool is_magic(std::string_view line) {
  line = trim(content(line));
  return line == "pzprv3" || line == "pzprv3.1";
}

std::string_view take_filled_line(std::string_view& text) {
  std::string_view line;
  while (line.empty() && !text.empty()) line = trim(take_until(text, '\n'));
  return line;
}

bool add_token(BoardBuilder& builder, std::string_view token) {
  if (token == "-") return builder.add(Symbol::clue, 0);
  if (token == "#") return builder.add(Symbol::one);
  if (token == "." || token == "+") return builder.add(Symbol::blank);
  const std::uint16_t clue = parse_number<std::uint16_t>(token).value_or(0);
  if (clue > 0) return builder.add(Symbol::clue, clue);
  return builder.fail(
      in_quotes(token) +
          " is not a cell. Cells are clues from 1 up, - for ?, # for black, and + or . for white.",
      token.data());
}

// The editor may add its undo history, or metadata, behind the rows.
bool is_trailer(std::string_view line) {
  return line.starts_with("history:") || line.starts_with("info:");
}

class Pzprv3Parser : public FramedParser {
 public:
  using FramedParser::FramedParser;

 private:
  bool read(std::string_view& record) override {
    return read_pzprv3(builder_, record, entry_.grid);
  }
};

class Pzprv3Reader : public Reader {
 public:
  using Reader::Reader;

  [[nodiscard]] std::unique_ptr<Parser> make_parser() const override {
    return std::make_unique<Pzprv3Parser>(*this);
  }

  // A record runs from one magic line to the next.
  std::size_t cut(std::string_view text, bool last, Frames& frames) override {
    std::size_t begin = 0;
    const auto frame_up_to = [&](std::size_t end) {
      while (begin < end && trim(line_at(text, begin)).empty())
        begin += line_at(text, begin).size();
      if (begin < end) begin = add_frame(frames, begin, end - begin);
    };
    for (std::size_t at = text.find("pzprv3"); at != npos; at = text.find("pzprv3", at + 1)) {
      const std::size_t start = text.rfind('\n', at) + 1;
      const std::string_view line = line_at(text, start);
      if ((last || line.ends_with('\n')) && is_magic(line)) frame_up_to(start);
      at = start + line.size() - 1;
    }
    if (last) frame_up_to(text.size());
    return begin;
  }
};

bool starts_at(Sample& sample, std::size_t index) {
  return is_magic(sample.line(index).value_or(""));
}

std::unique_ptr<Reader> open(Lookahead& /*stream*/, const ReadOptions& options, bool /*detected*/) {
  return std::make_unique<Pzprv3Reader>(options);
}

void write(const Entry& entry, const WriteOptions& /*options*/, std::string& out) {
  require_no_solution(entry, "pzprv3");
  out += fmt::format("pzprv3\nnurikabe\n{}\n{}\n", entry.grid.size.rows, entry.grid.size.columns);
  spell_rows(entry.grid, Kind::nurikabe, {.between_cells = ' ', .any_clue = "-"}, out);
}

}  // namespace

bool read_pzprv3(BoardBuilder& builder, std::string_view text, Board& board) {
  if (!is_magic(take_filled_line(text)))
    return builder.fail("a record starts with the line pzprv3.");
  if (const std::string_view genre = take_filled_line(text); genre != "nurikabe") {
    return builder.fail("the second line is " + in_quotes(genre) +
                        ", and only nurikabe can be read.");
  }
  const std::optional<int> rows = parse_number(take_filled_line(text));
  const std::optional<int> columns = parse_number(take_filled_line(text));
  if (!rows || !columns)
    return builder.fail("the third and fourth lines must be the numbers of rows and columns.");
  if (const std::string problem = size_problem({*rows, *columns}, Kind::nurikabe, {});
      !problem.empty())
    return builder.fail(problem);
  builder.start(board);
  for (auto line = take_filled_line(text); !line.empty() && !is_trailer(line);
       line = take_filled_line(text)) {
    const RowText row{line, ' '};
    // Only these mean here what they mean in other formats.
    const bool usual = std::all_of(line.begin(), line.end(), [](char c) {
      return (c >= '1' && c <= '9') + (c == '#') + (c == '.') + (c == ' ') > 0;
    });
    if (!(usual ? builder.add_cells(row) : row.all_fields([&](std::string_view token) {
          return add_token(builder, token);
        })) ||
        !builder.end_row())
      return false;
  }
  if (board.size != Size{*rows, *columns}) {
    return builder.fail(fmt::format("the header says {}x{}, but the rows make {}. Is it cut off?",
                                    *rows, *columns, to_string(board.size)));
  }
  return builder.finish();
}

const Format pzprv3_format{.name = "pzprv3",
                           .kinds = kinds({Kind::nurikabe}),
                           .starts_at = starts_at,
                           .open = open,
                           .write = write};

}  // namespace gridsieve
