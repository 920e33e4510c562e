// The format `non`: lines of KEY VALUE, with a list of clues under `rows` and under `columns`.
#include <fmt/format.h>

#include <numeric>

#include "kinds/marking/genre.hpp"
#include "read/formats/block/multiline.hpp"
#include "read/formats/format.hpp"
#include "read/spelling/run_lists.hpp"
#include "read/spelling/spell.hpp"
#include "read/spelling/spellings.hpp"

namespace gridsieve {
namespace {

struct NonLine {
  // Each list is two places behind the key that gives its length.
  enum Is : std::uint8_t { height, width, rows, columns, goal, other_key, entry, comment, divider };
  static constexpr std::array<std::string_view, other_key> keys{"height", "width", "rows",
                                                                "columns", "goal"};

  explicit NonLine(std::string_view line) : value(trim(content(line))) {
    if (value.empty() || is_digit(value[0]) || value == "-") return;
    is = value[0] == '#' ? comment : value.starts_with("====") ? divider : other_key;
    const std::string_view key = take_word(value, [](char c) { return is_space(c) || c == ':'; });
    value = trim(value, [](char c) { return is_space(c) || c == ':'; });
    const auto is_named = [&](std::string_view known) { return equal_ignoring_case(key, known); };
    if (is == other_key && key.data() == trim(content(line)).data())
      is = static_cast<Is>(std::ranges::find_if(keys, is_named) - keys.begin());
  }

  [[nodiscard]] bool is_list() const { return is == rows || is == columns; }

  Is is = entry;  // of a list; it may be blank
  std::string_view value;
};

class NonParser : public MultilineParser {
 public:
  using MultilineParser::MultilineParser;

 private:
  struct Section {
    std::optional<std::string_view> value;
    std::vector<std::string_view> lines;
  };

  bool read(std::string_view& record) override {
    if (!split(record) || !trim_list(NonLine::rows) || !trim_list(NonLine::columns) ||
        !read_run_lists(builder_, sections_[NonLine::rows].lines, sections_[NonLine::columns].lines,
                        parsed_.grid) ||
        !accept_grid())
      return false;
    const auto total = [&](int part) {
      return std::reduce(parsed_.grid.parts[part].clues.begin(),
                         parsed_.grid.parts[part].clues.end(), 0);
    };
    const auto ends_blank = [&](NonLine::Is list) { return sections_[list].lines.back().empty(); };
    if ((ends_blank(NonLine::rows) || ends_blank(NonLine::columns)) && total(0) != total(1))
      return builder_.fail(
          "a list is a line short, and the totals do not show that the line is empty. If it is, "
          "write 0.");
    goal_ = sections_[NonLine::goal].value.value_or("");
    for (const std::string_view line : sections_[NonLine::goal].lines) goal_ += line;
    if (const std::string_view cells = unquote(goal_); !cells.empty())
      accept_solution(read_line_grid(solution_builder_, cells, parsed_.solution, parsed_.grid.size),
                      cells);
    return true;
  }

  bool split(std::string_view text) {
    for (Section& section : sections_) {
      section.value.reset();
      section.lines.clear();
    }
    for (Section* open = nullptr; !text.empty();) {
      const NonLine line(take_until(text, '\n'));
      builder_.passed_over_text |= line.is == NonLine::other_key || line.is == NonLine::comment;
      if (line.is < NonLine::other_key) sections_[line.is].value = line.value;
      if (line.is <= NonLine::other_key)
        open = line.is >= NonLine::rows && line.is <= NonLine::goal ? &sections_[line.is] : nullptr;
      if (line.is != NonLine::entry) continue;
      if (open == nullptr && !line.value.empty())
        return builder_.fail("these numbers are in no list. Put them right under rows or columns.",
                             line.value.data());
      if (open != nullptr) open->lines.push_back(line.value);
    }
    return true;
  }

