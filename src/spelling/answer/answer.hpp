// Reads the answer in what a person or a model wrote.
#pragma once

#include "spelling/answer/shapes.hpp"
#include "spelling/board_builder.hpp"

namespace gridsieve {

class AnswerReader {
 public:
  explicit AnswerReader(const ReadOptions& options) : options_(options) {}

  // Makes the record a pair, with the reply's answer as its solution or as its solution's fault.
  // What it leaves in the record lasts until the next call.
  void read(std::string_view reply, ParsedRecord& parsed);

 private:
  // These two return null if there is none.
  const Shaped* find_in_its_place(std::string_view reply, Size puzzle);
  const Shaped* find(std::string_view text, Size puzzle);
  void split_rows(const Shaped& shaped, Size puzzle);
  bool add_cell(std::string_view cell);
  bool read_plain_rows(const Shaped& shaped, ParsedRecord& parsed);
  Reason read_rows(const Shaped& shaped, ParsedRecord& parsed);

  const ReadOptions& options_;
  // Where any letter can name a region, only those of the puzzle are cells in its reply.
  std::optional<ReadOptions> narrowed_ =
      options_.alphabet.has_all_letters() ? std::optional(options_) : std::nullopt;
  const ReadOptions& finding_ = narrowed_ ? *narrowed_ : options_;
  ShapeFinder finder_{finding_};
  Shaped listed_;  // its one row is a list of cells
  BoardBuilder builder_{options_};
  std::vector<Cells> cells_;  // keeps its memory; `rows_` are in use
  std::span<Cells> rows_;
  std::string spoken_, unmarked_, unsigned_, excerpt_;
};

// Turns a solution whose 0 and 1 were read as numbers into marks, if the cell of a clue shows 0.
void unmask(ParsedRecord& parsed);

}  // namespace gridsieve
