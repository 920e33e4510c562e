// The marking kinds for CaDiCaL: totalizers for counts, an automaton for each line of runs or sums,
// and Hitori's connection as cuts that are added once a model breaks it.
#include <functional>

#include "reference/formula.hpp"
#include "reference/marking.hpp"

namespace reference {
namespace {

class MarkingEncoding : Formula {
 public:
  explicit MarkingEncoding(const Marking& puzzle) : puzzle_(puzzle) {
    variables_ = puzzle.rows * puzzle.columns;
    solver_.reserve(variables_);
    const std::string& kind = puzzle.kind;
    const bool keeps_apart = kind == "hitori" || kind == "tents" || kind == "star-battle";
    for (const auto& [r, c] : puzzle.all()) {
      if (puzzle.blocks(r, c)) add({-mark({r, c})});
      for (const Place& other : puzzle.around(r, c, kind != "hitori")) {
        if (keeps_apart && other > Place{r, c}) add({-mark({r, c}), -mark(other)});
      }
    }
    add_lines(puzzle.of_rows, puzzle.columns, true);
    add_lines(puzzle.of_columns, puzzle.rows, false);
    if (kind == "hitori") add_repeats();
    if (kind == "akari") add_light();
    if (kind == "star-battle") add_regions();
    if (kind == "tents") add_pairs();
  }

  int count(int limit) {
    int found = 0;
    while (found < limit && solver_.solve() == satisfiable) {
      Marks marks(puzzle_.rows);
      Literals opposite;
      for (const Place& place : puzzle_.all()) {
        marks[place.first].push_back(solver_.val(mark(place)) > 0);
        opposite.push_back(marks[place.first].back() ? -mark(place) : mark(place));
      }
      if (puzzle_.kind == "hitori" && add_cuts(marks)) continue;
      ++found;
      add(opposite);
    }
    return found;
  }

 private:
  [[nodiscard]] int mark(Place place) const {
    return 1 + place.first * puzzle_.columns + place.second;
  }
  [[nodiscard]] Literals marks_at(const std::vector<Place>& places) const {
    Literals literals(places.size());
    std::ranges::transform(places, literals.begin(), [&](Place place) { return mark(place); });
    return literals;
  }

  void add_exactly(int count, const Literals& literals) {
    if (count > std::ssize(literals)) return add({0});
    if (count == 1) add(literals);
    for (std::size_t a = 0; a < literals.size() && count <= 1; ++a) {
      if (count == 0) add({-literals[a]});
      for (std::size_t b = 0; b < a && count == 1; ++b) add({-literals[a], -literals[b]});
    }
    if (count <= 1) return;
    const Literals more_than = totalize(literals);
    add({more_than[count - 1]});
    if (count < std::ssize(literals)) add({-more_than[count]});
  }

  // `next(state, place, is_marked)` is negative where there is no way on. Only states on a way from
  // 0 to an accepted one get a variable, and each needs a step into it and out of it.
  void add_automaton(const Literals& line, const std::function<int(int, int, bool)>& next,
                     const std::function<bool(int)>& accepts) {
    const auto length = static_cast<int>(line.size());
    std::vector<std::map<int, int>> layers(length + 1);
    layers[0][0] = 0;
    for (int place = 0; place < length; ++place) {
      for (const auto& each : layers[place]) {
        for (const bool is_marked : {false, true})
          layers[place + 1][next(each.first, place, is_marked)];
      }
      layers[place + 1].erase(-1);
    }
    for (int place = length; place >= 0; --place) {
      std::erase_if(layers[place], [&](const auto& each) {
        return place == length ? !accepts(each.first)
                               : !layers[place + 1].contains(next(each.first, place, false)) &&
                                     !layers[place + 1].contains(next(each.first, place, true));
      });
      for (auto& each : layers[place]) each.second = ++variables_;
    }
    add({layers[0].empty() ? 0 : layers[0][0]});
    for (int place = 0; place < length; ++place) {
      std::map<int, Literals> supports;
      for (const auto& [state, variable] : layers[place]) {
        Literals ways_on{-variable};
        for (const int cell : {-line[place], line[place]}) {
          const auto to = layers[place + 1].find(next(state, place, cell > 0));
          add({-variable, -cell, to != layers[place + 1].end() ? to->second : 0});
          if (to == layers[place + 1].end()) continue;
          ways_on.push_back(to->second);
          supports[to->second].push_back(variable);
          supports[cell].push_back(variable);
        }
        add(ways_on);
      }
      for (auto& [literal, from] : supports) {
        from.push_back(-literal);
        add(from);
      }
    }
  }

