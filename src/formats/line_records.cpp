#include "formats/line_records.hpp"

#include "formats/fast_parser.hpp"
#include "formats/record_parser.hpp"
#include "formats/spell.hpp"

namespace gridsieve {
namespace {

// Nurikabe's commas are inside its grids.
bool parts_fields(char c, Kind kind) {
  return kind == Kind::nurikabe ? c == ' ' || c == '\t' : is_separator(c);
}

class LineParser : public RecordParser {
 public:
  explicit LineParser(const LineReader& reader)
      : RecordParser(reader), read_grid_(reader.read_grid), fast_(options_) {}

  void parse(const Frames& /*frames*/, Records& records) override {
    for (std::string_view text = records.text(); !text.empty();) {
      if (const std::size_t taken = fast_.take(text, records); taken > 0) {
        text.remove_prefix(taken);
        continue;
      }
      const std::string_view line = line_at(text, 0);
      if (!holds_no_record(content(line), options_)) {
        const bool readable = read(line);
        if (readable && hides_a_record(entry_.id.text, entry_.grid.size, options_))
          records.suspect_this_line();
        add(readable, extent_of(line, records), records);
      }
      ++records.line_count;
      text.remove_prefix(line.size());
    }
  }

 private:
  bool read(std::string_view line) {
    std::string_view rest = trim(content(line));
    if (const std::size_t stray = rest.find('\r'); stray != npos) {
      return builder_.fail(
          "a lone carriage return is not a line end. Convert the file with tr '\\r' '\\n'.",
          &rest[stray]);
    }
    const std::string_view whole = rest;
    std::array<std::string_view, 2> grids{take_field(rest, options_.kind)};
    if (read_grid_ == read_line_grid && grids[0].size() <= 2 && !contains(grids[0], '/') &&
        !rest.empty()) {
      return read_spaced_grid(builder_, whole, entry_.grid, options_.size) && accept_grid();
    }
    const bool readable =
        read_grid_(builder_, grids[0], entry_.grid, options_.size) && accept_grid();

    std::string_view after_solution = rest;
    grids[1] = take_field(after_solution, options_.kind);
    const bool has_solution =
        looks_like_solution(grids[1], options_.alphabet) || is_short_solution(grids[1]);
    if (has_solution) rest = after_solution;
    entry_.id = {read_labels(rest, false, options_).value_or("")};
    if (!readable) return explain(grids[0]);
    if (read_grid_ == read_unruly) entry_.shape.allow_repeats |= unruly_allows_repeats(grids[0]);
    if (has_solution) {
      accept_solution(read_line_grid(builder_, grids[1], entry_.solution, entry_.grid.size),
                      grids[1]);
    }
    if (read_grid_ == read_line_grid && line.ends_with('\n')) {
      const std::size_t prefix = rest.data() - line.data() + 1;
      const bool labelled = !entry_.id.text.empty() && parts_fields(rest[0], options_.kind);
      if (labelled || trim(rest, is_separator).empty()) {
        fast_.learn({labelled ? line.substr(0, prefix) : line, labelled ? 0 : line.size(),
                     std::span(grids).first(has_solution ? 2 : 1), entry_.shape});
      }
    }
    return true;
  }

  // Under --pairs, a tiny grid's solution counts though it is too short to look like one.
  [[nodiscard]] bool is_short_solution(std::string_view field) const {
    return options_.pairs && options_.kind != Kind::binario && !field.empty();
  }

  // Adds the flag to the problem, where another reading would fit.
  bool explain(std::string_view grid) {
    if (read_grid_ != read_line_grid) return false;
    std::string& message = builder_.problem.message;
    if (looks_like_puzzlink(grid)) {
      builder_.problem = {"this is a Nurikabe URL. Pass --format puzzlink."};
    } else if (looks_like_unruly(grid)) {
      builder_.problem = {"this is an Unruly game ID. Pass --format unruly."};
    } else if (options_.kind == Kind::binario && looks_like_task(grid, options_)) {
      message += " If letters stand for runs of blanks, pass --format task.";
    } else if (contains(grid, '\0')) {
      message += " For binary rows, pass --format masks and --size.";
    } else if (builder_.problem.at == nullptr && grid.size() <= max_side && !contains(grid, '/')) {
      message += " If each line is a row, pass --format blocks.";
    }
    return false;
  }

  ReadGrid read_grid_;
  FastParser fast_;
};

}  // namespace

std::unique_ptr<Parser> LineReader::make_parser() const {
  return std::make_unique<LineParser>(*this);
}

std::string_view take_field(std::string_view& rest, Kind kind) {
  while (!rest.empty() && parts_fields(rest[0], kind)) rest.remove_prefix(1);
  // Fields are long, and a search for one byte is many times quicker than a loop.
  std::string_view field = rest;
  for (const char separator : {' ', '\t', ',', ';'}) {
    if (parts_fields(separator, kind)) field = field.substr(0, field.find(separator));
  }
  rest.remove_prefix(field.size());
  // Quotes may stand round each field, or round the whole line.
  return trim(field, [](char c) { return c == '"' || c == '\''; });
}

bool looks_like_solution(std::string_view field, const Alphabet& alphabet) {
  constexpr std::size_t fewest_without_slash = 8;
  if (field.size() < fewest_without_slash && !contains(field, '/')) return false;
  std::size_t cells = 0;
  std::size_t separators = 0;
  for (const char c : field) {
    cells += alphabet.is_cell(c) ? 1 : 0;
    separators += c == '/' || c == ',' ? 1 : 0;
  }
  // A narrow grid has as many separators as cells.
  return 2 * cells > field.size() || (cells > 0 && cells + separators == field.size());
}

std::optional<std::string_view> read_labels(std::string_view rest, bool may_be_solution,
                                            const ReadOptions& options) {
  rest = trim(rest, [&](char c) { return is_space(c) || parts_fields(c, options.kind); });
  if (contains(rest, '\r') ||
      (may_be_solution && looks_like_solution(first_field(rest, options.kind), options.alphabet))) {
    return std::nullopt;
  }
  return options.has_comments() && rest.starts_with("# ") ? std::string_view() : unquote(rest);
}

bool hides_a_record(std::string_view labels, Size size, const ReadOptions& options) {
  if (options.format == &puzzlink_format && looks_like_puzzlink(labels)) return true;
  for (std::string_view rest = labels; options.format == &unruly_format && !rest.empty();) {
    if (looks_like_unruly(take_field(rest, options.kind))) return true;
  }
  // Fewer cells in a row are as likely a number.
  const int wanted = std::clamp(size.cells(), 16, 36);
  if (std::ssize(labels) < wanted) return false;
  int cells = 0;
  return std::any_of(labels.begin(), labels.end(), [&](char c) {
    if (c != '/' && c != ',') cells = options.alphabet.is_cell(c) ? cells + 1 : 0;
    return cells == wanted;
  });
}

void write_solution_field(const Entry& entry, std::string& out) {
  if (entry.shape.form != Form::pair) return;
  out += ' ';
  if (entry.shape.has_solution()) return spell_line_grid(entry.solution, entry.shape.kind, out);
  const std::string_view text = entry.faulty_solution;
  if (text != first_field(text, entry.shape.kind) ||
      std::any_of(text.begin(), text.end(), is_space) ||
      !looks_like_solution(text, Alphabet(entry.shape.kind))) {
    throw CannotHold(
        "its unreadable solution would be read back as a label. Use jsonl or csv, or pass --only "
        "puzzle.");
  }
  out += text;
}

}  // namespace gridsieve
