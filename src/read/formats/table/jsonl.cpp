// The format `jsonl`: a line is an object with fields, or just a grid.
#include "read/formats/table/jsonl.hpp"

#include "read/formats/table/data_frame.hpp"
#include "read/formats/table/json_arrays.hpp"
#include "read/formats/table/json_outline.hpp"
#include "read/formats/values/loose_json.hpp"
#include "read/spelling/spell.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {
namespace {

static_assert(read_slack >= simdjson::SIMDJSON_PADDING);

const char* advice_on(std::string_view line) {
  if (contains(line, '\r'))
    return " Lines end in a lone carriage return; convert them with tr '\\r' '\\n'.";
  return "";
}

class JsonlParser : public Parser, FieldParser {
 public:
  using FieldParser::FieldParser;

  void parse(const Borders& /*borders*/, Records& records) override {
    std::string_view text = records.text();

    for (; !text.empty(); ++records.line_count) {
      text.remove_prefix(fast_.take(text, records));
      if (text.empty()) break;
      const std::string_view line = line_at(text, 0);
      if (line[0] == '{' || line[0] == '"' || !holds_no_record(content(line), options_)) {
        const bool readable = read(content(line), records);
        teach(readable, line, records);
        add_with_replies(readable, location_of(line, records), records);
      } else {
        pass_over(content(line), records.line_count, options_, records.sightings);
        if (contains(line, '#') && line.find("\":") != npos && contains(line, '{'))
          records.sight(Sight::record_in_comment);
      }
      text.remove_prefix(line.size());
    }
  }

 private:
  bool read(std::string_view line, Records& records) {
    const auto [record, error, was_loose] = parse_json(parser_, line, true);
    was_loose_ = was_loose;
    if (error != simdjson::SUCCESS)
      return builder_.fail("the line is not one JSON value: " + describe(error) + advice_on(line));
    return read(record, records);
  }

  bool read(Json record, Records& records) {
    values_.next_record();
    fields_.clear();
    simdjson::dom::object object;
    if (record.get(object) != simdjson::SUCCESS) return read_bare_value(Value(record), records);
    for (const auto member : object) fields_.emplace_back(member.key, member.value);
    return read_fields(fields_, records);
  }

  void teach(bool readable, std::string_view line, const Records& records) {
    if (readable && fields_.empty()) {
      // A line that is just a grid.
      if (!options_.conditions.empty() || options_.has_replies ||
          !fast_.wants_outline(parsed_, line, bytes_after(line, records)) ||
          (was_loose_ && !holes_.can_scan(line)))
        return;
      Outline outline{.text = line, .has_fields = true};
      outline.add(trim(content(line)), {Hole::puzzle});
      return fast_.learn(outline, parsed_);
    }
    const std::optional<FieldRoles> roles = roles_to_teach(readable, line, records);
    // Most of what Python prints is no JSON to the fast path.
    if (!roles || (was_loose_ && !holes_.can_scan(line))) return;
    if (const auto outline = outline_of_json(line, *roles)) FieldParser::teach(*outline, *roles);
  }

  simdjson::dom::parser parser_;
  std::vector<Field> fields_;
  bool was_loose_ = false;  // the last line was not strict JSON
};

class JsonlReader : public Reader {
 public:
  using Reader::Reader;
  [[nodiscard]] std::unique_ptr<Parser> make_parser() const override {
    return std::make_unique<JsonlParser>(options);
  }
};

bool starts_jsonl(Sample& sample, std::size_t index) {
  const std::string_view line = trim(sample.line(index).value_or(""));
  if (sample.is_cut_short(index) && starts_like_data_frame(line)) return false;
  if (sample.is_cut_short(index) || sample.lenient) return line.starts_with("{\"");
  return is_jsonl_record(line, sample.options);
}

std::unique_ptr<Reader> open_jsonl(Lookahead& stream, const ReadOptions& options, bool detected) {
  auto reader = std::make_unique<JsonlReader>(options);
  reader->envelope.format = "jsonl";
  if (detected && stream.starts_with("[")) reader->other_reading = reading_as_record_list(options);
  return reader;
}

void write_jsonl(const ParsedRecord& parsed, const WriteOptions& options, std::string& out) {
  write_json_record(parsed, options, out);
  out += '\n';
}

}  // namespace

bool is_jsonl_record(std::string_view line, const ReadOptions& options) {
  // A quoted line without escapes is read as well by the plain formats.
  if (!line.starts_with('{') && !line.starts_with('[') &&
      !(line.starts_with('"') && contains(line, '\\')))
    return false;
  simdjson::dom::parser parser;
  const ParsedJson parsed = parse_json(parser, line);
  return parsed.error == simdjson::SUCCESS && !is_record_list(parsed.value, options) &&
         !rows_of_data_frame(parsed.value, options);
}

std::optional<OtherReading> reading_as_record_list(const ReadOptions& options) {
  if (options.size || !options.records_path.empty()) return std::nullopt;
  return OtherReading{{Setting::records, "."},
                      "the array was read as the rows of one grid. If each item is a grid"};
}

std::string describe(simdjson::error_code error) {
  switch (error) {
    case simdjson::DEPTH_ERROR: return "it is nested more than 1,024 levels deep.";
    case simdjson::NUMBER_ERROR: return "a number is damaged.";
    case simdjson::UTF8_ERROR: return "it is not UTF-8.";
    case simdjson::MEMALLOC: throw std::bad_alloc();
    case simdjson::UNCLOSED_STRING: return "a string is not closed.";
    case simdjson::STRING_ERROR:
    case simdjson::UNESCAPED_CHARS: return "a string has a bad escape or a raw control character.";
    default: return "a bracket, comma or word is missing or out of place.";
  }
}

void write_json_record(const ParsedRecord& parsed, const WriteOptions& options, std::string& out) {
  const Kind kind = parsed.shape.kind;
  if (options.as_arrays) {
    append_puzzle_as_arrays(parsed, out += '{');
  } else {
    require_line_spelling(parsed);
    spell_line_grid(parsed.grid, kind, out += "{\"puzzle\":\"");
    out += '"';
  }
  // In numbers, the marks of a solution could not be told from clues that it has changed.
  if (parsed.shape.has_solution() && options.as_arrays &&
      (parsed.solution.clues.empty() || kind->finished != Finished::never)) {
    append_grid_as_arrays(parsed.solution, kind, out += ",\"solution\":");
  } else if (parsed.shape.has_solution()) {
    out += ",\"solution\":\"";
    spell_line_grid(parsed.solution, parsed.shape.kind, out);
    out += '"';
  } else if (parsed.shape.form == Form::pair) {
    out += ",\"solution\":";
    append_json_string(out, faulty_solution_text(parsed));
  }
  if (!parsed.id.text.empty()) {
    out += ",\"id\":";
    append_json_id(out, parsed.id);
  }
  out += '}';
}

const Format jsonl_format{.name = "jsonl",
                          .holds_parts = true,
                          .holds_solutions = true,
                          .holds_labels = true,
                          .has_fields = true,
                          .starts_at = starts_jsonl,
                          .open = open_jsonl,
                          .write = write_jsonl,
                          .has_arrays = true};

}  // namespace gridsieve
