// The ladder of the marking kinds, as it is defined. It tries both values of every cell, solves a
// line by listing its fillings, and shares nothing with the library.
#pragma once

#include <optional>

#include "reference/marking.hpp"

namespace reference {

class MarkingGrader {
 public:
  static constexpr int unknown = -1;
  using State = std::vector<int>;  // in reading order

  explicit MarkingGrader(Marking puzzle) : puzzle_(std::move(puzzle)) {
    add_lines(puzzle_.of_rows, true);
    add_lines(puzzle_.of_columns, false);
    std::map<std::array<int, 3>, std::vector<Place>> groups;
    for (const auto& [r, c] : puzzle_.all()) {
      add_conditions_at(r, c);
      const int number = puzzle_.cells[r][c];
      if (number >= 0 && puzzle_.kind == "star-battle") groups[{number}].emplace_back(r, c);
      if (number < 0 || puzzle_.kind != "hitori") continue;
      groups[{number, r, -1}].emplace_back(r, c);
      groups[{number, -1, c}].emplace_back(r, c);
    }
    for (const auto& [name, places] : groups) {
      const auto all = static_cast<int>(places.size());
      puzzle_.kind == "hitori" ? add(places, all - 1, all)
                               : add(places, puzzle_.stars, puzzle_.stars);
    }
  }

  [[nodiscard]] State start() const {
    State nothing(puzzle_.all().size(), unknown);
    return nothing;
  }

  // Nothing if a condition is broken, or two force a cell both ways.
  [[nodiscard]] std::optional<State> after_a_round(const State& state) const {
    State next = state;
    for (const Condition& condition : conditions_) {
      const std::vector<int> values = values_left(condition, state);
      for (std::size_t i = 0; i < values.size(); ++i) {
        int& cell = next[condition.cells[i]];
        if (values[i] == 0 || (values[i] < 3 && cell == 2 - values[i])) return std::nullopt;
        if (values[i] < 3) cell = values[i] - 1;
      }
    }
    return next;
  }

  [[nodiscard]] bool fails(State state, int cell, int value, int most_rounds) const {
    state[cell] = value;
    for (int rounds = 0; rounds < most_rounds; ++rounds) {
      const std::optional<State> next = after_a_round(state);
      if (!next) return true;
      if (next == state) break;
      state = *next;
    }
    const auto is_broken = [&](const Condition& condition) {
      return std::ranges::count(values_left(condition, state), 0) > 0;
    };
    return std::ranges::any_of(conditions_, is_broken) || is_parted(state) || is_unpaired(state);
  }

  // The lowest rung that decides a cell, from 0 for `direct`. It decides one or more.
  int advance(State& state) const {
    const State next = after_a_round(state).value();
    if (std::exchange(state, next) != next) return 0;
    for (const int rung : {1, 2}) {
      for (int cell = 0; cell < std::ssize(state); ++cell) {
        for (int value = 0; value < 2 && state[cell] == unknown; ++value) {
          if (!fails(state, cell, value, rung == 1 ? 1 : 1 << 20)) continue;
          state[cell] = 1 - value;
          return rung;
        }
      }
    }
    return 3;
  }

  // The rung, and how many times one had to be used.
  [[nodiscard]] std::pair<int, int> grade() const {
    State state = start();
    int hardest = 0;
    int moves = 0;
    for (; hardest < 3 && std::ranges::count(state, unknown) > 0; ++moves)
      hardest = std::max(hardest, advance(state));
    return {hardest, moves};
  }

 private:
  struct Condition {
    std::vector<int> cells;
    int least = 0;
    int most = 0;
    std::optional<std::vector<unsigned>> fillings;  // in place of those two
  };

  [[nodiscard]] int index_of(Place place) const {
    return place.first * puzzle_.columns + place.second;
  }
  Condition& add(const std::vector<Place>& places, int least, int most) {
    Condition& condition = conditions_.emplace_back(Condition{{}, least, most, std::nullopt});
    for (const Place& place : places) condition.cells.push_back(index_of(place));
    return condition;
  }

  void add_conditions_at(int r, int c) {
    const std::string& kind = puzzle_.kind;
    const std::vector<Place> sides = puzzle_.around(r, c, false);
    const auto is_tree = [&](Place place) { return puzzle_.blocks(place.first, place.second); };
    if (puzzle_.blocks(r, c) || (kind == "tents" && std::ranges::none_of(sides, is_tree)))
      add({{r, c}}, 0, 0);
    if (kind == "tents" && is_tree({r, c})) add(sides, 1, 4);
    if (kind == "akari" && puzzle_.cells[r][c] >= 0)
      add(sides, puzzle_.cells[r][c], puzzle_.cells[r][c]);
    std::vector<Place> apart;
    if (kind == "hitori" || kind == "tents" || kind == "star-battle")
      apart = puzzle_.around(r, c, kind != "hitori");
    if (kind == "akari" && !puzzle_.blocks(r, c)) {
      apart = puzzle_.seen_from(r, c);
      add(apart, 1, 1 << 20).cells.push_back(index_of({r, c}));
    }
    for (const Place& other : apart) {
      if (other > Place{r, c}) add({{r, c}, other}, 0, 1);
    }
  }

