// Inputs that are something else. Each of these throws a Failure that names it.
#pragma once

#include "read/formats/sample.hpp"

namespace gridsieve {

// Archives, other compressors, and other programs' binary files.
void refuse_foreign_bytes(Lookahead& stream);

// For text in which no record was found: XML, and links to puzzles of other genres.
void refuse_foreign_text(Sample& sample);

// Sections, or lists of clues under headings. `first_record` is a line at which a piece looks like
// a record.
void refuse_unknown_layout(Sample& sample, std::optional<std::size_t> first_record);

// One grid as pandas writes it, under the numbers of its columns.
void refuse_numbered_columns(Sample& sample);

// A list of coordinates at the top of the text.
void refuse_coordinate_list(Sample& sample);

}  // namespace gridsieve
