// What the pipeline needs of a format: cutting bytes into whole records, and parsing those.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "formats/read_options.hpp"
#include "records/records.hpp"

namespace gridsieve {

inline constexpr std::size_t max_record_bytes = std::size_t{16} << 20;

// What cutting found out, for formats whose records cannot be found without all the text before.
struct Frames {
  std::vector<Extent> extents;  // without their lines, which the parser counts
  std::uint64_t titles = 0;
};

// Used by one thread at a time, and free to learn from earlier pieces as long as no result changes.
class Parser {
 public:
  virtual ~Parser() = default;
  // Adds every record of `records.text()` and sets `records.line_count`.
  // `read_slack` bytes past the text can be read.
  virtual void parse(const Frames& frames, Records& records) = 0;
};

// What a file needs around its records to be readable.
struct Envelope {
  std::string format;
  // Records can share a file only if this is equal. Empty for plain lines of text.
  std::string layout;
  std::string head;
  std::string tail;
  std::size_t first_separator = 0;  // bytes that lead each record, but must not lead the first
  // A head that depends on how many bytes follow it, always of the same length.
  std::function<std::string(std::uint64_t body_bytes)> sized_head;
};

// What was found in a whole input.
struct InputTotals {
  std::uint64_t lines = 0;
  std::uint64_t records = 0;
  std::uint64_t malformed = 0;
  std::optional<Size> only_size;  // if every readable record had the same
};

// One input in one format.
class Reader {
 public:
  explicit Reader(ReadOptions read_options);
  virtual ~Reader() = default;

  // How many bytes at the start of `text` are whole records; all of them if `last` is set. Called
  // in order, each time from where the last call stopped. By default a record is a line.
  virtual std::size_t cut(std::string_view text, bool last, Frames& frames);

  [[nodiscard]] virtual std::unique_ptr<Parser> make_parser() const = 0;

  // A note for the user once the input has ended, or nothing. Throws Failure if it is incomplete.
  [[nodiscard]] virtual std::string closing_note(const InputTotals& /*totals*/) const { return {}; }

  // What the format needs after a record's own bytes, when it is passed on.
  [[nodiscard]] std::string_view ending_of(std::string_view record) const {
    if (ending == Ending::none) return {};
    if (ending == Ending::newline) return record.ends_with('\n') ? "" : "\n";
    return record.ends_with("\r\n") ? "\r\n" : record.ends_with('\n') ? "\n" : "\n\n";
  }

  enum class Ending { none, newline, blank_line };

  const ReadOptions options;
  Ending ending = Ending::newline;
  Envelope envelope;                 // for records passed on as they are
  std::uint64_t preamble_lines = 0;  // read on opening
  std::uint64_t preamble_titles = 0;
};

}  // namespace gridsieve
