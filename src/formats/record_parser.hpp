#pragma once

#include "formats/board_builder.hpp"
#include "formats/reader.hpp"

namespace gridsieve {

// What every parser does between reading a record's grids and adding it.
class RecordParser : public Parser {
 public:
  explicit RecordParser(const Reader& reader) : options_(reader.options), builder_(options_) {}

 protected:
  // Call after reading `entry_.grid`. It checks the size, and starts a record with no solution.
  bool accept_grid();

  // Call after trying to read `entry_.solution` from `text`.
  void accept_solution(bool readable, std::string_view text);

  // Adds `entry_`, or a malformed record with the builder's problem.
  void add(bool readable, const Extent& extent, Records& records);

  const ReadOptions& options_;
  BoardBuilder builder_;
  Entry entry_;

 private:
  std::string other_size_;
};

inline Extent extent_of(std::string_view record, const Records& records) {
  return {static_cast<std::uint32_t>(record.data() - records.text().data()),
          static_cast<std::uint32_t>(record.size()), records.line_count};
}

}  // namespace gridsieve
