// The format `json`: one document. Its records are put on a line each and then read as `jsonl`.
#include <fmt/format.h>

#include "formats/table/jsonl.hpp"
#include "io/escape.hpp"
#include "io/option_names.hpp"
#include "spelling/spellings.hpp"

namespace gridsieve {
namespace {

constexpr std::size_t max_document_bytes = std::size_t{1} << 30;
constexpr const char* too_large =
    "a json document may have up to 1 GiB. Write a record to a line, as jsonl.";

std::string read_document(ByteStream& stream) {
  constexpr std::size_t step = 1 << 20;
  std::string text;
  std::size_t size = 0;
  while (!stream.ended() && size <= max_document_bytes) {
    if (text.size() < size + step) text.resize(std::min(size + 2 * step, max_document_bytes + 1));
    size += stream.read(std::span(text).subspan(size), Wait::briefly);
  }
  if (size > max_document_bytes) throw Failure(too_large);
  text.resize(size);
  return text;
}

// What reading a document shows, besides its records.
struct DocumentFacts {
  bool has_other_text = false;  // keys, or values outside the list of records
  std::optional<OtherReading> other_reading;
};

// An array of 36 strings of 36 cells is 36 grids, or one.
std::optional<OtherReading> other_reading_of(Json root, ReadOptions options) {
  simdjson::dom::array items;
  if (options.size || root.get(items) != simdjson::SUCCESS || items.size() == 0)
    return std::nullopt;
  if (!is_record_list(root, options)) return reading_as_record_list(options);
  const Value first(*items.begin());
  simdjson::dom::array cells;
  const bool is_array = first.json && first.json->get(cells) == simdjson::SUCCESS;
  options.size = {static_cast<int>(items.size()), is_array
                                                      ? static_cast<int>(cells.size())
                                                      : split_row(first.text, options).width()};
  if (!size_problem(*options.size, options.kind, options.rules).empty()) return std::nullopt;
  return OtherReading{
      options,
      fmt::format(
          "each item of the array was read as a grid. If the items are rows, pass " OPTION_SET(
              size, "{}") ".",
          to_string(*options.size))};
}

std::string to_lines(const std::string& text, const ReadOptions& options, DocumentFacts& facts) {
  if (trim(text).empty()) return {};
  simdjson::dom::parser parser;
  Json root;
  if (const auto error = parser.parse(text).get(root)) {
    throw Failure(
        "this is not one JSON document: " + describe(error) +
        " Mend it, and remove any text around it; for a record to a line, pass " OPTION_SET(
            format, "jsonl") ".");
  }
  BoardBuilder builder(options);
  ValueReader values(builder);
  const bool at_path = !options.records_path.empty();
  const std::optional<Json> list =
      at_path ? values
                    .opened(values.descend(Value(root),
                                           options.records_path == "." ? "" : options.records_path))
                    .json
              : root;
  if (!list || (at_path && !list->is_array() && !list->is_object())) {
    throw Failure("there is no array or object at " OPTION(records) " " +
                  in_quotes(options.records_path) + ". Check the path.");
  }
  facts.has_other_text = at_path && (options.records_path != "." || list->is_object());
  if (!at_path && text.size() <= Lookahead::limit)
    facts.other_reading = other_reading_of(root, options);
  if (facts.other_reading) facts.other_reading->input = text;
  std::string lines;
  const auto add = [&](Json record) { lines.append(simdjson::minify(record)).append("\n"); };
  if (simdjson::dom::array array;
      list->get(array) == simdjson::SUCCESS && (at_path || is_record_list(*list, options))) {
    for (const Json record : array) add(record);
  } else if (simdjson::dom::object object; at_path && list->get(object) == simdjson::SUCCESS) {
    for (const auto member : object) add(member.value);
  } else {
    add(*list);
  }
  return lines;
}

class RecordLines : public ByteStream {
 public:
  RecordLines(const std::unique_ptr<ByteStream>& document, const ReadOptions& options,
              DocumentFacts& facts)
      : lines_(to_lines(read_document(*document), options, facts)) {}

  std::size_t read(std::span<char> into, Wait /*wait*/) override {
    const std::size_t count = lines_.copy(into.data(), into.size(), sent_);
    sent_ += count;
    ended_ = sent_ == lines_.size();
    return count;
  }

 private:
  std::string lines_;
  std::size_t sent_ = 0;
};

bool starts_at(Sample& sample, std::size_t index) {
  const std::string_view line = trim(sample.line(index).value_or(""));
  // Under a stray line it is still a document, whose error says more than any other format's.
  if (sample.lenient && (line == "[" || line == "{")) return true;
  if (index != sample.next_filled(0) || !(line.starts_with('{') || line.starts_with('[')))
    return false;
  // Not a title such as [March].
  const std::string_view inside = trim(line.substr(1));
  if (!inside.empty() && !contains("[]{\"", inside[0])) return false;
  if (inside.empty() || line.ends_with('[') || line.ends_with('{') || sample.is_cut_short(index))
    return true;
  // Nor a damaged first line of jsonl.
  const std::string_view next = sample.line(sample.next_filled(index + 1)).value_or("");
  return !(next.starts_with(line.substr(0, 2)) && is_jsonl_record(next, sample.options));
}

std::unique_ptr<Reader> open(Lookahead& stream, const ReadOptions& options, bool /*detected*/) {
  if (stream.remaining().value_or(0) > max_document_bytes) throw Failure(too_large);
  DocumentFacts facts;
  stream.adapt<RecordLines>(options, facts);
  auto reader = jsonl_format.open(stream, options, false);
  reader->preamble.text_between_records = facts.has_other_text;
  reader->other_reading = std::move(facts.other_reading);
  return reader;
}

void write(const ParsedRecord& parsed, const WriteOptions& /*options*/, std::string& out) {
  out += ",\n";
  write_json_record(parsed, out);
}

Envelope envelope(Size /*size*/) {
  return {.format = "json", .head = "[", .tail = "\n]\n", .first_separator = 1};
}

}  // namespace

bool is_record_list(Json value, const ReadOptions& options) {
  simdjson::dom::array array;
  if (value.get(array) != simdjson::SUCCESS) return false;
  for (const Json item : array) {
    if (item.is_object()) return true;
    if (std::string_view text; item.get(text) == simdjson::SUCCESS) {
      if (text.find_first_of("/\n:") != npos ||
          is_whole_grid(split_row(text, options).width(), options))
        return true;
    } else if (simdjson::dom::array inner;
               item.get(inner) == simdjson::SUCCESS && inner.size() > 0) {
      const Value first(*inner.begin());
      if ((first.json && first.json->is_array()) ||
          (first.text.size() > 2 && first.text != "null") || is_whole_grid(inner.size(), options))
        return true;
    }
  }
  return array.size() == 0;
}

const Format json_format{.name = "json",
                         .holds_solutions = true,
                         .holds_labels = true,
                         .starts_at = starts_at,
                         .open = open,
                         .write = write,
                         .envelope = envelope};

}  // namespace gridsieve
