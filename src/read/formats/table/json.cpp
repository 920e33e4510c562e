// The format `json`: one document. Its records are put on a line each and then read as `jsonl`.

#include "read/formats/table/json_document.hpp"
#include "read/formats/table/jsonl.hpp"
#include "read/spelling/spellings.hpp"

namespace gridsieve {
namespace {

bool starts_json(Sample& sample, std::size_t index) {
  std::string_view line = trim(sample.line(index).value_or(""));
  if (line.starts_with("array([") || line.starts_with("tensor([")) take_until(line, '(');
  // Under a stray line it is still a document, whose error says more than any other format's.
  if (sample.lenient && (line == "[" || line == "{" || line.starts_with("[{"))) return true;
  if (index != sample.next_filled(0) || !(line.starts_with('{') || line.starts_with('[')))
    return false;
  // Not a title such as [March].
  const std::string_view inside = trim(line.substr(1));
  if (!inside.empty() && !contains("[]{\"'", inside[0])) return false;
  if (inside.empty() || line.ends_with('[') || line.ends_with('{') || sample.is_cut_short(index))
    return true;
  // Nor a damaged first line of jsonl.
  const std::string_view next = sample.line(sample.next_filled(index + 1)).value_or("");
  return !(next.starts_with(line.substr(0, 2)) && is_jsonl_record(next, sample.options));
}

std::unique_ptr<Reader> open_json(Lookahead& stream, const ReadOptions& options, bool detected) {
  DocumentFacts facts = convert_to_lines(stream, options);
  auto reader = jsonl_format.open(stream, options, false);
  reader->preamble.text_between_records = facts.has_other_text;
  if (detected) reader->other_reading = std::move(facts.other_reading);
  reader->keys = std::move(facts.keys);
  return reader;
}

void write_json(const ParsedRecord& parsed, const WriteOptions& options, std::string& out) {
  out += ",\n";
  write_json_record(parsed, options, out);
}

Envelope json_envelope(Size /*size*/) {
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
      if (!is_list_of_cells(Value(item), options) || is_whole_grid(inner.size(), options))
        return true;
    }
  }
  return array.size() == 0;
}

const Format json_format{.name = "json",
                         .holds_parts = true,
                         .holds_solutions = true,
                         .holds_labels = true,
                         .has_fields = true,
                         .starts_at = starts_json,
                         .open = open_json,
                         .write = write_json,
                         .envelope = json_envelope,
                         .has_arrays = true};

}  // namespace gridsieve
