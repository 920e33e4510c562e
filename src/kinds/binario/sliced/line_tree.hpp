#pragma once

#include "kinds/binario/sliced/kernels.hpp"

namespace gridsieve::binario {

// For a length up to max_table_length. It is made on first use. Lines with one first half are
// together.
const LineTree& line_tree(int length);

}  // namespace gridsieve::binario
