#pragma once

#include "read/formats/reader.hpp"
#include "read/spelling/board_builder.hpp"

namespace gridsieve {

// What every parser does between reading a record's grids and adding it.
class RecordParser {
 public:
  explicit RecordParser(const ReadOptions& options);
  RecordParser(const RecordParser&) = delete;
  RecordParser& operator=(const RecordParser&) = delete;

 protected:
  // Call after reading `parsed_.grid`. It checks the size, and starts a record with no solution.
  bool accept_grid();

  // Call instead after reading a Nonogram's picture into `parsed_.solution`. The record is a pair
  // with the clues that it gives.
  bool accept_picture();

  // Call after trying to read `parsed_.solution` from `text`.
  void accept_solution(bool readable, std::string_view text);

  // The record that is being read will be added as skipped, with this text.
  bool skip(std::string_view text = {}) {
    skipped_ = text;
    return false;
  }

  // Adds `parsed_`, or a malformed record with the builder's problem.
  void add(bool readable, const Location& location, Records& records);

  const ReadOptions& options_;
  BoardBuilder builder_;
  ParsedRecord parsed_;
  // In a marking kind, solutions have further cells.
  const std::optional<const ReadOptions> of_marks_;
  BoardBuilder solution_builder_{of_marks_ ? *of_marks_ : options_};
  bool minus_one_is_blank_ = false;  // the record that is being read says so

 private:
  bool accept_marking_puzzle();
  bool is_beyond_doubt(const Location& location, Records& records);
  bool refuse_doubt(bool has_second_matrix, const Location& location, Records& records);

  bool has_usual_marks_ = false;  // in `parsed_.grid`
  bool may_be_signed_ = false;    // its numbers, or those of its solution, are 1 and -1
  bool is_picture_ = false;
  std::string other_size_;
  std::optional<std::string_view> skipped_;
};

// Makes the record a pair, after trying to read its solution from `text`. The text of a solution of
// another size is kept in `storage`.
void make_pair(ParsedRecord& parsed, bool readable, std::string_view text, const Alphabet& alphabet,
               std::string& storage);

std::string words_on_cells_without_origin();

// Notes a line that is no record. If it is a comment, it is searched for one.
void pass_over(std::string_view line, std::uint64_t index, const ReadOptions& options,
               Sightings& sightings);

inline std::size_t bytes_after(std::string_view record, const Records& records) {
  return records.text().data() + records.text().size() - (record.data() + record.size());
}

inline Location location_of(std::string_view record, const Records& records) {
  return {static_cast<std::uint32_t>(record.data() - records.text().data()),
          static_cast<std::uint32_t>(record.size()), records.line_count};
}

}  // namespace gridsieve
