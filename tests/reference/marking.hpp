// The marking kinds cell by cell, as their rules are stated. It shares nothing with the library.
#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace reference {

using Marks = std::vector<std::vector<bool>>;
using LineNumbers = std::vector<std::vector<int>>;
using Place = std::pair<int, int>;

struct Marking {
  static constexpr int open = -1;
  static constexpr int wall = -2;  // or a tree, or a hole

  std::string kind;
  int rows = 0;
  int columns = 0;
  LineNumbers cells;
  LineNumbers of_rows;  // a line without numbers has none
  LineNumbers of_columns;
  int stars = 1;

  [[nodiscard]] bool has(int r, int c) const { return r >= 0 && r < rows && c >= 0 && c < columns; }
  [[nodiscard]] std::vector<Place> all() const {
    std::vector<Place> places;
    places.reserve(static_cast<std::size_t>(rows) * columns);
    for (int i = 0; i < rows * columns; ++i) places.emplace_back(i / columns, i % columns);
    return places;
  }
  [[nodiscard]] std::vector<Place> around(int r, int c, bool with_corners) const {
    std::vector<Place> places;
    places.reserve(8);
    for (int i = 0; i < 9; ++i) {
      const bool counts = i != 4 && (with_corners || i % 2 == 1);
      if (counts && has(r + i / 3 - 1, c + i % 3 - 1))
        places.emplace_back(r + i / 3 - 1, c + i % 3 - 1);
    }
    return places;
  }
  // The other cells that a lamp there would light.
  [[nodiscard]] std::vector<Place> seen_from(int r, int c) const {
    std::vector<Place> places;
    places.reserve(rows + columns);
    for (const auto& [down, right] : {Place{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
      for (int y = r + down, x = c + right; has(y, x) && cells[y][x] == open; y += down, x += right)
        places.emplace_back(y, x);
    }
    return places;
  }
  [[nodiscard]] bool blocks(int r, int c) const {
    return kind == "akari" ? cells[r][c] != open : cells[r][c] == wall;
  }
};

inline std::vector<std::string> parted(const std::string& text, char separator) {
  std::vector<std::string> pieces;
  std::istringstream stream(text);
  for (std::string piece; std::getline(stream, piece, separator);) pieces.push_back(piece);
  return pieces;
}

// From the text of a line.
inline Marking marking_puzzle(const std::string& kind, const std::string& text) {
  Marking puzzle{kind};
  const std::vector<std::string> pieces = parted(text, ':');
  const bool has_grid = kind != "nonogram" && kind != "kakurasu";
  for (const std::string& row : parted(has_grid ? pieces[0] : "", '/')) {
    std::vector<std::string> words = parted(row, ',');
    if (pieces[0].find(',') == std::string::npos) {
      words.clear();
      for (const char cell : row) words.emplace_back(1, cell);
    }
    std::vector<int>& cells = puzzle.cells.emplace_back();
    for (const std::string& word : words) {
      const bool is_wall = word == "#" || (kind != "star-battle" && (word == "x" || word == "T"));
      cells.push_back(word == "."     ? Marking::open
                      : is_wall       ? Marking::wall
                      : word[0] > '9' ? 1000 + word[0]
                                      : std::stoi(word));
    }
  }
  if (kind == "star-battle" && pieces.size() > 1) puzzle.stars = std::stoi(pieces[1]);
  for (std::size_t axis = 0; axis < 2 && (!has_grid || kind == "tents"); ++axis) {
    for (const std::string& line : parted(pieces[pieces.size() - 2 + axis], '/')) {
      std::vector<int>& numbers = (axis == 0 ? puzzle.of_rows : puzzle.of_columns).emplace_back();
      if (line == "?" || (line == "0" && kind == "nonogram")) continue;
      for (const std::string& word : parted(line, ',')) numbers.push_back(std::stoi(word));
    }
  }
  if (!has_grid)
    puzzle.cells.assign(puzzle.of_rows.size(),
                        std::vector(puzzle.of_columns.size(), Marking::open));
  puzzle.rows = static_cast<int>(puzzle.cells.size());
  puzzle.columns = static_cast<int>(puzzle.cells[0].size());
  if (kind == "star-battle") {
    puzzle.of_rows.assign(puzzle.rows, {puzzle.stars});
    puzzle.of_columns.assign(puzzle.columns, {puzzle.stars});
  }
  return puzzle;
}

// The unmarked cells that are connected to that one.
inline Marks unmarked_piece(const Marking& puzzle, const Marks& marks, Place start) {
  Marks reached(puzzle.rows, std::vector<bool>(puzzle.columns));
  reached[start.first][start.second] = true;
  for (std::vector<Place> next{start}; !next.empty();) {
    const auto [r, c] = next.back();
    next.pop_back();
    for (const auto& [y, x] : puzzle.around(r, c, false)) {
      if (marks[y][x] || reached[y][x]) continue;
      reached[y][x] = true;
      next.emplace_back(y, x);
    }
  }
  return reached;
}

class MarkingJudge {
 public:
  MarkingJudge(const Marking& puzzle, const Marks& marks) : puzzle_(puzzle), marks_(marks) {}

  // As the program's verdict line. Given a reason, it looks at that rule alone.
  std::string verdict(const std::string& only = "") {
    const std::string& kind = puzzle_.kind;
    only_ = only;
    if (kind == "akari" || kind == "tents" || kind == "star-battle")
      look("blocked", [&](int r, int c) { return marks_[r][c] && puzzle_.blocks(r, c); });
    if (kind == "hitori" || kind == "tents" || kind == "star-battle") {
      look("touch", [&](int r, int c) {
        return marks_[r][c] && count(puzzle_.around(r, c, kind != "hitori")) > 0;
      });
    }
    look_at_lines("row", puzzle_.of_rows, puzzle_.columns);
    look_at_lines("column", puzzle_.of_columns, puzzle_.rows);
    if (kind == "hitori") look_at_hitori();
    if (kind == "akari") look_at_akari();
    if (kind == "star-battle") look_at_regions();
    if (kind == "tents") look_at_trees();
    return fault_.empty() ? "valid" : "invalid " + fault_;
  }

 private:
  [[nodiscard]] bool looks_at(const char* reason) const {
    return fault_.empty() && (only_.empty() || only_ == reason);
  }
  template <class IsAtFault>
  void look(const char* reason, IsAtFault is_at_fault) {
    for (int r = 0; r < puzzle_.rows && looks_at(reason); ++r) {
      for (int c = 0; c < puzzle_.columns && fault_.empty(); ++c) {
        if (is_at_fault(r, c))
          fault_.append(reason)
              .append(" cell ")
              .append(std::to_string(r))
              .append(" ")
              .append(std::to_string(c));
      }
    }
  }

  [[nodiscard]] int count(const std::vector<Place>& places) const {
    int found = 0;
    for (const auto& [r, c] : places) found += marks_[r][c] ? 1 : 0;
    return found;
  }

  void look_at_lines(const std::string& axis, const LineNumbers& clues, int length) {
    const bool is_row = axis == "row";
    const bool has_runs = puzzle_.kind == "nonogram";
    const bool has_weights = puzzle_.kind == "kakurasu";
    for (std::size_t line = 0; line < clues.size() && looks_at("clue"); ++line) {
      std::vector<int> found(has_runs ? 0 : 1);
      bool was_marked = false;
      for (int place = 0; place < length; ++place) {
        const bool is_marked = is_row ? marks_[line][place] : marks_[place][line];
        if (has_runs && is_marked && !was_marked) found.push_back(0);
        if (is_marked) found.back() += has_weights ? place + 1 : 1;
        was_marked = is_marked;
      }
      if (found != clues[line] && (has_runs || !clues[line].empty()))
        fault_.append("clue ").append(axis).append(" ").append(std::to_string(line));
    }
  }

  void look_at_hitori() {
    const LineNumbers& cells = puzzle_.cells;
    look("repeat", [&](int r, int c) {
      if (marks_[r][c] || cells[r][c] == Marking::open) return false;
      int equal = 0;
      for (int y = 0; y < puzzle_.rows; ++y)
        equal += cells[y][c] == cells[r][c] && !marks_[y][c] ? 1 : 0;
      for (int x = 0; x < puzzle_.columns; ++x)
        equal += cells[r][x] == cells[r][c] && !marks_[r][x] ? 1 : 0;
      return equal > 2;
    });
    Marks first_piece;
    look("split", [&](int r, int c) {
      if (marks_[r][c]) return false;
      if (first_piece.empty()) first_piece = unmarked_piece(puzzle_, marks_, {r, c});
      return !first_piece[r][c];
    });
  }

  void look_at_akari() {
    look("sight", [&](int r, int c) {
      return marks_[r][c] && !puzzle_.blocks(r, c) && count(puzzle_.seen_from(r, c)) > 0;
    });
    look("clue", [&](int r, int c) {
      return puzzle_.cells[r][c] >= 0 && count(puzzle_.around(r, c, false)) != puzzle_.cells[r][c];
    });
    look("dark", [&](int r, int c) {
      return puzzle_.cells[r][c] == Marking::open && !marks_[r][c] &&
             count(puzzle_.seen_from(r, c)) == 0;
    });
  }

  void look_at_regions() {
    if (!looks_at("region")) return;
    std::map<int, int> stars;
    for (const auto& [r, c] : puzzle_.all()) stars[puzzle_.cells[r][c]] += marks_[r][c] ? 1 : 0;
    look("region", [&](int r, int c) {
      return puzzle_.cells[r][c] >= 0 && stars[puzzle_.cells[r][c]] != puzzle_.stars;
    });
  }

  void look_at_trees() {
    if (looks_at("unmatched") && !can_pair()) fault_ = "unmatched";
    look("alone", [&](int r, int c) {
      bool is_alone = marks_[r][c];
      for (const auto& [y, x] : puzzle_.around(r, c, false)) is_alone &= !puzzle_.blocks(y, x);
      return is_alone;
    });
  }

  bool can_pair() {
    int trees = 0;
    for (const auto& [r, c] : puzzle_.all()) {
      std::set<Place> tried;
      if (puzzle_.blocks(r, c) && (++trees, !find_tent({r, c}, tried))) return false;
    }
    return trees == count(puzzle_.all());
  }

  bool find_tent(Place tree, std::set<Place>& tried) {
    for (const Place& tent : puzzle_.around(tree.first, tree.second, false)) {
      if (!marks_[tent.first][tent.second] || !tried.insert(tent).second) continue;
      if (tree_of_.contains(tent) && !find_tent(tree_of_[tent], tried)) continue;
      tree_of_[tent] = tree;
      return true;
    }
    return false;
  }

  const Marking& puzzle_;
  const Marks& marks_;
  std::string only_;
  std::string fault_;
  std::map<Place, Place> tree_of_;
};

// Counts solutions up to `limit` with CaDiCaL. `solving` gets the seconds that it took, without
// building and freeing the encoding.
int count_with_sat(const Marking& puzzle, int limit, double* solving = nullptr);

}  // namespace reference
