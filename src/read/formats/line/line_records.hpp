// Formats whose record is a line, `GRID [SOLUTION] [LABEL...]`. They differ in how GRID is spelt.
#pragma once

#include "read/formats/format.hpp"
#include "read/spelling/line_fields.hpp"
#include "read/spelling/spellings.hpp"

namespace gridsieve {

struct LineSpelling {
  ReadGrid read;
  // Each cell is a character. The fast path can take such grids, and the cells may be spaced.
  bool is_plain = false;
};

class LineReader : public Reader {
 public:
  LineReader(const ReadOptions& read_options, const LineSpelling& grid_spelling)
      : Reader(read_options), spelling(grid_spelling) {}
  // A size line stays with the line below it.
  std::size_t cut(std::string_view text, bool last, Borders& borders) override;
  [[nodiscard]] std::unique_ptr<Parser> make_parser() const override;

  void take_count_line(Lookahead& stream, bool detected);

  const LineSpelling spelling;
};

template <const LineSpelling& Spelling>
std::unique_ptr<Reader> open_line_records(Lookahead& stream, const ReadOptions& options,
                                          bool detected) {
  auto reader = std::make_unique<LineReader>(options, Spelling);
  reader->take_count_line(stream, detected);
  return reader;
}

// Appends the solution of a pair, after a space.
void write_solution_field(const ParsedRecord& parsed, std::string& out);

}  // namespace gridsieve
