#include "read/formats/detect/detect.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "read/formats/detect/foreign.hpp"
#include "read/formats/table/data_frame.hpp"
#include "read/formats/values/loose_json.hpp"
#include "read/spelling/spellings.hpp"
#include "system/io/compression.hpp"
#include "system/io/encoding.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {
namespace {

constexpr std::array formats{&jsonl_format,  &json_format,     &pzprv3_format,  &webpbn_format,
                             &non_format,    &taai_format,     &csv_format,     &unruly_format,
                             &sgt_format,    &puzzlink_format, &classic_format, &lines_format,
                             &blocks_format, &task_format,     &masks_format,   &npy_format,
                             &nin_format};

// In a table or in JSON, a link names its kind as well. In a file of several genres it is Nurikabe.
bool take_kind_from_link(std::string_view text, Lookahead& stream, ReadOptions& options) {
  if (options.kind_given || has_links(options.kind)) return false;
  const Kind named = kind_of_link_in(text);
  // Under a condition, it may be in a record that is skipped.
  if (named == nullptr ||
      (!comes_first_among_links(named) &&
       (!options.conditions.empty() || comes_first_among_links(kind_of_link_in(stream.seen())))))
    return false;
  options.change_kind(named);
  return true;
}

// The links that count are those of the first records that meet the conditions. A file may be
// sorted by genre, so those may be far in.
void take_kind_from_wanted_links(Lookahead& stream, Reader& reader) {
  stream.want(1);
  if (std::string_view start = stream.seen(); take_genre_of_link(start).empty()) return;
  Records records;
  for (std::size_t done = 0, room = Lookahead::limit; room <= max_record_bytes; room *= 2) {
    stream.widen(room);
    stream.want(room);
    const std::string_view text = stream.seen().substr(done);
    const bool is_all = stream.has_seen_all();
    Borders borders;
    records.reset(text.substr(0, reader.cut(text, is_all, borders)));
    done += records.text().size();
    reader.make_parser()->parse(borders, records);
    std::string wanted;
    records.for_each([&](const Record& record) { wanted += record.bytes(); });
    if (const Kind named = kind_of_link_in(wanted)) reader.options.change_kind(named);
    if (!wanted.empty() || is_all) return;
  }
}

const Format* format_at(Sample& sample, std::size_t line) {
  for (const Format* format : formats) {
    const bool possible = format->holds(sample.options.kind) || format->names_its_kind;
    if (possible && format->starts_at != nullptr && format->starts_at(sample, line)) return format;
  }
  return nullptr;
}

// A table on one line, and a header of many columns, can be told only once they are seen whole.
void widen_for_first_line(Lookahead& stream, const ReadOptions& options) {
  constexpr std::ptrdiff_t many_columns = 1000;
  const auto first_line = [&] { return Sample(stream, options).line(0).value_or(""); };
  const std::string_view start = first_line();
  const bool is_header = std::ranges::count_if(start, is_separator) >= many_columns &&
                         !may_hold_json(start) && std::ranges::any_of(start, is_letter);
  if (!is_header && !starts_with_a_column(start)) return;
  // Its first row should fit too.
  const std::size_t room_for_a_byte = is_header ? 8 : 2;
  for (std::size_t seen = 0; seen < max_record_bytes && seen != first_line().size();) {
    seen = first_line().size();
    stream.widen(std::min(room_for_a_byte * seen, max_record_bytes));
  }
}

// The first clean record decides, so that a damaged one above it does not spoil the file.
const Format* detect_text(Lookahead& stream, ReadOptions& options, Opening& opening) {
  widen_for_first_line(stream, options);
  Sample sample(stream, options);
  // In a marking kind, any numbers may be cells.
  const bool doubts_numbers = !options.kind->is_marking();
  if (doubts_numbers) refuse_numbered_columns(sample);
  if (options.reads_lists() && sample.starts_other_block(sample.next_filled(0)))
    return &blocks_format;
  if (!options.size && !options.origin && doubts_numbers) refuse_coordinate_list(sample);
  for (const bool lenient : {false, true}) {
    sample.lenient = lenient;
    for (std::size_t line = sample.next_filled(0); sample.line(line);
         line = sample.next_filled(line + 1)) {
      if (!lenient && take_kind_from_link(sample.line(line).value_or(""), stream, options))
        return detect_text(stream, options, opening);
      const Format* format = format_at(sample, line);
      if (format != nullptr && !format->names_its_kind && !format->has_fields && !lenient)
        refuse_unknown_layout(sample, line);
      if (format != nullptr) return format;
    }
    if (lenient) break;
    refuse_foreign_text(sample);
    refuse_unknown_layout(sample, std::nullopt);
    opening.has_no_clean_record =
        sample.line(sample.next_filled(sample.next_filled(sample.next_filled(0) + 1) + 1))
            .has_value();
  }
  return nullptr;
}

void prepare_text(Lookahead& stream, const ReadOptions& options) {
  decode_text(stream);
  // Some spreadsheets end lines as old Macs did, and then the whole sample looks like one line.
  if (contains(Sample(stream, options).line(0).value_or(""), '\r') &&
      !contains(stream.seen(), '\n'))
    convert_line_ends(stream);
}

void settle_kind(ReadOptions& options) {
  const Format& format = *options.format;
  if (format.names_its_kind && !options.kind_given && !format.holds(options.kind))
    options.change_kind(format.only_kind);
  if (!format.holds(options.kind)) {
    throw Failure(
        fmt::format("the format {} does not hold {} grids.", format.name, options.kind->name));
  }
}

}  // namespace

