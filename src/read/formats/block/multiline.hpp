// What formats share whose records span lines, and so are found one after another when cut.
#pragma once

#include "read/formats/fast/fast_parser.hpp"
#include "read/formats/record_parser.hpp"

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

// Reads the records at the borders that cutting has found.
class MultilineParser : public Parser, public RecordParser {
 public:
  explicit MultilineParser(const Reader& reader) : RecordParser(reader.options), fast_(options_) {}
  void parse(const Borders& borders, Records& records) final;

 protected:
  // Reads and accepts a record, and narrows it to the part after its header.
  virtual bool read(std::string_view& record) = 0;
  // The lines above the border have been counted.
  virtual void parse_border(const Border& border, Records& records) { add_rest(border, records); }

  // Counts the lines up to this offset in the chunk's text, and looks at the comments among them.
  void pass_to(std::size_t offset, Records& records);
  // Adds the border's next record with the general reader. Returns its rows, unless they are unfit
  // for the fast path to learn from.
  std::optional<std::string_view> add_next(const Border& border, Records& records);
  void add_rest(const Border& border, Records& records);

  std::size_t at_ = 0;  // how far the lines have been counted

 private:
  // `row_width` is that of the record that the text is, or 0 for text between records.
  void look_for_comments(std::string_view text, int row_width, Records& records);

  FastParser fast_;
};

// For records that are one grid.
template <auto read_grid>
class GridParser : public MultilineParser {
 public:
  using MultilineParser::MultilineParser;

 private:
  bool read(std::string_view& record) override {
    return read_grid(builder_, record, parsed_.grid) && accept_grid();
  }
};

template <class OwnParser>
class MultilineReader : public Reader {
 public:
  using Reader::Reader;
  [[nodiscard]] std::unique_ptr<Parser> make_parser() const final {
    return std::make_unique<OwnParser>(*this);
  }
};

// As Reader::cut, where each record starts with a line that has the mark in it.
std::size_t cut_before_each(std::string_view mark, bool (*is_first_line)(std::string_view line),
                            std::string_view text, bool last, Borders& borders);

}  // namespace gridsieve
