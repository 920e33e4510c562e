#pragma once

#include <set>
#include "formats/reader.hpp"

namespace gridsieve {

// Adds the paths of the record's fields that hold this puzzle: as a grid, or row by row among other
// text and in any symbols, as a prompt does. Where a field has no name, that is "label".
void find_copies_of(const Board& puzzle, std::string_view record, const Reader& reader,
                    std::set<std::string>& paths);

}  // namespace gridsieve
