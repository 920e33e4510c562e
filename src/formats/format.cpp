#include "formats/format.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/compression.hpp"
#include "io/encoding.hpp"
#include "io/escape.hpp"
#include "io/option_names.hpp"

namespace gridsieve {
namespace {

constexpr std::array formats{&jsonl_format,  &json_format,     &pzprv3_format,  &csv_format,
                             &unruly_format, &puzzlink_format, &classic_format, &lines_format,
                             &blocks_format, &task_format,     &masks_format,   &npy_format};

bool names_its_kind(const Format& format) { return format.kinds == kinds({Kind::nurikabe}); }

// The first clean record decides, so that a damaged one above it does not spoil the file.
const Format* detect_text(Lookahead& stream, const ReadOptions& options) {
  // Some spreadsheets end lines as old Macs did, and then the whole sample looks like one line.
  if (contains(Sample(stream, options).line(0).value_or(""), '\r') &&
      !contains(stream.seen(), '\n'))
    convert_line_ends(stream);
  Sample sample(stream, options);
  for (const bool lenient : {false, true}) {
    sample.lenient = lenient;
    for (std::size_t line = sample.next_filled(0); sample.line(line);
         line = sample.next_filled(line + 1)) {
      for (const Format* format : formats) {
        const bool possible = format->holds(options.kind) || names_its_kind(*format);
        if (possible && format->starts_at != nullptr && format->starts_at(sample, line))
          return format;
      }
    }
  }
  return nullptr;
}

void settle_kind(ReadOptions& options) {
  const Format& format = *options.format;
  if (names_its_kind(format) && !options.kind_given) {
    options.kind = Kind::nurikabe;
    options.alphabet = Alphabet(options.kind, {}, options.in_play);
  }
  if (!format.holds(options.kind)) {
    throw Failure(fmt::format(
        "the format {} does not hold {} grids. Change " OPTION(kind) " or " OPTION(format) ".",
        format.name, name(options.kind)));
  }
}

}  // namespace

std::span<const Format* const> all_formats() { return formats; }

std::string format_names() {
  std::vector<std::string_view> names;
  names.reserve(formats.size());
  for (const Format* format : formats) names.push_back(format->name);
  std::sort(names.begin(), names.end());
  return fmt::format("{}", fmt::join(names, ", "));
}

const Format& format_named(std::string_view name) {
  for (const Format* format : formats) {
    if (format->name == name) return *format;
  }
  throw Failure(in_quotes(name) + " is not a format. Choose from " + format_names() + ".");
}

std::unique_ptr<Reader> open_reader(Lookahead& stream, ReadOptions options) {
  decompress(stream);
  bool detected = options.format == nullptr;
  if (detected && stream.starts_with("\x93NUMPY")) options.format = &npy_format;
  if (options.format == nullptr || options.format->is_text) decode_text(stream);
  if (options.format == nullptr && !options.records_path.empty()) options.format = &json_format;
  if (options.format == nullptr) options.format = detect_text(stream, options);
  if (options.format == nullptr) {
    // Nothing is known, so nothing passes for a title: every line gets its own message.
    options.format = &lines_format;
    detected = false;
  }
  settle_kind(options);
  return options.format->open(stream, options, detected);
}

}  // namespace gridsieve
