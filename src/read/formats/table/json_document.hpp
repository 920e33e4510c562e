#pragma once

#include "read/formats/reader.hpp"
#include "system/io/lookahead.hpp"

namespace gridsieve {

// What reading a document shows, besides its records.
struct DocumentFacts {
  bool has_other_text = false;    // keys, or values outside the list of records
  std::vector<std::string> keys;  // of the records, if they have any
  std::optional<OtherReading> other_reading;
};

// Reads all of a JSON document, and makes the stream give its records, one on each line.
// Throws Failure if it is not one.
DocumentFacts convert_to_lines(Lookahead& stream, const ReadOptions& options);

}  // namespace gridsieve