std::span<const Format* const> all_formats() { return formats; }

std::string format_names() {
  std::vector<std::string_view> names;
  names.reserve(formats.size());
  for (const Format* format : formats) names.push_back(format->name);
  std::ranges::sort(names);
  return fmt::format("{}", fmt::join(names, ", "));
}

std::string words_on_formats() {
  return "The formats that can be read are " + format_names() + ".";
}

const Format* format_of_file(std::string_view name) {
  const std::string lower = in_lower_case(name);
  name = lower;
  if (name.ends_with(".gz") || name.ends_with(".zst")) name = name.substr(0, name.rfind('.'));
  const auto* found = std::ranges::find_if(formats, [&](const Format* format) {
    return !format->file_ending.empty() && name.ends_with(format->file_ending);
  });
  return found != formats.end() ? *found : nullptr;
}

const Format& format_named(std::string_view name) {
  for (const Format* format : formats) {
    if (format->name == name) return *format;
  }
  throw Failure(in_quotes(name) + " is not a format. Choose from " + format_names() + ".");
}

std::unique_ptr<Reader> open_reader(Lookahead& stream, ReadOptions options, Opening& opening) {
  decompress(stream);
  bool detected = options.format == nullptr;
  if (detected && stream.starts_with("\x93NUMPY")) options.format = &npy_format;
  if (options.format != &masks_format) refuse_foreign_bytes(stream);
  if (options.format == nullptr || options.format->is_text) prepare_text(stream, options);
  if (options.format == nullptr && !options.records_path.empty()) options.format = &json_format;
  if (options.format == &csv_format) widen_for_first_line(stream, options);
  if (options.format == nullptr) options.format = detect_text(stream, options, opening);
  if (options.format == nullptr) {
    // Nothing is known, so nothing passes for a title: every line gets its own message.
    options.format = &lines_format;
    detected = false;
  }
  // A document is read whole in any case.
  if (options.format == &json_format || stream.remaining()) stream.want(Lookahead::limit);
  if (options.format == &pzprv3_format) {
    Sample sample(stream, options);
    sample.line(sample.next_filled(sample.next_filled(0) + 1));
  }
  if (options.format == &json_format || options.format == &puzzlink_format ||
      options.format == &pzprv3_format)
    take_kind_from_link(stream.seen(), stream, options);
  opening.text = stream.seen();
  opening.is_whole = stream.has_seen_all() && !stream.is_full();
  const char* const start = stream.seen().data();
  settle_kind(options);
  if (options.format->needs_size && !options.size)
    throw Failure(fmt::format("{} have no header. Give their size with {}.", options.format->name,
                              in_message({Setting::size})));
  if (!options.conditions.empty() && !options.conditions_may_lack && !options.format->has_fields &&
      !opening.text.empty())
    throw Failure(fmt::format("it is read as {}, which has no fields for {} to look at.",
                              options.format->name, in_message({Setting::where})));
  std::unique_ptr<Reader> reader = options.format->open(stream, options, detected);

  if (options.format != &json_format) {
    opening.text.assign(start, stream.seen().data());
    opening.text.shrink_to_fit();
    opening.leads_records = true;
  }
  if (!options.conditions.empty() && !options.kind_given && options.format->has_fields)
    take_kind_from_wanted_links(stream, *reader);
  return reader;
}

}  // namespace gridsieve
