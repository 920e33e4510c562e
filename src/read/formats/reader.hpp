// What the pipeline needs of a format: cutting bytes into whole records, and parsing those.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "read/records/records.hpp"
#include "read/spelling/read_options.hpp"

namespace gridsieve {

inline constexpr std::size_t max_record_bytes = std::size_t{16} << 20;

// A record that cutting found, or several alike at even distances.
struct Border {
  std::uint32_t begin = 0;
  std::uint32_t length = 0;
  std::uint32_t count = 1;
  std::uint32_t stride = 0;
  enum class Holds : std::uint8_t {
    records,
    commented_row,  // no record, but a comment that looks like a row of one
    unsplit_text,   // whole records, which the parser is left to find
  } holds = Holds::records;

  [[nodiscard]] std::size_t end() const { return begin + std::size_t{count} * stride; }
};

// What cutting found out, for formats whose records cannot be found without the text before them.
struct Borders {
  Border& add(std::size_t begin, std::size_t length, std::size_t count = 1, std::size_t gap = 0) {
    return records.emplace_back(
        Border{static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(length),
               static_cast<std::uint32_t>(count), static_cast<std::uint32_t>(length + gap)});
  }
  void clear() {
    records.clear();
    titles = 0;
    has_other_text = false;
  }

  std::vector<Border> records;
  std::uint64_t titles = 0;
  bool has_other_text = false;  // between the records
};

// Used by one thread at a time, and free to learn from earlier pieces as long as no result changes.
class Parser {
 public:
  virtual ~Parser() = default;
  // Adds every record of `records.text()` and sets `records.line_count`.
  // `read_slack` bytes past the text can be read.
  virtual void parse(const Borders& borders, Records& records) = 0;
};

// What a file needs around its records to be readable.
struct Envelope {
  std::string format;
  // Records can share a file only if this is equal. Empty for plain lines of text.
  std::string layout;
  std::string head;
  std::string tail;
  std::size_t first_separator = 0;  // bytes that lead each record, but must not lead the first
  char own_number = '\0';  // a byte in the records that stands for 1, then for 2, and so on
  // A head that depends on how many bytes follow it, always of the same length.
  std::function<std::string(std::uint64_t body_bytes)> sized_head;
};

// Another way to read an input, where detection had only a count of cells to go by.
struct OtherReading {
  Setting setting;
  std::string words;  // say what was done, and end with an "If" that the option will follow
  std::string input;  // all of it; if empty, the text of the input's chunks is tried
};

// What was seen on opening an input, for reading it again with other options.
struct Opening {
  std::string text;                  // its first bytes, decompressed and decoded
  bool leads_records = false;        // they are just what precedes the text of its chunks
  bool is_whole = false;             // if not that, they are all of the input
  bool has_no_clean_record = false;  // detection found none in several lines
};

class Lookahead;
class Sample;

// One input in one format.
class Reader {
 public:
  explicit Reader(ReadOptions read_options);
  virtual ~Reader() = default;

  // How many bytes at the start of `text` are whole records; all of them if `last` is set. Called
  // in order, each time from where the last call stopped. By default a record is a line.
  virtual std::size_t cut(std::string_view text, bool last, Borders& borders);

  [[nodiscard]] virtual std::unique_ptr<Parser> make_parser() const = 0;

  // Called once the input has ended. Throws Failure if records are missing.
  virtual void require_complete() const {}

  // Notes the titles and comments in the sample's first lines, which the caller takes off the
  // stream.
  void pass_over_preamble(Sample& sample, std::size_t lines);
  // Whether the number on a line counts the records, and is not a size or a row.
  using IsCountLine = std::function<bool(Sample& sample, std::size_t index, std::uint64_t number)>;
  // Takes such a line off the top of the stream, if there is one, and holds the input to it. Where
  // a number can be a whole grid, it is a count only if the format was `detected`.
  void take_count_line(Lookahead& stream, bool detected, const IsCountLine& is_count_line);

  // What the format needs after a record's own bytes, when it is passed on.
  [[nodiscard]] std::string_view ending_of(std::string_view record) const {
    if (ending == Ending::none) return {};
    if (ending == Ending::newline) return record.ends_with('\n') ? "" : "\n";
    return record.ends_with("\r\n") ? "\r\n" : record.ends_with('\n') ? "\n" : "\n\n";
  }

  enum class Ending { none, newline, blank_line };

  ReadOptions options;  // they change only while it is opened
  Ending ending = Ending::newline;
  Envelope envelope;                            // for records passed on as they are
  std::uint64_t preamble_lines = 0;             // read on opening
  Sightings preamble;                           // what those lines held
  std::optional<std::uint64_t> promised_count;  // of records, by a line at the top
  std::vector<std::string> keys;  // of the records, where they are the values of a JSON object
  std::optional<OtherReading> other_reading;
  std::vector<std::string> columns;  // of a table in text
  char delimiter = '\0';
  std::array<std::string, 2> colours_in_bytes;  // of an array of numbers
};

}  // namespace gridsieve
