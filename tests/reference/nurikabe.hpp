// The rules of Nurikabe, cell by cell, and a brute force over them.
#pragma once

#include <sstream>
#include <string>
#include <vector>

namespace reference {

struct Nurikabe {
  static constexpr int no_clue = -1;

  int rows;
  int columns;
  std::vector<char> black;  // in reading order
  std::vector<int> clues;   // likewise; 0 is a clue of any size
};

struct Regions {
  std::vector<int> of_cell;
  std::vector<int> sizes;
  std::vector<int> clue_counts;
};

inline Regions find_regions(const Nurikabe& grid) {
  const int cells = grid.rows * grid.columns;
  Regions regions{std::vector<int>(cells, -1)};
  std::vector<int> stack;
  for (int start = 0; start < cells; ++start) {
    if (regions.of_cell[start] >= 0) continue;
    const int region = static_cast<int>(regions.sizes.size());
    regions.sizes.push_back(0);
    regions.clue_counts.push_back(0);
    const auto visit = [&](int cell) {
      if (regions.of_cell[cell] >= 0 || grid.black[cell] != grid.black[start]) return;
      regions.of_cell[cell] = region;
      stack.push_back(cell);
    };
    for (visit(start); !stack.empty();) {
      const int cell = stack.back();
      stack.pop_back();
      ++regions.sizes[region];
      if (grid.clues[cell] != Nurikabe::no_clue) ++regions.clue_counts[region];
      if (cell >= grid.columns) visit(cell - grid.columns);
      if (cell + grid.columns < cells) visit(cell + grid.columns);
      if (cell % grid.columns > 0) visit(cell - 1);
      if (cell % grid.columns + 1 < grid.columns) visit(cell + 1);
    }
  }
  return regions;
}

inline std::string nurikabe_verdict(const Nurikabe& grid) {
  const int cells = grid.rows * grid.columns;
  const int width = grid.columns;
  std::string verdict = "valid";
  const auto finds = [&](const char* reason, const auto& is_faulty) {
    for (int cell = 0; cell < cells; ++cell) {
      if (!is_faulty(cell)) continue;
      verdict = std::string("invalid ") + reason + " cell " + std::to_string(cell / width) + " " +
                std::to_string(cell % width);
      return true;
    }
    return false;
  };
  const auto black = [&](int cell) { return grid.black[cell] != 0; };
  const auto clue = [&](int cell) { return grid.clues[cell] != Nurikabe::no_clue; };
  if (finds("black-clue", [&](int i) { return black(i) && clue(i); })) return verdict;
  if (finds("pool", [&](int i) {
        return black(i) && i + width < cells && i % width + 1 < width && black(i + 1) &&
               black(i + width) && black(i + width + 1);
      })) {
    return verdict;
  }
  const Regions regions = find_regions(grid);
  const std::vector<int>& region = regions.of_cell;
  int first_black = 0;
  while (first_black < cells && !black(first_black)) ++first_black;
  if (finds("no-clue", [&](int i) { return !black(i) && regions.clue_counts[region[i]] == 0; }))
    return verdict;
  if (finds("split-sea", [&](int i) { return black(i) && region[i] != region[first_black]; }))
    return verdict;
  if (finds("many-clues", [&](int i) { return clue(i) && regions.clue_counts[region[i]] > 1; }))
    return verdict;
  finds("island-size",
        [&](int i) { return grid.clues[i] > 0 && grid.clues[i] != regions.sizes[region[i]]; });
  return verdict;
}

struct NurikabePuzzle {
  int rows = 0;
  int columns = 0;
  std::vector<int> clues;  // as in Nurikabe
  std::string known;       // for each cell: # for black, + for white, or .
};

// Rows are joined by /. Cells are split by commas, or are one character each.
inline NurikabePuzzle nurikabe_puzzle(const std::string& text) {
  const bool commas = text.find(',') != std::string::npos;
  NurikabePuzzle puzzle;
  std::istringstream rows(text);
  for (std::string row; std::getline(rows, row, '/'); ++puzzle.rows) {
    for (std::size_t at = 0; at < row.size();) {
      const std::string cell = row.substr(at, commas ? row.find(',', at) - at : 1);
      at += cell.size() + (commas ? 1 : 0);
      const bool is_clue = cell != "." && cell != "#" && cell != "+";
      puzzle.clues.push_back(!is_clue ? Nurikabe::no_clue : cell == "?" ? 0 : std::stoi(cell));
      puzzle.known += is_clue ? '.' : cell[0];
    }
  }
  puzzle.columns = static_cast<int>(puzzle.clues.size()) / puzzle.rows;
  return puzzle;
}

// Tries every colouring without a pool. Each solution is its black cells in reading order.
inline std::vector<std::vector<char>> nurikabe_solutions(const NurikabePuzzle& puzzle) {
  const int width = puzzle.columns;
  Nurikabe grid{puzzle.rows, width, std::vector<char>(puzzle.clues.size()), puzzle.clues};
  std::vector<std::vector<char>> solutions;
  const auto colour_from = [&](int cell, const auto& again) -> void {
    if (cell == puzzle.rows * width) {
      if (nurikabe_verdict(grid) == "valid") solutions.push_back(grid.black);
      return;
    }
    const bool makes_pool = cell > width && cell % width > 0 && grid.black[cell - 1] &&
                            grid.black[cell - width] && grid.black[cell - width - 1];
    grid.black[cell] = 0;
    if (puzzle.known[cell] != '#') again(cell + 1, again);
    grid.black[cell] = 1;
    if (puzzle.known[cell] != '+' && puzzle.clues[cell] == Nurikabe::no_clue && !makes_pool)
      again(cell + 1, again);
  };
  colour_from(0, colour_from);
  return solutions;
}

}  // namespace reference
