#pragma once

#include <fmt/format.h>
#include <string>
#include <vector>

#include "system/io/text.hpp"

namespace gridsieve {

using TextTable = std::vector<std::vector<std::string>>;

// The first `labels` columns are set to the left, and the others to the right.
inline std::string aligned(const TextTable& table, std::size_t labels = 1) {
  std::vector<std::size_t> widths(table[0].size());
  for (const auto& row : table) {
    for (std::size_t c = 0; c < row.size(); ++c)
      widths[c] = std::max(widths[c], count_characters(row[c]));
  }
  std::string text;
  for (const auto& row : table) {
    for (std::size_t c = 0; c < row.size(); ++c) {
      const std::string padding(widths[c] - count_characters(row[c]), ' ');
      text.append(c > 0 ? "  " : "").append(c < labels ? row[c] + padding : padding + row[c]);
    }
    text += '\n';
  }
  return text;
}

inline std::string as_percent(double share) { return fmt::format("{:.1f}%", 100 * share); }

inline double share_of(std::uint64_t part, std::uint64_t whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace gridsieve
