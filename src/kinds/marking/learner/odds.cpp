#include "kinds/marking/learner/odds.hpp"

#include "core/board/random.hpp"

namespace gridsieve::marking {

void Odds::reset(const Clues& clues) {
  size_ = clues.size;
  attempt_.reset();
  for (const Axis axis : axes) {
    odds_[axis].assign(size_.cells(), 1);
    for_each_line(clues, row_runs, axis, [&](int line, LineClue clue) {
      std::vector<std::uint8_t>& states = states_[axis][line];
      states.assign(1, 0);
      for (const int run : std::span(clue.numbers, clue.count)) {
        states.insert(states.end(), run, 1);
        states.push_back(0);
      }
    });
  }
}

std::optional<Cell> Odds::likeliest_mark(std::uint64_t attempt, std::uint64_t& work) {
  constexpr int first_rounds = 8;
  constexpr int later_rounds = 2;
  if (attempt != attempt_) {
    attempt_ = attempt;
    Random random(attempt);
    for (std::vector<double>& own : odds_) {
      for (double& odds : own) odds = attempt == 0 ? 1 : (1 + random.below(256)) / 128.0;
    }
    work += weigh_all(first_rounds);
    stale_at_ = work;
  }
  // The odds and the search take turns, with as much work each.
  if (work >= stale_at_) {
    const std::uint64_t own = weigh_all(later_rounds);
    work += own;
    stale_at_ = work + own;
  }
  std::optional<Cell> best;
  double highest = 0;
  for (int r = 0; r < size_.rows; ++r) {
    for_each_bit(known_.open(rows, r), [&](int c) {
      const int index = index_of({r, c}, size_);
      const double odds = odds_[rows][index] * odds_[columns][index];
      if (odds > highest) best = {r, c};
      highest = std::max(highest, odds);
    });
  }
  work += size_.cells() / 8;
  return best;
}

std::uint64_t Odds::weigh_all(int rounds) {
  std::uint64_t work = 0;
  for (; rounds > 0; --rounds) {
    for (int r = 0; r < size_.rows; ++r) work += weigh(rows, r);
    for (int c = 0; c < size_.columns; ++c) work += weigh(columns, c);
  }
  return work;
}

// A state takes at least one cell, so each cell can be in only a few.
int Odds::weigh(Axis axis, int line) {
  const std::uint64_t open = known_.open(axis, line);
  if (open == 0) return 1;
  const std::uint64_t marked = known_.marked(axis, line);
  const int length = axis == rows ? size_.columns : size_.rows;
  const std::uint8_t* is_mark = states_[axis][line].data();
  const int last = static_cast<int>(states_[axis][line].size()) - 1;
  const int spare = length + 1 - last;
  const auto index = [&](int place) { return index_of(cell_in(axis, line, place), size_); };
  const auto weights_of = [&](int place) {
    if (has_bit(open, place)) return std::array{1.0, odds_[1 - axis][index(place)]};
    return has_bit(marked, place) ? std::array{0.0, 1.0} : std::array{1.0, 0.0};
  };
  const auto first_state = [&](int place) { return std::max(place - spare, 0); };
  const auto last_state = [&](int place) { return std::min(place + 1, last); };

  // The weight of all the ways into each state, without the cell's own.
  std::array<std::array<double, max_side + 3>, max_side> into;
  std::array<double, max_side + 3> ways{};
  ways[1] = 1;
  for (int place = 0; place < length; ++place) {
    const auto weights = weights_of(place);
    for (int state = last_state(place); state >= first_state(place); --state) {
      into[place][state] = ways[state] + (is_mark[state] != 0 ? 0 : ways[state + 1]);
      ways[state + 1] = into[place][state] * weights[is_mark[state]];
    }
    if (place - spare > 0) ways[place - spare] = 0;
  }
  ways = {};
  ways[last] = ways[std::max(last - 1, 0)] = 1;
  for (int place = length - 1; place >= 0; --place) {
    const auto weights = weights_of(place);
    double clear = 0;
    double mark = 0;
    double next = 0;
    for (int state = last_state(place); state >= first_state(place); --state) {
      const double through = into[place][state] * ways[state];
      clear += is_mark[state] != 0 ? 0 : through;
      mark += is_mark[state] != 0 ? through : 0;
      const double on = ways[state] * weights[is_mark[state]];
      ways[state] = next + (is_mark[state] != 0 ? 0 : on);
      next = on;
    }
    if (first_state(place) > 0) ways[first_state(place) - 1] = next;
    if (!has_bit(open, place) || !(clear + mark > 1e-300)) continue;
    // Odds that are too sure could never be corrected.
    constexpr double surest = 1000;
    const double least = (clear + mark) / surest;
    odds_[axis][index(place)] = std::max(mark, least) / std::max(clear, least);
  }
  return length * (std::min(spare, last) + 2) / 4;
}

}  // namespace gridsieve::marking