  // Blank lines are clues only where the others are too few.
  bool trim_list(NonLine::Is list) {
    auto& [value, lines] = sections_[list];
    const std::string_view name = NonLine::keys[list];
    if (!value) return builder_.fail(fmt::format("the puzzle lacks its {}. Is it cut off?", name));
    const std::string_view stated = sections_[list - 2].value.value_or(*value);
    const std::optional<std::size_t> count = parse_number<std::size_t>(unquote(stated));
    if (!count || (!value->empty() && parse_number<std::size_t>(*value) != count)) {
      return builder_.fail(
          fmt::format("the {} must be given as one number.", NonLine::keys[list - 2]),
          stated.empty() ? nullptr : stated.data());
    }
    const auto is_blank = [](std::string_view line) { return line.empty(); };
    const std::size_t filled = lines.size() - std::ranges::count_if(lines, is_blank);
    if (filled >= *count) std::erase_if(lines, is_blank);
    while (lines.size() > *count && lines.back().empty()) lines.pop_back();
    return lines.size() == *count ||
           builder_.fail(fmt::format("the {} is {}, but {} lines are under {}. Is it cut off? "
                                     "Write 0 for a line without runs.",
                                     NonLine::keys[list - 2], *count, lines.size(), name));
  }

  std::array<Section, NonLine::other_key> sections_;
  std::string goal_;
};

class NonReader : public MultilineReader<NonParser> {
 public:
  using MultilineReader::MultilineReader;

  // A record ends with a divider, or where a key comes again. Then the other keys behind its last
  // clue, such as a title, are the next one's.
  std::size_t cut(std::string_view text, bool last, Borders& borders) override {
    std::size_t begin = 0;
    std::size_t own_end = 0;
    unsigned seen = 0;
    for (std::size_t at = 0; at < text.size();) {
      const std::string_view whole = line_at(text, at);
      if (!last && !whole.ends_with('\n')) break;
      const NonLine line(whole);
      const unsigned key = line.is < NonLine::other_key ? 1U << line.is : 0;
      const bool is_own =
          key != 0 || (line.is == NonLine::entry && (own_end == at || !line.value.empty()));
      at += whole.size();
      const bool is_divider = line.is == NonLine::divider && seen != 0;
      if (is_divider || (seen & key) != 0) {
        begin = borders.add(begin, (is_divider ? at : own_end) - begin).end();
        seen = 0;
      }
      // A list may give its own length.
      seen |= key | (line.is_list() && !line.value.empty() ? key >> 2 : 0);
      // A side that comes behind both lists, when the other came before them, is the next one's.
      constexpr unsigned sides = 1U << NonLine::height | 1U << NonLine::width;
      if (line.is_list() && (seen >> 2 & sides) == sides && (seen & sides) != 0) seen |= sides;
      if (is_own) own_end = at;
    }
    if (last && !trim(text.substr(begin)).empty()) borders.add(begin, text.size() - begin);
    return last ? text.size() : begin;
  }
};

// A title above a grid may look like a key, so it takes a list too.
bool starts_non(Sample& sample, std::size_t index) {
  const auto line_at = [&](std::size_t at) { return NonLine(sample.line(at).value_or("")); };
  if (line_at(index).is >= NonLine::other_key) return false;
  int sides = 0;
  int lists = 0;
  for (; sample.line(index) && (sides == 0 || lists == 0 || sides + lists < 3); ++index) {
    const NonLine line = line_at(index);
    if (line.is == NonLine::entry && lists == 0 && line.value.size() > 2 &&
        !Runs(line.value).is_clue)
      return false;
    sides += line.is < NonLine::goal && parse_number(unquote(line.value)) ? 1 : 0;
    if (line.is_list())
      lists += starts_with_a_run(sample.line(sample.next_filled(index + 1)).value_or("")) ? 1 : 0;
  }
  return sides > 0 && lists > 0 && sides + lists >= 3;
}

void write_non(const ParsedRecord& parsed, const WriteOptions& /*options*/, std::string& out) {
  const Board& puzzle = parsed.grid;
  const bool has_goal = marks_to_write(parsed, "non") != nullptr;
  out += fmt::format("width {}\nheight {}\n\nrows\n", puzzle.size.columns, puzzle.size.rows);
  spell_run_list(puzzle, 0, ',', out);
  spell_run_list(puzzle, 1, ',', out += "\ncolumns\n");
  if (has_goal) {
    spell_cells(parsed.solution, parsed.shape.kind, {.after_row = '\0'}, '\0', out += "\ngoal \"");
    out += "\"\n";
  }
  out += '\n';
}

}  // namespace

const Format non_format{.name = "non",
                        .only_kind = &marking::nonogram.traits,
                        .names_its_kind = true,
                        .holds_solutions = true,
                        .starts_at = starts_non,
                        .open = open_plain<NonReader>,
                        .write = write_non};

}  // namespace gridsieve
