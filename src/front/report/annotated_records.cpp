#include "front/report/annotated_records.hpp"

#include "read/formats/edit/literals.hpp"
#include "read/formats/table/csv_row.hpp"
#include "read/formats/table/jsonl.hpp"
#include "read/formats/values/loose_json.hpp"
#include "read/spelling/spell.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {
namespace {

constexpr std::string_view own_key = "gridsieve";
constexpr std::string_view own_column = "gridsieve_";

std::string_view line_end_of(std::string_view record) {
  return record.ends_with("\r\n") ? "\r\n" : "\n";
}

// The fields of a row, but for those that an earlier run added.
void append_own_fields(std::span<const std::string_view> fields, std::string_view row,
                       const Reader& reader, std::string& out) {
  const auto is_added = [](std::string_view name) {
    static const std::vector<std::string_view> facts =
        fact_names({.grades = true}, {true, true, true, true}, nullptr);
    return take_start(name, own_column) && std::ranges::count(facts, name) > 0;
  };
  const std::vector<std::string>& names = reader.columns;
  if (fields.size() == names.size() && std::ranges::none_of(names, is_added)) {
    out += row;
    return;
  }
  bool is_first = true;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (is_added(names[i]) && i > 0) continue;
    if (!std::exchange(is_first, false)) out += reader.delimiter;
    if (i < fields.size()) out += fields[i];
  }
}

// A row that does not fit the header goes whole into the first column.
void append_row(std::string_view bytes, const Reader& reader, CsvRow& row, std::string& out) {
  const std::string_view text = content(bytes);
  const bool is_split = row.split(text, reader.delimiter);
  std::span<const std::string_view> fields = row.texts();
  while (fields.size() > reader.columns.size() && row.fields()[fields.size() - 1].empty())
    fields = fields.first(fields.size() - 1);
  if (is_split && fields.size() <= reader.columns.size())
    return append_own_fields(fields,
                             fields.size() == row.texts().size()
                                 ? text
                                 : std::string_view(text.data(), fields.back().end()),
                             reader, out);
  std::string whole;
  append_csv_field(whole, text);
  const std::string_view only = whole;
  append_own_fields({&only, 1}, only, reader, out);
}

class JsonAnnotator {
 public:
  explicit JsonAnnotator(const Reader& reader) : format_(*reader.options.format) {}

  // Writes the record up to the value of its facts, and returns what follows that.
  std::string_view open(const Record& record, std::string& out) {
    const std::string_view text = trim(content(record.bytes()));
    const bool is_json =
        format_.has_fields &&
        (!record.malformed() || parse_json(parser_, text).error == simdjson::SUCCESS);
    if (is_json && text.starts_with('{')) return open_object(text, out);
    if (is_json) {
      out.append("{\"puzzle\":").append(text);
    } else if (record.malformed() || !append_cells(record, out)) {
      append_json_string(out += "{\"text\":", format_.is_text ? content(record.bytes()) : "");
    }
    out.append(",\"").append(own_key).append("\":");
    return "}";
  }

 private:
  // The facts of an earlier run are replaced.
  static std::string_view open_object(std::string_view text, std::string& out) {
    const std::vector<LiteralItem> members =
        contains(text, own_key) ? items_of_literal(text) : std::vector<LiteralItem>();
    const auto old = std::find_if(members.rbegin(), members.rend(), [](const LiteralItem& member) {
      return unquote(member.key) == own_key;
    });
    const auto is_verdict = [](const LiteralItem& member) {
      return unquote(member.key) == "verdict";
    };
    if (old != members.rend() && std::ranges::any_of(items_of_literal(old->value), is_verdict)) {
      out.append(text.begin(), old->value.begin());
      return {old->value.end(), text.end()};
    }
    // Someone else's value under that key moves aside.
    if (old != members.rend()) {
      out.append(text.begin(), unquote(old->key).end()).append("_own");
      out.append(unquote(old->key).end(), old->value.end())
          .append(",\"")
          .append(own_key)
          .append("\":");
      return {old->value.end(), text.end()};
    }
    const std::string_view start = trim(text.substr(0, text.size() - 1));
    out.append(start).append(contains("{,", start.back()) ? "\"" : ",\"");
    out.append(own_key).append("\":");
    return text.substr(start.size());
  }

  bool append_cells(const Record& record, std::string& out) try {
    record.load(parsed_);
    write_json_record(parsed_, {}, out);
    out.pop_back();
    return true;
  } catch (const CannotHold&) {
    return false;
  }

  const Format& format_;
  simdjson::dom::parser parser_;
  ParsedRecord parsed_;
};

void render_records(const Chunk& chunk, const FactWriter& facts, std::string& out) {
  const Reader& reader = *chunk.input->reader;
  CsvRow row;
  JsonAnnotator annotator(reader);
  std::size_t place = 0;
  chunk.records.for_each([&](const Record& record) {
    if (reader.columns.empty()) {
      const std::string_view rest = annotator.open(record, out);
      facts.append_json(record, place++, out);
      out += rest;
    } else {
      append_row(record.bytes(), reader, row, out);
      facts.append_csv(record, place++, reader.delimiter, out);
    }
    out += reader.options.format->has_fields ? line_end_of(record.bytes()) : "\n";
  });
}

}  // namespace

Reporter annotated_records(const JudgeOptions& rules, WantedFacts wanted) {
  const auto envelope = [=](const Reader& reader) {
    if (reader.columns.empty()) return Envelope{.format = "jsonl"};
    Envelope table{.format = "csv", .layout = reader.envelope.layout};
    CsvRow row;
    append_row(reader.envelope.head, reader, row, table.head);
    for (const std::string_view name : fact_names(rules, wanted, reader.options.kind))
      (table.head += reader.delimiter).append(own_column).append(name);
    table.head += line_end_of(reader.envelope.head);
    return table;
  };
  const auto render = [=](const Chunk& chunk, Page& page) {
    if (chunk.input->reader) render_records(chunk, FactWriter(chunk, rules, wanted), page.text);
  };
  return {.envelope = envelope, .render = render};
}

}  // namespace gridsieve
