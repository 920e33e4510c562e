// Finding the row that names a table's columns, under any titles.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "read/formats/sample.hpp"

namespace gridsieve {

struct CsvHeader {
  std::size_t line = 0;
  char delimiter = ',';
  std::vector<std::string> names;
};

// The header above this line, if a row that holds a grid starts here and the two agree.
// Leniently, the line itself, if it names a puzzle or solution column.
std::optional<CsvHeader> csv_header_for(Sample& sample, std::size_t line);

// For input that is known to be a table. Nothing if it is empty.
std::optional<CsvHeader> find_csv_header(Sample& sample);

}  // namespace gridsieve
