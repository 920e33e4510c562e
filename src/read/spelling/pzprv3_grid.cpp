// The lines pzprv3, GENRE, ROWS and COLUMNS, then rows of tokens.
#include <fmt/format.h>

#include "core/board/renaming.hpp"
#include "kinds/marking/regions.hpp"
#include "kinds/nurikabe/kind.hpp"
#include "read/spelling/outer_clues.hpp"
#include "read/spelling/puzzlink_bodies.hpp"
#include "read/spelling/spell.hpp"
#include "read/spelling/spellings.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {
namespace {

using Notes = LinkedGenre::Notes;

std::string_view take_filled_line(std::string_view& text) {
  std::string_view line;
  while (line.empty() && !text.empty()) line = trim(take_until(text, '\n'));
  return line;
}

// The editor may add its undo history, trial moves, metadata or a link behind the rows.
bool is_trailer(std::string_view line) {
  return line.starts_with("history:") || line.starts_with("info:") ||
         line.starts_with("TrialData") || line.starts_with("http");
}

// Takes the lines up to any trailer.
std::string_view take_rows_of_tokens(std::string_view& text) {
  std::string_view rest = text;
  const char* end = text.data();
  for (auto line = take_filled_line(rest); !line.empty() && !is_trailer(line);
       line = take_filled_line(rest))
    end = line.end();
  const std::string_view rows(text.data(), end);
  text.remove_prefix(rows.size());
  return rows;
}

bool read_nurikabe_tokens(BoardBuilder& builder, std::string_view text, Size size, Board& board) {
  const auto add = [&](std::string_view token) {
    const CellValue cell = builder.options.kind->written.cell_in(token == "-" ? "?" : token);
    if (cell.symbol != Symbol::none && token != "?") return builder.add(cell);
    return builder.fail(in_quotes(token) +
                            " is not a cell. Cells are clues from 1 up, - for ?, # for black, and "
                            "+ or . for white.",
                        token.data());
  };
  builder.start(board);
  while (!text.empty()) {
    if (!RowText{take_filled_line(text), ' '}.all_fields(add) || !builder.end_row()) return false;
  }
  return board.size == size ||
         builder.fail(fmt::format("the header says {}, but the rows make {}. Is it cut off?",
                                  to_string(size), to_string(board.size)));
}

bool has_regions(Kind kind) { return kind == &marking::star_battle.traits; }

int count_of_edges(Size size) { return 2 * size.cells() - size.rows - size.columns; }

// A marking kind has one grid, within its margin. Where every cell has a number, the answer is a
// second grid.
class TokenReader {
 public:
  TokenReader(BoardBuilder& builder, const LinkedGenre& genre, std::string_view text, Size size)
      : builder_(builder), genre_(genre), text_(text), size_(size), outer_(genre.kind, size) {}

  bool read(Board& board) {
    const bool has_stars = has_regions(genre_.kind);
    const std::string_view stars = has_stars ? take_filled_line(text_) : "";
    if (has_stars) take_filled_line(text_);  // how many there are
    builder_.start(board, size_);
    if (!read_grid(outer_.margin(), &TokenReader::add_token) ||
        (genre_.kind->has_names() && !read_grid({}, &TokenReader::add_answer)) || !pass_notes() ||
        !outer_.add_to(builder_) || (has_stars && !builder_.add_part(stars)))
      return false;
    if (has_stars && marking::has_region_in_pieces(board))
      return builder_.fail("a region is in pieces, which the editor would take for several.");
    const bool is_answered = count_cells(marks_, size_.rows) > 0 || (has_no_mark_ && !has_open_);
    if (builder_.is_for_solution) board.set_finished(size_, marks_);
    if (!builder_.is_for_solution && is_answered) builder_.set_answer(marks_);
    return true;
  }

 private:
  bool read_grid(Size margin, bool (TokenReader::*add)(Cell, std::string_view)) {
    for (int row = -margin.rows; row < size_.rows; ++row) {
      std::string_view line = take_filled_line(text_);
      if (const int width = RowText{line, ' '}.width(); width != margin.columns + size_.columns) {
        return builder_.fail(
            fmt::format(
                "the header says {}, so a row has {} tokens, but here are {}. Is it cut off?",
                to_string(size_), margin.columns + size_.columns, width),
            width > 0 ? line.data() : nullptr);
      }
      for (int column = -margin.columns; column < size_.columns; ++column) {
        if (const std::string_view token = take_word(line); !(this->*add)({row, column}, token))
          return builder_.fail(
              fmt::format("a file of {} cannot have {} there.", genre_.name, in_quotes(token)),
              token.data());
      }
    }
    return true;
  }

  bool add_token(Cell cell, std::string_view token) {
    const Kind kind = genre_.kind;
    // A player may have ticked a clue off.
    if (cell.row < 0 || cell.column < 0) take_start(token, "c");
    const int number = parse_number<std::uint16_t>(token).value_or(first_name);
    if (cell.row < 0 || cell.column < 0) {
      if (token == ".") return true;
      if (number >= first_name || std::max(cell.row, cell.column) < 0) return false;
      outer_[cell] = number;
      return true;
    }
    const bool is_solid = token.size() == 1 && token[0] == genre_.tokens.solid;
    if (is_solid && !kind->has_names()) return builder_.add(Symbol::clue, solid);
    if (number < first_name && number <= kind->codec.largest_clue)
      return builder_.add(Symbol::clue, number);
    return (kind->has_names() ? !has_regions(kind) && (is_solid || token == ".")
                              : add_answer(cell, token)) &&
           builder_.add(Symbol::blank);
  }

