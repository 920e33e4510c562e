#include "front/report/tints.hpp"

#include <set>

#include "system/io/text.hpp"

namespace gridsieve {
namespace {

// All are light enough for a dark star, and none is near the red of a fault.
constexpr std::array<std::string_view, 12> palette{"#8ab8ff", "#ffbb70", "#93dd84", "#c59df0",
                                                   "#fbf16b", "#6fe0dc", "#ffa3cf", "#e6e6e6",
                                                   "#bba178", "#9aa7b0", "#d9ffc4", "#b3b84f"};

// By how much they are nearer than two neighbours should be.
int likeness_of(std::string_view one, std::string_view other) {
  constexpr int least_distance = 85;
  int squares = 0;
  for (const std::size_t channel : {1, 3, 5}) {
    const int apart =
        *parse_number(one.substr(channel, 2), 16) - *parse_number(other.substr(channel, 2), 16);
    squares += apart * apart;
  }
  return std::max(least_distance * least_distance - squares, 0);
}

// For each region, those before it that it meets.
std::vector<std::set<int>> earlier_neighbours(const Panel& panel) {
  const Size size = panel.size;
  std::vector<std::set<int>> neighbours(
      1 + std::ranges::max(panel.squares, {}, &Square::region).region);
  for (int i = 0; i < size.cells(); ++i) {
    for (const Cell step : {Cell{0, 1}, {1, -1}, {1, 0}, {1, 1}}) {
      const Cell cell{i / size.columns + step.row, i % size.columns + step.column};
      if (!size.contains(cell)) continue;
      const auto [earlier, later] = std::minmax(
          panel.squares[i].region, panel.squares[cell.row * size.columns + cell.column].region);
      if (earlier > 0 && earlier < later) neighbours[later].insert(earlier);
    }
  }
  return neighbours;
}

}  // namespace

std::vector<std::string_view> tints_of_regions(const Panel& panel) {
  const std::vector<std::set<int>> neighbours = earlier_neighbours(panel);
  std::vector<std::string_view> tints(neighbours.size());
  std::array<int, palette.size()> uses{};
  for (std::size_t region = 1; region < tints.size(); ++region) {
    const auto drawbacks_of = [&](const std::string_view& tint) {
      int likeness = 0;
      for (const int other : neighbours[region])
        likeness = std::max(likeness, likeness_of(tints[other], tint));
      return std::pair(likeness, uses[&tint - palette.data()]);
    };
    const auto* best = std::ranges::min_element(palette, {}, drawbacks_of);
    tints[region] = *best;
    ++uses[best - palette.begin()];
  }
  return tints;
}

}  // namespace gridsieve
