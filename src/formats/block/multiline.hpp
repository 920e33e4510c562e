// What formats share whose records span lines, and so are found one after another when cut.
#pragma once

#include "formats/fast/fast_parser.hpp"
#include "formats/record_parser.hpp"

namespace gridsieve {

// Lets a framer pass over records that are laid out like the one that it has just found.
class RunFinder {
 public:
  explicit RunFinder(const ReadOptions& options) : options_(options) {}

  struct Framed {
    std::string_view record;
    std::string_view grid;  // the part after its header
    Size size;
    std::size_t gap;  // the blank lines behind it
  };

  // How many such records, each with its gap, start at that one. `end` is the end of the text.
  std::size_t count_alike(const Framed& found, const char* end);

 private:
  const ReadOptions& options_;
  std::optional<Pattern> pattern_;
  Backoff backoff_;
};

// The length of the blank lines at `at`.
std::size_t blank_lines_at(std::string_view text, std::size_t at);

// Notes `count` records, and returns the offset after them.
std::size_t add_border(Borders& borders, std::size_t begin, std::size_t length,
                       std::size_t count = 1, std::size_t gap = 0);

class MultilineParser : public RecordParser {
 public:
  explicit MultilineParser(const Reader& reader) : RecordParser(reader), fast_(options_) {}
  void parse(const Borders& borders, Records& records) final;

 protected:
  // Reads `parsed_.grid`, and narrows `record` to the part after its header.
  virtual bool read(std::string_view& record) = 0;

 private:
  // `row_width` is that of the record that the text is, or 0 for text between records.
  void look_for_comments(std::string_view text, int row_width, Records& records);

  FastParser fast_;
};

}  // namespace gridsieve
