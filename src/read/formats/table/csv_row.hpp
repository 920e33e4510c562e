// RFC 4180 rows, with any one delimiter.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridsieve {

// The offset after the row that starts at `at`, whose quoted fields may hold line ends, or npos.
std::size_t after_csv_row(std::string_view text, std::size_t at, char delimiter);

// The offset after the last whole row. The text starts with a row.
std::size_t after_last_csv_row(std::string_view text, char delimiter);

// The apostrophe that keeps a spreadsheet from running a field is not part of it.
std::string_view without_guard(std::string_view field);

class CsvRow {
 public:
  // `row` is without its line end. False if a quote is not closed, or text follows one that is.
  bool split(std::string_view row, char delimiter);

  // Without their quotes. They last until the next split.
  [[nodiscard]] const std::vector<std::string_view>& fields() const { return fields_; }

  // The same as they stand in the row, with their quotes but without padding.
  [[nodiscard]] const std::vector<std::string_view>& texts() const { return texts_; }

 private:
  std::vector<std::string_view> fields_;
  std::vector<std::string_view> texts_;
  std::string unescaped_;
};

}  // namespace gridsieve
