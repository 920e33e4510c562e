// The ladder of techniques, cell by cell, straight from their definitions.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "reference/tango.hpp"

namespace reference {

class Grader {
 public:
  using Grid = std::vector<std::string>;
  enum Rung { pairs, count, twin, last_one, line, repeat, lookahead, search };

  explicit Grader(bool allow_repeats) : allow_repeats_(allow_repeats) {}
  // For grids with the signs of this puzzle.
  explicit Grader(const Tango& puzzle)
      : allow_repeats_(true), signs_{puzzle.right, transpose(puzzle.down)} {}

  [[nodiscard]] int grade(Grid grid) const {
    for (int rung = pairs; rung < search; ++rung) {
      close(grid, rung);
      if (std::ranges::none_of(
              grid, [](const std::string& row) { return row.find('.') != std::string::npos; }))
        return rung;
    }
    return search;
  }

  // Whether this technique alone fills in something.
  [[nodiscard]] bool applies(Grid grid, int rung) const { return apply(grid, rung); }

 private:
  static char other(char colour) { return colour == '0' ? '1' : '0'; }
  static int lacks(const std::string& cells, char colour) {
    return static_cast<int>((std::ssize(cells) + 1) / 2 - std::ranges::count(cells, colour));
  }
  static bool keeps(const std::string& cells, const std::string& signs) {
    for (std::size_t at = 0; at < signs.size(); ++at) {
      if (breaks(signs[at], cells[at], cells[at + 1])) return false;
    }
    return true;
  }
  [[nodiscard]] std::string signs_of(int axis, std::size_t index) const {
    return signs_[axis].empty() ? "" : signs_[axis][index];
  }
  static bool is_legal(const std::string& cells, const std::string& signs) {
    return keeps(cells, signs) && lacks(cells, '0') >= 0 && lacks(cells, '1') >= 0 &&
           cells.find("000") == std::string::npos && cells.find("111") == std::string::npos;
  }

  static Grid transposed(const Grid& grid) {
    Grid columns(grid[0].size());
    for (const std::string& row : grid) {
      for (std::size_t c = 0; c < row.size(); ++c) columns[c] += row[c];
    }
    return columns;
  }

  static void add_completions(std::string cells, const std::string& signs, Grid& found) {
    if (!is_legal(cells, signs)) return;
    const std::size_t blank = cells.find('.');
    if (blank == std::string::npos) return found.push_back(cells);
    for (const char colour : {'0', '1'}) {
      cells[blank] = colour;
      add_completions(cells, signs, found);
    }
  }

  [[nodiscard]] Grid completions(const Grid& lines, std::size_t index, const std::string& signs,
                                 bool without_repeats) const {
    Grid found;
    add_completions(lines[index], signs, found);
    for (std::size_t i = 0; i < lines.size() && without_repeats && !allow_repeats_; ++i) {
      if (i != index) std::erase(found, lines[i]);
    }
    return found;
  }

  // Whether the technique says that a blank is not `colour`.
  [[nodiscard]] bool rules_out(const Grid& lines, std::size_t index, std::size_t at, char colour,
                               const std::string& signs, int rung) const {
    const std::string& cells = lines[index];
    std::string tried = cells;
    tried[at] = colour;
    if (rung == pairs)
      return !keeps(tried, signs) || tried.find(std::string(3, colour)) != std::string::npos ||
             (std::ranges::count(cells, '.') == 1 && lacks(cells, colour) == 0);
    if (rung == count) return lacks(cells, colour) == 0;
    const auto is_twin = [&](const std::string& parallel) {
      return lacks(parallel, colour) == 0 &&
             std::ranges::equal(parallel, tried,
                                [&](char a, char b) { return (a == colour) == (b == colour); });
    };
    return !allow_repeats_ && std::ranges::any_of(lines, is_twin);
  }

  bool apply_to_line(Grid& lines, std::size_t index, const std::string& signs, int rung) const {
    std::string& cells = lines[index];
    if (rung == last_one && std::min(lacks(cells, '0'), lacks(cells, '1')) != 1) return false;
    const Grid ways = rung >= last_one ? completions(lines, index, signs, rung == repeat) : Grid();
    for (std::size_t at = 0; at < cells.size(); ++at) {
      for (const char colour : {'0', '1'}) {
        const auto has_it = [&](const std::string& way) { return way[at] == colour; };
        if (cells[at] != '.' ||
            (rung >= last_one ? std::ranges::any_of(ways, has_it)
                              : !rules_out(lines, index, at, colour, signs, rung)))
          continue;
        cells[at] = other(colour);
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] bool breaks_a_rule(const Grid& grid) const {
    for (const int axis : {0, 1}) {
      const Grid lines = axis == 0 ? grid : transposed(grid);
      for (std::size_t i = 0; i < lines.size(); ++i) {
        if (!is_legal(lines[i], signs_of(axis, i)) ||
            (!allow_repeats_ && lines[i].find('.') == std::string::npos &&
             std::ranges::count(lines, lines[i]) > 1))
          return true;
      }
    }
    return false;
  }

  bool look_ahead(Grid& grid) const {
    for (std::string& row : grid) {
      for (char& cell : row) {
        for (const char colour : {'0', '1'}) {
          if (cell != '.') continue;
          cell = colour;
          Grid tried = grid;
          close(tried, repeat);
          cell = breaks_a_rule(tried) ? other(colour) : '.';
          if (cell != '.') return true;
        }
      }
    }
    return false;
  }

  bool apply(Grid& grid, int rung) const {
    if (rung == lookahead) return look_ahead(grid);
    bool changed = false;
    for (int axis = 0; axis < 2; ++axis, grid = transposed(grid)) {
      for (std::size_t i = 0; i < grid.size(); ++i)
        changed = apply_to_line(grid, i, signs_of(axis, i), rung) || changed;
    }
    return changed;
  }

  void close(Grid& grid, int top) const {
    for (int rung = pairs; rung <= top;) rung = apply(grid, rung) ? pairs : rung + 1;
  }

  bool allow_repeats_;
  std::array<Grid, 2> signs_;  // within the rows, and within the columns
};

}  // namespace reference
