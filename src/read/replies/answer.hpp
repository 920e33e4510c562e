// Finds the answer in the text of a model's speech, which reply.hpp takes out of its envelope.
//
// thoughts.hpp and place.hpp cut the text down to where an answer counts. The reader then works
// back from the end, one paragraph at a time, so it seldom reads more than the last grid. It cuts
// only above a line that starts with a word and is no row, since no grid runs across one.
//
// In each paragraph, markup.hpp takes out tags, LaTeX and bold marks. rows.hpp and labels.hpp say
// which lines are rows, and shapes.hpp finds the last rows, list or flat string. Only then are the
// cells read, by the same `BoardBuilder` as in any format.
#pragma once

#include "read/records/parsed_record.hpp"
#include "read/replies/shapes.hpp"
#include "read/spelling/board_builder.hpp"
#include "read/spelling/cell_lists.hpp"

namespace gridsieve {

struct Reply {
  std::string_view text;
  bool is_cut_off = false;  // at the limit of tokens
};

// Reads the answer in what a person or a model wrote.
class AnswerReader {
 public:
  explicit AnswerReader(const ReadOptions& options) : options_(options.for_solutions()) {}
  AnswerReader(const AnswerReader&) = delete;
  AnswerReader& operator=(const AnswerReader&) = delete;

  // Makes the record a pair, with the reply's answer as its solution or as its solution's fault.
  // What it leaves in the record lasts until the next call.
  void read(Reply reply, ParsedRecord& parsed);

  // Whether the last answer was a list of cells, and unreadable for want of an origin.
  [[nodiscard]] bool lacked_an_origin() const { return lacked_an_origin_; }

 private:
  // These return false if there is no answer. Otherwise the record has it, or its fault.
  bool read_in_its_place(Reply reply, ParsedRecord& parsed);
  bool read_last(std::string_view text, ParsedRecord& parsed);
  bool read_as_stored(std::string_view text, ParsedRecord& parsed);
  bool read_last_grid(std::string_view text, ParsedRecord& parsed);
  bool read_last_grid_or_list(std::string_view text, ParsedRecord& parsed);

  // Null if there is none.
  const Shaped* find_grid(std::string_view text, Size puzzle);
  std::string_view unmarked(std::string_view text, Size puzzle, std::string& storage) const;
  std::string_view with_spaces_shown(std::string_view text, Size puzzle);
  void split_rows(const Shaped& shaped, Size puzzle);
  bool add_cell(std::string_view cell);
  bool read_plain_rows(const Shaped& shaped, ParsedRecord& parsed);
  Reason read_rows(const Shaped& shaped, ParsedRecord& parsed);
  void keep_fault(Reason fault, std::string_view text, ParsedRecord& parsed);

  const ReadOptions options_;
  // Where any letter can name a region, only those of the puzzle are cells in its reply.
  std::optional<ReadOptions> narrowed_ =
      options_.alphabet.has_all_letters() ? std::optional(options_) : std::nullopt;
  const ReadOptions& finding_ = narrowed_ ? *narrowed_ : options_;
  ShapeFinder finder_{finding_};
  BoardBuilder builder_{options_};
  std::vector<Cells> cells_;  // keeps its memory; `rows_` are in use
  std::span<Cells> rows_;
  std::string spoken_, spaced_, listed_, unmarked_, unsigned_, excerpt_;
  bool lacked_an_origin_ = false;
};

// Turns a solution whose 0 and 1 were read as numbers into marks, if the cell of a clue shows 0.
void unmask(ParsedRecord& parsed);

}  // namespace gridsieve