  void add_lines(const LineNumbers& clues, int length, bool are_rows) {
    for (int index = 0; index < std::ssize(clues); ++index) {
      const std::vector<int>& numbers = clues[index];
      Literals line(length);
      for (int place = 0; place < length; ++place)
        line[place] = mark(are_rows ? Place{index, place} : Place{place, index});
      if (puzzle_.kind == "nonogram") {
        // A state is a place in the shortest spelling of the line, with a gap at each end.
        std::string cells = ".";
        for (const int run : numbers) cells.append(run, '#') += '.';
        const auto last = static_cast<int>(cells.size()) - 1;
        add_automaton(
            line,
            [&](int state, int, bool is_marked) {
              if (!is_marked && cells[state] == '.') return state;
              return state < last && (cells[state + 1] == '#') == is_marked ? state + 1 : -1;
            },
            [&](int state) { return state >= last - 1; });
      } else if (!numbers.empty() && puzzle_.kind == "kakurasu") {
        add_automaton(
            line,
            [&](int sum, int place, bool is_marked) {
              sum += is_marked ? place + 1 : 0;
              return sum <= numbers[0] ? sum : -1;
            },
            [&](int sum) { return sum == numbers[0]; });
      } else if (!numbers.empty()) {
        add_exactly(numbers[0], line);
      }
    }
  }

  void add_repeats() {
    for (const auto& [r, c] : puzzle_.all()) {
      for (const auto& [y, x] : puzzle_.all()) {
        if (Place{y, x} > Place{r, c} && (y == r || x == c) && puzzle_.cells[r][c] >= 0 &&
            puzzle_.cells[r][c] == puzzle_.cells[y][x])
          add({mark({r, c}), mark({y, x})});
      }
    }
  }

  // Some mark around each piece but the largest must go. False if there is just one piece.
  bool add_cuts(const Marks& marks) {
    Marks done = marks;
    std::multimap<int, std::set<int>> borders;
    for (const Place& start : puzzle_.all()) {
      if (done[start.first][start.second]) continue;
      const Marks piece = unmarked_piece(puzzle_, marks, start);
      std::set<int> border;
      int size = 0;
      for (const auto& [r, c] : puzzle_.all()) {
        if (!piece[r][c]) continue;
        done[r][c] = true;
        ++size;
        for (const auto& [y, x] : puzzle_.around(r, c, false)) {
          if (marks[y][x]) border.insert(-mark({y, x}));
        }
      }
      borders.emplace(size, border);
    }
    if (borders.size() < 2) return false;
    borders.erase(std::prev(borders.end()));
    for (const auto& [size, border] : borders) add(Literals(border.begin(), border.end()));
    return true;
  }

  void add_light() {
    for (const auto& [r, c] : puzzle_.all()) {
      if (puzzle_.cells[r][c] >= 0)
        add_exactly(puzzle_.cells[r][c], marks_at(puzzle_.around(r, c, false)));
      if (puzzle_.blocks(r, c)) continue;
      Literals lamps = marks_at(puzzle_.seen_from(r, c));
      for (const int other : lamps) {
        if (other > mark({r, c})) add({-mark({r, c}), -other});
      }
      lamps.push_back(mark({r, c}));
      add(lamps);
    }
  }

  void add_regions() {
    std::map<int, Literals> regions;
    for (const auto& [r, c] : puzzle_.all()) {
      if (puzzle_.cells[r][c] >= 0) regions[puzzle_.cells[r][c]].push_back(mark({r, c}));
    }
    for (const auto& [name, cells] : regions) add_exactly(puzzle_.stars, cells);
  }

  void add_pairs() {
    std::map<Place, Literals> of_tents;
    for (const auto& [r, c] : puzzle_.all()) {
      if (!puzzle_.blocks(r, c)) continue;
      Literals own;
      for (const Place& tent : puzzle_.around(r, c, false)) {
        own.push_back(++variables_);
        of_tents[tent].push_back(variables_);
      }
      add_exactly(1, own);
    }
    for (const Place& tent : puzzle_.all()) {
      of_tents[tent].push_back(-mark(tent));
      add_exactly(1, of_tents[tent]);
    }
  }

  const Marking& puzzle_;
};

}  // namespace

int count_with_sat(const Marking& puzzle, int limit, double* solving) {
  MarkingEncoding encoding(puzzle);
  return timed(solving, [&] { return encoding.count(limit); });
}

}  // namespace reference
