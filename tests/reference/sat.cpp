#include "reference/sat.hpp"

#include "reference/formula.hpp"

namespace reference {
namespace {

class Encoding : Formula {
 public:
  explicit Encoding(const Cells& puzzle) : rows_(puzzle.size()) {
    for (std::size_t r = 0; r < puzzle.size(); ++r) {
      for (const char cell : puzzle[r]) {
        rows_[r].push_back(++variables_);
        if (cell != '.') add({cell == '1' ? variables_ : -variables_});
      }
    }
    columns_ = transpose(rows_);
    for (const Literals& line : rows_) constrain(line);
    for (const Literals& line : columns_) constrain(line);
  }

  void add_signs(const Tango& puzzle) {
    for (const auto& [lines, signs] :
         {std::pair(rows_, puzzle.right), {columns_, transpose(puzzle.down)}}) {
      for (std::size_t i = 0; i < lines.size(); ++i) {
        for (std::size_t at = 0; at < signs[i].size(); ++at) {
          if (signs[i][at] == '.') continue;
          const int next = signs[i][at] == '=' ? lines[i][at + 1] : -lines[i][at + 1];
          add({lines[i][at], -next});
          add({-lines[i][at], next});
        }
      }
    }
  }

  int count(bool allow_repeats, int limit) {
    int found = 0;
    while (found < limit && solver_.solve() == satisfiable) {
      // Adding a clause discards the model, so it is copied first.
      Literals opposite;
      for (const Literals& row : rows_) {
        for (const int cell : row) opposite.push_back(solver_.val(cell) > 0 ? -cell : cell);
      }
      if (!allow_repeats &&
          forbid_repeats(rows_, opposite) + forbid_repeats(columns_, opposite) > 0)
        continue;
      ++found;
      add(opposite);
    }
    return found;
  }

 private:
  void constrain(const Literals& line) {
    for (std::size_t i = 0; i + 2 < line.size(); ++i) {
      add({line[i], line[i + 1], line[i + 2]});
      add({-line[i], -line[i + 1], -line[i + 2]});
    }
    const Literals more_than = totalize(line);
    add({more_than[line.size() / 2 - 1]});
    add({-more_than[(line.size() + 1) / 2]});
  }

  int forbid_repeats(const std::vector<Literals>& lines, const Literals& opposite) {
    const auto same_value = [&](int a, int b) {
      return (opposite[a - 1] > 0) == (opposite[b - 1] > 0);
    };
    int forbidden = 0;
    for (std::size_t a = 0; a < lines.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b) {
        if (!std::equal(lines[a].begin(), lines[a].end(), lines[b].begin(), same_value)) continue;
        Literals differs;
        for (std::size_t i = 0; i < lines[a].size(); ++i) {
          differs.push_back(++variables_);
          add({-variables_, lines[a][i], lines[b][i]});
          add({-variables_, -lines[a][i], -lines[b][i]});
        }
        add(differs);
        ++forbidden;
      }
    }
    return forbidden;
  }

  std::vector<Literals> rows_;
  std::vector<Literals> columns_;
};

}  // namespace

int count_with_sat(const Cells& puzzle, bool allow_repeats, int limit, double* solving) {
  Encoding encoding(puzzle);
  return timed(solving, [&] { return encoding.count(allow_repeats, limit); });
}

int count_with_sat(const Tango& puzzle, int limit) {
  Encoding encoding(puzzle.cells);
  encoding.add_signs(puzzle);
  return encoding.count(true, limit);
}

}  // namespace reference
