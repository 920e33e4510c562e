#pragma once

#include <functional>
#include "formats/reader.hpp"
#include "formats/sample.hpp"

namespace gridsieve {

// Whether the number on a line counts the records, and is not a size or a row.
using IsCountLine = std::function<bool(Sample& sample, std::size_t index, std::uint64_t number)>;

// Takes such a line off the top of the stream, if there is one, and holds the reader to it.
// Where a number can be a whole grid, it is a count only if the format was `detected`.
void take_count_line(Lookahead& stream, Reader& reader, bool detected,
                     const IsCountLine& is_count_line);

}  // namespace gridsieve
