// Ways to find the hidden cell. A strategy asks about matrices and knows nothing of the protocol.
#pragma once

#include <array>
#include <functional>
#include <string_view>

#include "core/board/board.hpp"

namespace gridsieve::hidden_cell {

inline constexpr int smallest_board = 3;

// Whether the matrix has a path when the hidden cell counts as a one.
using Ask = std::function<bool(const Lines& matrix)>;

// Each finds a cell off the border of an n x n board.
Cell scan(int n, const Ask& ask);
Cell scan_bisect(int n, const Ask& ask);
Cell shells(int n, const Ask& ask);
Cell comb(int n, const Ask& ask);
Cell lanes(int n, const Ask& ask);

struct Strategy {
  std::string_view name;
  Cell (*find)(int n, const Ask& ask);
};

inline constexpr std::array<Strategy, 5> strategies{{{"scan", scan},
                                                     {"scan-bisect", scan_bisect},
                                                     {"shells", shells},
                                                     {"comb", comb},
                                                     {"lanes", lanes}}};

}  // namespace gridsieve::hidden_cell
