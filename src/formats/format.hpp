// The table of formats. A new one is a file that defines a Format, and a line in format.cpp.
#pragma once

#include <initializer_list>
#include <span>

#include "formats/reader.hpp"
#include "formats/sample.hpp"
#include "io/failure.hpp"

namespace gridsieve {

struct WriteOptions {
  bool size_given = false;  // the reader will be told the size, too
};

constexpr unsigned kinds(std::initializer_list<Kind> list) {
  unsigned bits = 0;
  for (const Kind kind : list) bits |= 1U << static_cast<unsigned>(kind);
  return bits;
}
inline constexpr unsigned all_kinds = (1U << kind_count) - 1;

struct Format {
  std::string_view name;
  unsigned kinds = all_kinds;
  bool is_text = true;
  bool holds_solutions = false;
  bool holds_labels = false;
  bool has_fields = false;
  bool holds_repeat_rule = false;  // a record can say that it allows repeats

  // Whether a clean record starts at this line of the sample. Null if it is never found by lines.
  bool (*starts_at)(Sample& sample, std::size_t line) = nullptr;
  // Reads what comes before the first record. Throws Failure if the input cannot be used.
  std::unique_ptr<Reader> (*open)(Lookahead& stream, const ReadOptions& options,
                                  bool detected) = nullptr;

  // Appends a record, or throws CannotHold.
  void (*write)(const ParsedRecord& parsed, const WriteOptions& options,
                std::string& out) = nullptr;
  // What surrounds written records of this size. Null for plain lines of text.
  Envelope (*envelope)(Size size) = nullptr;
  bool one_size = false;  // all the records of a file have the same

  [[nodiscard]] bool holds(Kind kind) const { return (kinds & gridsieve::kinds({kind})) != 0; }
};

extern const Format lines_format, blocks_format, classic_format, csv_format, jsonl_format,
    json_format, unruly_format, task_format, masks_format, npy_format, puzzlink_format,
    pzprv3_format;

// In the order in which detection tries them on a line.
std::span<const Format* const> all_formats();

// Throws Failure for an unknown name.
const Format& format_named(std::string_view name);
std::string format_names();

// Decompresses and decodes the stream, finds its format, and reads up to the first record.
// It fills in `opening` even if it throws Failure.
std::unique_ptr<Reader> open_reader(Lookahead& stream, ReadOptions options, Opening& opening);

}  // namespace gridsieve
