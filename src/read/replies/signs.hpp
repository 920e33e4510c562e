// An answer may have the puzzle's signs between its cells. They do not count.
#pragma once

#include "read/spelling/read_options.hpp"

namespace gridsieve {

// The text is without markup. The result is in `storage`.
std::string_view without_signs(std::string_view text, Size puzzle, const ReadOptions& options,
                               std::string& storage);

}  // namespace gridsieve