  bool add_answer(Cell cell, std::string_view token) {
    const char c = token.size() == 1 ? token[0] : '\0';
    marks_[cell.row] |= c == genre_.tokens.mark ? bit_at(cell.column) : 0;
    has_no_mark_ |= c == genre_.tokens.no_mark;
    has_open_ |= c == '.';
    return c == genre_.tokens.mark || c == genre_.tokens.no_mark || c == '.';
  }

  bool pass_notes() {
    const std::string_view notes = trim(text_);
    const bool are_on_cells = genre_.notes == Notes::on_cells;
    builder_.passed_over_text |= !notes.empty() || has_no_mark_;
    return notes.empty() ||
           (genre_.notes != Notes::none &&
            has_only(notes, are_on_cells ? ".- \t\r\n" : "-012 \t\r\n") &&
            RowText{notes, ' '}.width() ==
                (are_on_cells ? size_.cells() : count_of_edges(size_))) ||
           builder_.fail("the header says " + to_string(size_) + ", but more rows follow.",
                         notes.data());
  }

  BoardBuilder& builder_;
  const LinkedGenre& genre_;
  std::string_view text_;
  Size size_;
  OuterClues outer_;
  Lines marks_{};
  bool has_no_mark_ = false;  // a cell is known to have none
  bool has_open_ = false;
};

template <class TokenOf>
void spell_tokens(Size size, Size margin, TokenOf token_of, std::string& out) {
  for (int row = -margin.rows; row < size.rows; ++row, out += '\n') {
    for (int column = -margin.columns; column < size.columns; ++column)
      out.append(token_of(Cell{row, column})) += ' ';
  }
}

void spell_marking_file(const LinkedGenre& genre, Board puzzle, const Lines* marks,
                        std::string& out) {
  const Kind kind = genre.kind;
  const Size size = puzzle.size;
  if (has_regions(kind)) {
    require_plain_regions(puzzle);
    out += fmt::format("{}\n{}\n", puzzle.parts[0].clues[0], rename_in_order(puzzle.clues));
    for (std::uint16_t& region : puzzle.clues) --region;
  }
  const auto is_marked = [&](Cell cell) {
    return marks != nullptr && has_bit((*marks)[cell.row], cell.column);
  };
  // An answer without a mark must differ from none.
  const char unmarked =
      marks != nullptr && count_cells(*marks, size.rows) == 0 ? genre.tokens.no_mark : '.';
  const auto answer_of = [&](Cell cell) {
    return std::string(1, is_marked(cell) ? genre.tokens.mark : unmarked);
  };
  if (kind == &marking::kakurasu.traits) require_every_clue(puzzle, "puzz.link");
  OuterClues outer(kind, puzzle);
  auto clue = puzzle.clues.begin();
  const auto token_of = [&](Cell cell) -> std::string {
    if (cell.row < 0 && cell.column < 0) return ".";
    if (cell.row < 0 || cell.column < 0)
      return outer[cell] != OuterClues::empty ? std::to_string(outer[cell]) : ".";
    if (!has_bit(puzzle.clue_cells[cell.row], cell.column))
      return kind->has_names() ? "." : answer_of(cell);
    if (is_marked(cell) && !kind->has_names())
      throw CannotHold("pzprv3 cannot hold a mark on a wall or a tree. Use lines.");
    const int number = *clue++;
    return number == solid ? std::string(1, genre.tokens.solid) : std::to_string(number);
  };
  spell_tokens(size, outer.margin(), token_of, out);
  if (kind->has_names()) spell_tokens(size, {}, answer_of, out);
}

}  // namespace

bool is_pzprv3_line(std::string_view line) {
  line = trim(content(line));
  return line == "pzprv3" || line == "pzprv3.1";
}

bool read_pzprv3(BoardBuilder& builder, std::string_view text, Board& board) {
  if (!is_pzprv3_line(take_filled_line(text)))
    return builder.fail("a record starts with the line pzprv3.");
  const std::string_view name = take_filled_line(text);
  const LinkedGenre* genre = genre_named(name);
  if (genre == nullptr || genre->kind != builder.options.kind)
    return builder.fail("the second line is " + words_on_other_genre(name, builder.options.kind));
  const std::optional<int> rows = parse_number(take_filled_line(text));
  const std::optional<int> columns = parse_number(take_filled_line(text));
  if (!rows || !columns)
    return builder.fail("the third and fourth lines must be the numbers of rows and columns.");
  const Size size{*rows, *columns};
  if (!has_size(genre->kind, size, {})) return builder.refuse_size(size);
  const std::string_view tokens = take_rows_of_tokens(text);
  builder.passed_over_text |= !trim(text).empty();
  if (contains(text, "pzprv3"))
    return builder.fail(
        "another record starts within the lines behind the rows. Is a line end missing?");
  return genre->kind == nurikabe::kind ? read_nurikabe_tokens(builder, tokens, size, board)
                                       : TokenReader(builder, *genre, tokens, size).read(board);
}

void spell_pzprv3(const Board& board, Kind kind, const Lines* marks, std::string& out) {
  const LinkedGenre& genre = *linked_genre_of(kind);
  out.append("pzprv3\n").append(genre.name_in_files) += '\n';
  for (const int side : {board.size.rows, board.size.columns})
    out.append(fmt::format_int(side).c_str()) += '\n';
  if (kind != nurikabe::kind) return spell_marking_file(genre, board, marks, out);
  const auto begin = std::ssize(out);
  spell_rows(board, kind->codec, {.between_cells = ' '}, out);
  std::replace(out.begin() + begin, out.end(), '?', '-');
}

}  // namespace gridsieve
