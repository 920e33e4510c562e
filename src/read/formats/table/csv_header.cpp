#include "read/formats/table/csv_header.hpp"

#include "read/formats/table/csv_row.hpp"
#include "read/formats/table/fields.hpp"
#include "read/spelling/spellings.hpp"
#include "system/io/failure.hpp"

namespace gridsieve {
namespace {

constexpr std::string_view delimiters = ",;\t";
// How far above a row its header is looked for, which keeps detection linear.
constexpr std::size_t most_lines_above = 64;

bool is_wanted(std::string_view name, const ReadOptions& options) {
  const auto leads_to = [&](std::string_view path) {
    const bool is_start = path.starts_with(name) && (path == name || path[name.size()] == '.');
    return !is_name(name, "") && (is_start || is_name(name, path.substr(0, path.find('.'))));
  };
  const auto names_part = [&](const Part& part) {
    return options.kind->cells == CellsAre::none &&
           (is_any_name(name, part.fields) || leads_to(options.path_of(part.fields[0])));
  };
  return is_any_name(name, options.kind->fields) ||
         std::ranges::any_of(options.kind->parts, names_part) ||
         is_any_name(name, solution_names) || leads_to(options.puzzle_field) ||
         leads_to(options.solution_field) || leads_to(options.path_of("grid"));
}

bool names_wanted_column(const CsvHeader& header, const ReadOptions& options) {
  return std::ranges::any_of(header.names,
                             [&](const std::string& name) { return is_wanted(name, options); });
}

std::optional<CsvHeader> as_header(Sample& sample, std::size_t line, char delimiter) {
  const std::string_view text = sample.line(line).value_or("");
  CsvRow row;
  if (!row.split(text, delimiter)) return std::nullopt;
  CsvHeader header{line, delimiter, {row.fields().begin(), row.fields().end()}};
  // "#,puzzle" is a header, but "# id, puzzle" a comment.
  if (text.starts_with('#') && header.names[0] != "#") return std::nullopt;
  return header;
}

// Such as "row_10000,puzzle", which has too long a stretch of cells for a title.
bool has_only_names(std::string_view line, const ReadOptions& options) {
  bool has_wanted = false;
  while (!line.empty()) {
    const std::string_view name = unquote(take_word(line, is_separator));
    if (!name.empty() &&
        (!is_letter(name[0]) ||
         (options.alphabet.are_cells(name) && !options.alphabet.has_all_letters()) ||
         contains(name, '/')))
      return false;
    has_wanted = has_wanted || is_wanted(name, options);
  }
  return has_wanted;
}

// The way of splitting a line that gives the most columns, best with a wanted one.
std::optional<CsvHeader> best_split(Sample& sample, std::size_t line) {
  std::optional<CsvHeader> best;
  const std::string_view text = sample.line(line).value_or("");
  if (!looks_like_title(text, sample.options) && !has_only_names(text, sample.options)) return best;
  const auto merit = [&](const CsvHeader& header) {
    return std::pair(names_wanted_column(header, sample.options), header.names.size());
  };
  for (const char delimiter : delimiters) {
    auto header = as_header(sample, line, delimiter);
    if (header && (!best || merit(*header) > merit(*best))) best = std::move(header);
  }
  return best;
}

bool split_row_at(Sample& sample, std::size_t line, char delimiter, CsvRow& row) {
  for (std::size_t end = line + 1; end < line + 4 * max_side && sample.line(end - 1); ++end) {
    const std::string_view text = sample.text(line, end);
    if (after_csv_row(text, 0, delimiter) != npos || !text.ends_with('\n'))
      return row.split(content(text), delimiter);
  }
  return false;
}

// Bit i is set where field i holds a grid, for the first 64.
std::uint64_t grid_fields(Sample& sample, const CsvRow& row) {
  ValueReader values(sample.builder);
  std::uint64_t found = 0;
  for (int i = 0; i < std::min<std::ptrdiff_t>(std::ssize(row.fields()), 64); ++i) {
    std::vector<std::string> paths;
    values.find_grids({}, Value(without_guard(row.fields()[i])), paths);
    if (!paths.empty()) found |= bit_at(i);
  }
  return found;
}

// A finished grid and then one that is not, which `lines` would take the wrong way round.
bool has_solution_first(Sample& sample, const CsvRow& row) {
  ValueReader values(sample.builder);
  const auto has_form = [&](std::size_t field, Form form) {
    return values.read_grid(Value(without_guard(row.fields()[field])), sample.board,
                            sample.options.size) &&
           form_of(sample.board, sample.options.kind) == form;
  };
  return has_form(0, Form::grid) && has_form(1, Form::puzzle);
}

bool agree(Sample& sample, const CsvHeader& header, std::size_t line) {
  const bool wanted = names_wanted_column(header, sample.options);
  const std::string_view start = sample.line(line).value_or("");
  // Most lines are ruled out without being split.
  const auto delimiters_in_line =
      static_cast<std::size_t>(std::ranges::count(start, header.delimiter));
  if (delimiters_in_line + 1 < header.names.size() && !contains(start, '"')) return false;
  CsvRow row;
  if ((!wanted && header.names.size() < 2) || !split_row_at(sample, line, header.delimiter, row) ||
      row.fields().size() < header.names.size())
    return false;
  // A link of any genre shows a table, since the wanted ones may be further down.
  if (std::string_view rest = start;
      wanted && header.names.size() > 1 &&
      (sample.options.kind->is_marking() || !take_genre_of_link(rest).empty()))
    return true;
  const std::uint64_t grids = grid_fields(sample, row);
  // Two rows that have lost the line end between them: a grid has run into the last of three or
  // more columns. Read as `lines`, they could pass for a pair.
  if (const std::size_t columns = header.names.size(); row.fields().size() > columns)
    return wanted && columns > 2 && columns < 64 && has_bit(grids, static_cast<int>(columns) - 1) &&
           row.fields().back().empty();
  // Under other names, a grid and perhaps its solution are just `lines` under a title.
  if (!wanted) return grids != 0 && grids != 1 && (grids != 3 || has_solution_first(sample, row));
  // Under the title "Puzzle", 16 cells are a row.
  const std::string_view first = without_guard(row.fields()[0]);
  const bool may_be_row =
      header.names.size() == 1 && first.find_first_of("/\n:[") == npos &&
      !is_whole_grid(split_row(first, sample.options).width(), sample.options) &&
      !looks_like_task(first, sample.options);
  return grids != 0 && !may_be_row;
}

// Where letters, digits or # are cells, a title can look like a row of a block. A table has none.
bool may_stand_above_header(Sample& sample, std::size_t line) {
  constexpr std::size_t longest_word = 15;
  std::string_view text = sample.line(line).value_or("");
  if (holds_no_record(text, sample.options) || sample.is_title(line)) return true;
  if (!sample.options.kind->is_marking() || contains(text, '/')) return false;
  bool has_word = false;
  while (!text.empty()) {
    const std::string_view word = take_word(text, is_separator);
    if (word.size() > longest_word) return false;
    has_word = has_word || std::ranges::count_if(word, is_lower) > 2;
  }
  return has_word;
}

// The lines that could be a header, as one.
struct TopLines {
  // Whether the line is among them. Only titles may stand above a header, and a damaged row is not
  // one.
  bool reach(Sample& sample, std::size_t line) {
    while (headers.size() <= line && !are_all) {
      const std::size_t next = headers.size();
      are_all = next > 0 && !may_stand_above_header(sample, next - 1);
      if (!are_all) headers.push_back(best_split(sample, next));
    }
    return line < headers.size();
  }

