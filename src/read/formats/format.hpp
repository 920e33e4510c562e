// A new format is a file that defines a Format, and a line in detect/detect.cpp.
#pragma once

#include "read/formats/reader.hpp"
#include "read/formats/sample.hpp"
#include "system/io/failure.hpp"

namespace gridsieve {

struct WriteOptions {
  bool size_given = false;  // the reader will be told the size, too
  bool as_arrays = false;   // in JSON
};

struct Format {
  std::string_view name;
  Kind only_kind = nullptr;
  bool names_its_kind = false;
  bool (*holds_also)(Kind kind) = nullptr;
  bool (*can_spell)(Kind kind) = nullptr;  // null if it can spell any
  bool is_text = true;
  bool is_advised = false;  // detection may miss it, so advice tries it
  bool holds_parts = false;
  bool holds_solutions = false;
  bool holds_marks = false;  // the solution of a marking kind, though no other
  bool holds_labels = false;
  bool has_keys = false;  // its ids only count its records, so they are no labels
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
  bool one_size = false;    // all the records of a file have the same
  bool needs_size = false;  // it does not say which

  std::string_view file_ending;  // a name with it chooses the format
  bool has_arrays = false;       // as a further layout

  [[nodiscard]] bool holds_solutions_of(Kind kind) const {
    return holds_solutions || (holds_marks && kind->is_marking());
  }
  [[nodiscard]] bool holds(Kind kind) const {
    if (only_kind != nullptr)
      return kind == only_kind || (holds_also != nullptr && holds_also(kind));
    return (can_spell == nullptr || can_spell(kind)) && (holds_parts || kind->parts.empty());
  }
};

inline bool has_colours(Kind kind) { return !kind->codec.colours.empty(); }

// For a format that has nothing before its first record.
template <class Own>
std::unique_ptr<Reader> open_plain(Lookahead& /*stream*/, const ReadOptions& options,
                                   bool /*detected*/) {
  return std::make_unique<Own>(options);
}

extern const Format lines_format, blocks_format, classic_format, csv_format, jsonl_format,
    json_format, unruly_format, task_format, masks_format, npy_format, puzzlink_format,
    pzprv3_format, sgt_format, non_format, nin_format, taai_format, webpbn_format;

}  // namespace gridsieve
