#include "kinds/marking/totals.hpp"

#include <numeric>
#include <set>

#include "kinds/marking/cells.hpp"

namespace gridsieve::marking {
namespace {

std::string so_many(std::int64_t count, const std::string& noun) {
  return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

std::string line_noun(Axis axis) { return axis == rows ? "row" : "column"; }

// What the clues of one axis add up to. Lines without a clue could add more.
struct Total {
  // A mark weighs its row's place times its column's, if the clues are sums.
  Total(const Clues& clues, LayerName name, Axis axis) {
    const int length = clues.length_of(axis);
    for_each_line(clues, name, axis, [&](int line, LineClue clue) {
      const int own = std::accumulate(clue.numbers, clue.numbers + clue.count, 0);
      sum += std::int64_t{own} * (name == row_sums ? line + 1 : 1);
      is_whole &= clue.count > 0 || name == row_runs;
      const std::string its = line_noun(axis) + ' ' + std::to_string(line);
      if (!overfull.empty()) return;
      if (name == row_runs && own + clue.count - 1 > length)
        overfull = "the runs of " + its + " need " + so_many(own + clue.count - 1, "cell") +
                   ", and it has " + std::to_string(length);
      if (const int most = name == row_sums ? length * (length + 1) / 2 : length;
          name != row_runs && own > most)
        overfull = its + " asks for " + std::to_string(own) + ", and all its cells give " +
                   std::to_string(most);
    });
  }
  [[nodiscard]] bool cannot_be(std::int64_t other) const {
    return sum > other || (is_whole && sum < other);
  }

  std::int64_t sum = 0;
  bool is_whole = true;
  std::string overfull;  // the first line that is too short for its clue
};

std::string clash_of_lines(const Clues& clues, RuleSet rules, LayerName name) {
  const std::array totals{Total(clues, name, rows), Total(clues, name, columns)};
  for (const Axis axis : axes) {
    if (has_all(rules, marks_pair_with_trees) && totals[axis].cannot_be(clues[walls].count))
      return "it has " + so_many(clues[walls].count, "tree") + ", and its " + line_noun(axis) +
             "s ask for " + so_many(totals[axis].sum, "tent");
  }
  const auto& [across, down] = totals;
  if ((down.is_whole && across.cannot_be(down.sum)) ||
      (across.is_whole && down.cannot_be(across.sum))) {
    return name == row_sums
               ? "each sum times its line's place adds up to " + std::to_string(across.sum) +
                     " over the rows, and to " + std::to_string(down.sum) + " over the columns"
               : "its rows ask for " + so_many(across.sum, "mark") + ", and its columns for " +
                     std::to_string(down.sum);
  }
  return across.overfull.empty() ? down.overfull : across.overfull;
}

std::string clash_of_regions(const Clues& clues, RuleSet rules) {
  const Size size = clues.size;
  if (clues.star_count() == 0) return {};
  if (size.rows != size.columns)
    return "it has " + so_many(size.rows, "row") + " and " + so_many(size.columns, "column") +
           ", and each needs as many stars";
  if (!has_all(rules, stars_in_regions)) return {};
  std::set<int> names(clues[regions].numbers, clues[regions].numbers + clues[regions].count);
  names.erase(solid);
  const auto count = std::ssize(names);
  if (count == size.rows || (count < size.rows && clues[regions].count < size.cells())) return {};
  return "it has " + so_many(count, "region") + " and " + so_many(size.rows, "row") +
         ", and each needs as many stars";
}

}  // namespace

std::string clash_of_totals(const Clues& clues, RuleSet rules) {
  if (has_all(rules, stars_in_lines)) return clash_of_regions(clues, rules);
  if (has_all(rules, counts_in_lines)) return clash_of_lines(clues, rules, row_counts);
  if (has_all(rules, sums_in_lines)) return clash_of_lines(clues, rules, row_sums);
  if (has_all(rules, runs_in_lines)) return clash_of_lines(clues, rules, row_runs);
  return {};
}

}  // namespace gridsieve::marking
