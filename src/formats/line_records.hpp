// Formats whose record is a line, `GRID [SOLUTION] [LABEL...]`. They differ in how GRID is spelt.
#pragma once

#include "formats/format.hpp"
#include "formats/spellings.hpp"

namespace gridsieve {

// Takes the next field of a line, without its quotes, off the front of `rest`.
std::string_view take_field(std::string_view& rest, Kind kind);

inline std::string_view first_field(std::string_view line, Kind kind) {
  return take_field(line, kind);
}

class LineReader : public Reader {
 public:
  LineReader(const ReadOptions& read_options, ReadGrid grid_reader)
      : Reader(read_options), read_grid(grid_reader) {}
  [[nodiscard]] std::unique_ptr<Parser> make_parser() const override;

  const ReadGrid read_grid;
};

template <ReadGrid Read>
std::unique_ptr<Reader> open_line_records(Lookahead& /*stream*/, const ReadOptions& options,
                                          bool /*detected*/) {
  return std::make_unique<LineReader>(options, Read);
}

// Appends the solution of a pair, after a space.
void write_solution_field(const Entry& entry, std::string& out);

}  // namespace gridsieve
