// The format `csv`: a header row names the columns, and each row below is a record.
#include <fmt/format.h>

#include "read/formats/format.hpp"
#include "read/formats/table/csv_header.hpp"
#include "read/formats/table/csv_outline.hpp"
#include "read/formats/table/csv_row.hpp"
#include "read/formats/table/fields.hpp"
#include "read/spelling/spell.hpp"
#include "read/spelling/spellings.hpp"
#include "read/spelling/stray_grids.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {
namespace {

class CsvParser : public Parser, FieldParser {
 public:
  CsvParser(const Reader& reader, const CsvHeader& header)
      : FieldParser(reader.options), header_(header) {}

  void parse(const Borders& /*borders*/, Records& records) override {
    for (std::string_view text = records.text(); !text.empty();) {
      text.remove_prefix(fast_.take(text, records));
      if (text.empty()) break;
      const std::string_view row = text.substr(0, after_csv_row(text, 0, header_.delimiter));
      const bool split = row_.split(content(row), header_.delimiter);
      if (is_skipped(content(row))) {
        pass_over(content(row), records.line_count, options_, records.sightings);
      } else {
        const bool readable = read(row, split, records);
        teach(readable, row, records);
        add_with_replies(readable, location_of(row, records), records);
      }
      records.line_count += count_newlines(row);
      text.remove_prefix(row.size());
    }
  }

 private:
  // "#7,0101..." is a record whose first field starts with a hash.
  [[nodiscard]] bool is_skipped(std::string_view row) const {
    const auto is_filler = [](char c) { return is_separator(c) || c == '"'; };
    if (std::ranges::all_of(row, is_filler)) return true;
    if (!is_comment(row, options_) || contains(row, '\n')) return false;
    const bool fits_header =
        row_.fields().size() > 1 && row_.fields().size() == header_.names.size();
    return looks_like_title(row, options_) ? !fits_header || row.starts_with("# ")
                                           : row_.fields().size() == 1;
  }

  bool read(std::string_view row, bool split, Records& records) {
    if (!split)
      return builder_.fail(
          "a quoted field is not closed, or text follows its closing quote. Double any quote "
          "inside a field.");
    std::span<const std::string_view> cells = row_.fields();
    while (cells.size() > header_.names.size() && cells.back().empty())
      cells = cells.first(cells.size() - 1);
    if (cells.size() != header_.names.size()) {
      return builder_.fail(fmt::format(
          "the row has {} fields, but the header has {}. {}", cells.size(), header_.names.size(),
          contains(content(row), '\r') ? "Does a lone carriage return end a line?"
                                       : "Is it cut off, or a field not quoted?"));
    }
    values_.next_record();
    fields_.clear();
    for (std::size_t i = 0; i < cells.size(); ++i)
      fields_.emplace_back(header_.names[i], without_guard(cells[i]));
    if (!read_fields(fields_, records)) return false;
    return cells.size() == row_.fields().size() || !is_two_rows() ||
           builder_.fail(fmt::format("the row has {} fields, but the header has {}, and the last "
                                     "of those holds a grid. Is a line end missing?",
                                     row_.fields().size(), cells.size()));
  }

  // A spreadsheet may pad rows with empty fields. But they may also be the end of a second row,
  // whose puzzle has run into the last field of this one.
  [[nodiscard]] bool is_two_rows() const {
    const Field& last = fields_.back();
    if (is_puzzle_or_solution(last)) return false;
    return holds_a_record(last.value.text, parsed_.shape.size, options_,
                          looks_like_task(fields_[0].value.text, options_));
  }

  void teach(bool readable, std::string_view row, const Records& records) {
    const std::optional<FieldRoles> roles = roles_to_teach(readable, row, records);
    if (!roles || row_.fields().size() != fields_.size()) return;
    if (const auto outline = outline_of_csv(row, row_.texts(), header_, *roles))
      FieldParser::teach(*outline, *roles);
  }

  const CsvHeader& header_;
  CsvRow row_;
  std::vector<Field> fields_;
};

class CsvReader : public Reader {
 public:
  using Reader::Reader;

  std::size_t cut(std::string_view text, bool last, Borders& /*borders*/) override {
    return last ? text.size() : after_last_csv_row(text, header.delimiter);
  }

  [[nodiscard]] std::unique_ptr<Parser> make_parser() const override {
    return std::make_unique<CsvParser>(*this, header);
  }

  CsvHeader header;
};

bool starts_csv(Sample& sample, std::size_t index) {
  return csv_header_for(sample, index).has_value();
}

std::unique_ptr<Reader> open_csv(Lookahead& stream, const ReadOptions& options, bool /*detected*/) {
  auto reader = std::make_unique<CsvReader>(options);
  Sample sample(stream, reader->options);
  const std::optional<CsvHeader> header = find_csv_header(sample);
  if (!header) return reader;
  reader->header = *header;
  // pandas gives the column of its index no name.
  if (header->names[0].empty() && options.id_field == pandas_index &&
      std::ranges::count(header->names, pandas_index) == 0)
    reader->header.names[0] = pandas_index;
  reader->columns = header->names;
  reader->delimiter = header->delimiter;
  reader->pass_over_preamble(sample, header->line);
  reader->preamble_lines = header->line + 1;
  reader->envelope.layout = "a table with the header " +
                            in_quotes(sample.line(header->line).value_or(""), Lookahead::limit);
  const std::string_view head = sample.text(header->line, header->line + 1);
  reader->envelope.head.append(head).append(reader->ending_of(head));
  stream.skip(sample.text(0, header->line + 1).size());
  return reader;
}

// Always with slashes: a spreadsheet would round a long row of digits as a number.
void write_grid(const Board& board, Kind kind, std::string& out) {
  const std::size_t begin = out.size();
  spell_line_grid(board, kind, out, true);
  // Only numbers have commas.
  if (!has_long_clue(board, kind->codec) && board.parts.empty() &&
      !reads_as_formula({&out[begin], 1}))
    return;
  const std::string text = out.substr(begin);
  out.resize(begin);
  append_csv_field(out, text);
}

void write_csv(const ParsedRecord& parsed, const WriteOptions& /*options*/, std::string& out) {
  require_line_spelling(parsed);
  write_grid(parsed.grid, parsed.shape.kind, out);
  out += ',';
  if (parsed.shape.has_solution()) {
    write_grid(parsed.solution, parsed.shape.kind, out);
  } else if (parsed.shape.form == Form::pair) {
    append_csv_field(out, faulty_solution_text(parsed));
  }
  out += ',';
  if (!parsed.id.text.empty()) append_csv_field(out, parsed.id.text);
  out += '\n';
}

}  // namespace

const Format csv_format{
    .name = "csv",
    .holds_parts = true,
    .holds_solutions = true,
    .holds_labels = true,
    .has_fields = true,
    .starts_at = starts_csv,
    .open = open_csv,
    .write = write_csv,
    .envelope = [](Size) { return Envelope{.format = "csv", .head = "puzzle,solution,id\n"}; }};

}  // namespace gridsieve