  void add_lines(const LineNumbers& clues, bool are_rows) {
    const int length = are_rows ? puzzle_.columns : puzzle_.rows;
    const bool has_runs = puzzle_.kind == "nonogram";
    for (int line = 0; line < std::ssize(clues); ++line) {
      if (clues[line].empty() && !has_runs) continue;
      std::vector<Place> places(length);
      for (int i = 0; i < length; ++i) places[i] = are_rows ? Place{line, i} : Place{i, line};
      const int number = has_runs ? 0 : clues[line][0];
      Condition& condition = add(places, number, number);
      if (!has_runs && puzzle_.kind != "kakurasu") continue;
      condition.fillings.emplace();
      for (unsigned marks = 0; marks < 1U << length; ++marks) {
        std::vector<int> found(has_runs ? 0 : 1);
        for (int i = 0; i < length; ++i) {
          if (has_runs && (marks << 1 >> i & 3) == 2) found.push_back(0);
          if ((marks >> i & 1) != 0) found.back() += has_runs ? 1 : i + 1;
        }
        if (found == clues[line]) condition.fillings->push_back(marks);
      }
    }
  }

  // For each of its cells: 1 if it may be empty, plus 2 if it may be marked.
  static std::vector<int> values_left(const Condition& condition, const State& state) {
    const std::size_t count = condition.cells.size();
    std::vector<int> values(count);
    const auto own = [&](std::size_t i) { return state[condition.cells[i]]; };
    int marks = 0;
    int open = 0;
    for (std::size_t i = 0; i < count; ++i) (own(i) == unknown ? open : marks) += std::abs(own(i));
    for (const unsigned filling : condition.fillings.value_or(std::vector<unsigned>())) {
      bool fits = true;
      for (std::size_t i = 0; i < count; ++i) fits &= own(i) != static_cast<int>(~filling >> i & 1);
      for (std::size_t i = 0; i < count && fits; ++i) values[i] |= 1 << (filling >> i & 1);
    }
    for (std::size_t i = 0; i < count && !condition.fillings; ++i) {
      for (int value = 0; value < 2; ++value) {
        const int fewest = marks + (own(i) == unknown ? value : 0);
        const int free = open - (own(i) == unknown ? 1 : 0);
        if (own(i) != 1 - value && fewest <= condition.most && fewest + free >= condition.least)
          values[i] |= 1 << value;
      }
    }
    return values;
  }

  [[nodiscard]] bool is_parted(const State& state) const {
    if (puzzle_.kind != "hitori") return false;
    Marks marks(puzzle_.rows);
    for (const Place& place : puzzle_.all())
      marks[place.first].push_back(state[index_of(place)] == 1);
    Marks piece;
    for (const auto& [r, c] : puzzle_.all()) {
      if (state[index_of({r, c})] != 0) continue;
      if (piece.empty()) piece = unmarked_piece(puzzle_, marks, {r, c});
      if (!piece[r][c]) return true;
    }
    return false;
  }

  [[nodiscard]] bool is_unpaired(const State& state) const {
    const auto is_tree = [&](Place place) { return puzzle_.blocks(place.first, place.second); };
    const auto is_tent = [&](Place place) { return state[index_of(place)] == 1; };
    const auto may_be_tent = [&](Place place) { return state[index_of(place)] != 0; };
    return puzzle_.kind == "tents" &&
           !(each_gets_one(is_tree, may_be_tent) && each_gets_one(is_tent, is_tree));
  }
  template <class Takes, class IsFree>
  [[nodiscard]] bool each_gets_one(Takes takes, IsFree is_free) const {
    std::map<Place, Place> owners;
    std::set<Place> tried;
    const auto find = [&](const auto& again, Place taker) -> bool {
      return std::ranges::any_of(puzzle_.around(taker.first, taker.second, false), [&](Place at) {
        if (!is_free(at) || !tried.insert(at).second) return false;
        if (owners.contains(at) && !again(again, owners[at])) return false;
        owners[at] = taker;
        return true;
      });
    };
    return std::ranges::all_of(puzzle_.all(), [&](Place place) {
      tried.clear();
      return !takes(place) || find(find, place);
    });
  }

  Marking puzzle_;
  std::vector<Condition> conditions_;
};

}  // namespace reference
