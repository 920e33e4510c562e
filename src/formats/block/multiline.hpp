// What formats share whose records span lines, and so are found one after another when cut.
#pragma once

#include "formats/fast/fast_parser.hpp"
#include "formats/record_parser.hpp"

namespace gridsieve {

// Lets a splitter pass over records that are laid out like the one that it has just found.
class RunFinder {
 public:
  explicit RunFinder(const ReadOptions& options) : options_(options) {}

  struct Found {
    std::string_view record;
    std::string_view grid;  // the part after its header
    Size size;
    std::size_t gap;  // the blank lines behind it
  };

  // How many such records, each with its gap, start at that one. `end` is the end of the text.
  std::size_t count_alike(const Found& found, const char* end);

 private:
  const ReadOptions& options_;
  std::optional<Tile> tile_;
  Credit credit_;
};

// The length of the blank lines at `at`.
std::size_t blank_lines_at(std::string_view text, std::size_t at);

// Notes `count` records, and returns the offset after them.
std::size_t add_border(Borders& borders, std::size_t begin, std::size_t length,
                       std::size_t count = 1, std::size_t gap = 0);

class MultilineParser : public Parser, public RecordParser {
 public:
  explicit MultilineParser(const Reader& reader) : RecordParser(reader.options), fast_(options_) {}
  void parse(const Borders& borders, Records& records) final;

 protected:
  // Adds the records of a border, after counting the lines above it.
  void parse(const Border& border, Records& records);
  // Adds those of a border that holds unsplit text. The lines above it have been counted.
  virtual void split_and_parse(std::string_view /*text*/, Records& /*records*/) {}
  // While `wants_example_` is set, the general reader reads the first record of each border, and
  // this is
  // called with it.
  virtual void on_read(std::string_view /*record*/, std::size_t /*gap*/, std::string_view /*grid*/,
                       const Records& /*records*/) {}

  // Counts the lines up to this offset in the chunk's text, and looks at the comments among them.
  void pass_to(std::size_t offset, Records& records);
  bool wants_example_ = false;
  std::size_t at_ = 0;  // how far the lines have been counted

  // Reads `parsed_.grid`, and narrows `record` to the part after its header.
  virtual bool read(std::string_view& record) = 0;

 private:
  // `row_width` is that of the record that the text is, or 0 for text between records.
  void look_for_comments(std::string_view text, int row_width, Records& records);

  FastParser fast_;  // for records whose borders are known
};

}  // namespace gridsieve
