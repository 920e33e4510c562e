// The Binario rules with strings and a std::set.
#pragma once

#include <algorithm>
#include <set>

#include "reference/cells.hpp"

namespace reference {

inline std::string first_faulty_line(const Cells& lines, const char* axis, bool allow_repeats) {
  std::set<std::string> seen;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string& line = lines[i];
    const auto most = static_cast<std::ptrdiff_t>((line.size() + 1) / 2);
    const char* reason = nullptr;
    if (std::count(line.begin(), line.end(), '0') > most ||
        std::count(line.begin(), line.end(), '1') > most) {
      reason = "balance";
    } else if (line.find("000") != std::string::npos || line.find("111") != std::string::npos) {
      reason = "run";
    } else if (!allow_repeats && line.find('.') == std::string::npos && !seen.insert(line).second) {
      reason = "repeat";
    }
    if (reason != nullptr)
      return std::string("invalid ") + reason + " " + axis + " " + std::to_string(i);
  }
  return "valid";
}

// The verdict line of a grid, or of a puzzle's givens.
inline std::string binario_verdict(const Cells& cells, bool allow_repeats = false) {
  const std::string by_rows = first_faulty_line(cells, "row", allow_repeats);
  return by_rows != "valid" ? by_rows
                            : first_faulty_line(transpose(cells), "column", allow_repeats);
}

}  // namespace reference
