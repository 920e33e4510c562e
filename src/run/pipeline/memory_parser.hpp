#pragma once

#include "read/formats/array/array_packer.hpp"
#include "read/formats/table/fields.hpp"

namespace gridsieve {

// As in a file, a link names its kind where no option does. Null if none is named.
Kind kind_named_in(const Datum& record);
// The same for the first of these records that meets the conditions.
Kind kind_of_first_wanted(const Datum& records, const ReadOptions& options);

// Reads records that are values in memory. One is an object with fields, as in `jsonl`, or a grid,
// or text with one record in any format. Used by one thread at a time.
class MemoryParser : FieldParser {
 public:
  using FieldParser::FieldParser;

  // Adds one record. The solution may be null.
  void parse_one(const Datum& record, const Datum* solution, Records& records);

  // Adds the records of a list, which has as many as the solutions. `after` is how many more lie
  // behind them in the memory of both.
  void parse_list(const Datum& list, const Datum* solutions, std::size_t after, Records& records);

  // Whether the last record is malformed only because of its reply.
  [[nodiscard]] bool doubts_the_reply() const { return doubts_the_reply_; }

 private:
  bool doubts_the_reply_ = false;
  bool read_record(const Datum& record, Records& records);
  bool read_as_input(std::string_view text, Records& records);
  std::optional<NumberArray> grids_in(const Datum& list) const;

  std::vector<Field> fields_;
  ArrayPacker packer_{options_};
  std::string label_;
  std::string faulty_solution_;
};

}  // namespace gridsieve