  std::vector<std::optional<CsvHeader>> headers;
  bool are_all = false;
};

}  // namespace

std::optional<CsvHeader> csv_header_for(Sample& sample, std::size_t line) {
  auto& top = sample.notes<TopLines>();
  if (sample.lenient) {
    if (line > most_lines_above || !top.reach(sample, line)) return std::nullopt;
    const std::optional<CsvHeader>& header = top.headers[line];
    const bool fits = header && names_wanted_column(*header, sample.options) &&
                      (header->names.size() > 1 || !sample.line(line + 1));
    return fits ? header : std::nullopt;
  }
  std::optional<CsvHeader> found;
  for (std::size_t above = 0; above < std::min(line, most_lines_above) && top.reach(sample, above);
       ++above) {
    const std::optional<CsvHeader>& header = top.headers[above];
    if (!header || !agree(sample, *header, line)) continue;
    if (names_wanted_column(*header, sample.options)) return header;
    if (!found) found = header;
  }
  return found;
}

std::optional<CsvHeader> find_csv_header(Sample& sample) {
  for (const bool lenient : {false, true}) {
    sample.lenient = lenient;
    for (std::size_t line = 0; sample.line(line); ++line) {
      if (auto header = csv_header_for(sample, line)) return header;
    }
  }
  const std::size_t first = sample.next_filled(0);
  if (!sample.line(first)) return std::nullopt;
  if (auto header = best_split(sample, first)) return header;
  throw Failure("a csv file starts with a row that names its columns. Add one.");
}

}  // namespace gridsieve
