// Exact line propagation, with a line in each lane.
//
// A line is solved by a forward and a backward pass. Each keeps, for each colour that the cells so
// far may end in, the set of possible counts of ones as a bitset. A cell may take a colour where
// the two passes agree on some count.
//
// `Lanes` supplies the vector type and its few operations; the scalar back end has one lane.
#pragma once

#include <limits>

#include "gridsieve/detail/lines.hpp"
#include "kinds/binario/position.hpp"

namespace gridsieve::binario {

template <class Lanes>
struct Propagator {
  using Row = typename Lanes::Row;
  using Vector = typename Lanes::Vector;

  // Counts of ones before a border between cells, by the colour on one side of the border.
  struct Counts {
    Vector zero;       // that side is one or two zeros
    Vector lone_zero;  // exactly one
    Vector one;
    Vector lone_one;
  };

  struct LaneSigns {
    Vector equal;
    Vector different;
  };

  static LaneSigns signs_at(const SignLines<Row>* signs, int axis, int first) {
    if (signs == nullptr) return {Lanes::splat(0), Lanes::splat(0)};
    return {Lanes::load(signs->equal[axis] + first), Lanes::load(signs->different[axis] + first)};
  }

  // What may cross the border behind a cell. `=` forbids a stretch to end there, and `x` forbids
  // one to go on.
  static Counts crossing(const Counts& counts, const LaneSigns& signs, Vector cell) {
    const auto may_end = Lanes::is_zero(signs.equal & cell);
    const auto may_go_on = Lanes::is_zero(signs.different & cell);
    return {Lanes::keep_if(may_end, counts.zero), Lanes::keep_if(may_go_on, counts.lone_zero),
            Lanes::keep_if(may_end, counts.one), Lanes::keep_if(may_go_on, counts.lone_one)};
  }

  // Adds every forced cell. A line that cannot be finished gets both colours in every cell.
  static void solve_lines(Vector& ones, Vector& zeros, const LaneSigns& signs, int length) {
    Lanes::lanes_with(signs.equal | signs.different) != 0
        ? pass_twice<true>(ones, zeros, signs, length)
        : pass_twice<false>(ones, zeros, signs, length);
  }

  template <bool HasSigns>
  static void pass_twice(Vector& ones, Vector& zeros, const LaneSigns& signs, int length) {
    const Vector none = Lanes::splat(0);
    const Vector known_ones = ones;
    const Vector known_zeros = zeros;
    Counts before[std::numeric_limits<Row>::digits];
    Counts left{Lanes::splat(1), none, Lanes::splat(1), none};
    Vector cell = Lanes::splat(1);
    for (int i = 0; i < length; ++i, cell = cell + cell) {
      if constexpr (HasSigns) left = crossing(left, signs, cell >> 1);
      before[i] = left;
      const auto zero_fits = Lanes::is_zero(known_ones & cell);
      const auto one_fits = Lanes::is_zero(known_zeros & cell);
      const Vector new_ones = left.zero + left.zero;
      left = {Lanes::keep_if(zero_fits, left.one | left.lone_zero),
              Lanes::keep_if(zero_fits, left.one),
              Lanes::keep_if(one_fits, new_ones | (left.lone_one + left.lone_one)),
              Lanes::keep_if(one_fits, new_ones)};
    }

    const Vector goal = Lanes::splat(std::uint64_t{1} << length / 2 |
                                     std::uint64_t{1} << detail::colour_limit(length));
    Counts right{goal, none, goal, none};
    cell = Lanes::splat(std::uint64_t{1} << (length - 1));
    for (int i = length - 1; i >= 0; --i, cell = cell >> 1) {
      if constexpr (HasSigns) right = crossing(right, signs, cell);
      const auto zero_fits = Lanes::is_zero(known_ones & cell);
      const auto one_fits = Lanes::is_zero(known_zeros & cell);
      right = {Lanes::keep_if(zero_fits, right.one | right.lone_zero),
               Lanes::keep_if(zero_fits, right.one),
               Lanes::keep_if(one_fits, (right.zero | right.lone_one) >> 1),
               Lanes::keep_if(one_fits, right.zero >> 1)};
      // The cell either starts a stretch of its colour, or is the second of one.
      const Counts& at = before[i];
      const Vector as_zero = (at.one & right.zero) | (at.lone_zero & right.lone_zero);
      const Vector as_one = (at.zero & right.one) | (at.lone_one & right.lone_one);
      ones = ones | Lanes::keep_if(Lanes::is_zero(as_zero), cell);
      zeros = zeros | Lanes::keep_if(Lanes::is_zero(as_one), cell);
    }
  }

  // Stores the lines from `first` on both axes. Returns the lines across that have `fresh` cells.
  static std::uint64_t put(Position<Row>& position, int axis, int first, int length, Vector ones,
                           Vector zeros, Vector fresh) {
    const int across = 1 - axis;
    const Vector blanks = (ones | zeros) ^ Lanes::splat(detail::low_bits(length));
    Lanes::store(position.ones[axis] + first, ones);
    Lanes::store(position.zeros[axis] + first, zeros);
    position.full[axis] |= (~Lanes::lanes_with(blanks) & detail::low_bits(Lanes::count)) << first;

    const std::uint64_t crossed = Lanes::any_lane(fresh);
    for (std::uint64_t changed = crossed; changed != 0; changed &= changed - 1) {
      const int line = __builtin_ctzll(changed);
      const Vector cell = Lanes::splat(changed & (0 - changed));
      position.ones[across][line] |= static_cast<Row>(Lanes::lanes_with(ones & cell) << first);
      position.zeros[across][line] |= static_cast<Row>(Lanes::lanes_with(zeros & cell) << first);
    }
    return crossed;
  }

  // Solves the dirty lines of an axis and marks the lines that they change across it.
  // Returns the first line that cannot be finished, or -1.
  static int sweep(Position<Row>& position, const LineLimits& rules, const SignLines<Row>* signs,
                   int axis, std::uint64_t dirty, std::uint64_t& crossed) {
    const int length = rules.count[1 - axis];
    while (dirty != 0) {
      const int first = __builtin_ctzll(dirty) / Lanes::count * Lanes::count;
      dirty &= ~(detail::low_bits(Lanes::count) << first);
      Vector ones = Lanes::load(position.ones[axis] + first);
      Vector zeros = Lanes::load(position.zeros[axis] + first);
      const Vector known = ones | zeros;
      solve_lines(ones, zeros, signs_at(signs, axis, first), length);
      if (const std::uint64_t failed = Lanes::lanes_with(ones & zeros); failed != 0) {
        return first + __builtin_ctzll(failed);
      }
      crossed |= put(position, axis, first, length, ones, zeros, (ones | zeros) ^ known);
    }
    return -1;
  }

  // The first of the `fresh` full lines that equals another full line, or -1.
  static int find_repeat(const Position<Row>& position, int axis, int count, std::uint64_t fresh) {
    for (; fresh != 0; fresh &= fresh - 1) {
      const int line = __builtin_ctzll(fresh);
      const Vector wanted = Lanes::splat(position.ones[axis][line]);
      std::uint64_t different = std::uint64_t{1} << line;
      for (int first = 0; first < count; first += Lanes::count) {
        different |= Lanes::lanes_with(Lanes::load(position.ones[axis] + first) ^ wanted) << first;
      }
      if ((position.full[axis] & ~different) != 0) return line;
    }
    return -1;
  }

  [[gnu::flatten]] static Propagation propagate(Position<Row>& position, const LineLimits& rules,
                                                const SignLines<Row>* signs,
                                                std::uint64_t dirty_rows,
                                                std::uint64_t dirty_columns) {
    std::uint32_t steps = 0;
    std::uint64_t dirty = dirty_rows;
    std::uint64_t crossed = dirty_columns;
    for (int axis = 0; (dirty | crossed) != 0; axis = 1 - axis) {
      // Whole sweeps are counted, so that the count does not depend on the number of lanes.
      steps += __builtin_popcountll(dirty);
      const std::uint64_t were_full = position.full[axis];
      int failed = sweep(position, rules, signs, axis, dirty, crossed);
      if (failed < 0 && !rules.allow_repeats[axis]) {
        failed = find_repeat(position, axis, rules.count[axis], position.full[axis] & ~were_full);
      }
      if (failed >= 0) return {steps, axis, failed};
      dirty = crossed;
      crossed = 0;
    }
    return {steps, -1, 0};
  }

  // Among `lines`, the one that has failed most for each of its blanks.
  static int tightest(const Position<Row>& position, int axis, std::uint64_t lines, int length,
                      const Weights& weights, float& best) {
    int found = 0;
    best = 0;
    for (; lines != 0; lines &= lines - 1) {
      const int line = __builtin_ctzll(lines);
      const int blanks =
          length - __builtin_popcountll(position.ones[axis][line] | position.zeros[axis][line]);
      const float score = static_cast<float>(weights.of[axis][line]) / static_cast<float>(blanks);
      found = score > best ? line : found;
      best = score > best ? score : best;
    }
    return found;
  }

  static Cell choose(const Position<Row>& position, const LineLimits& rules,
                     const Weights& weights) {
    int line[2];
    float score[2];
    for (int axis = 0; axis < 2; ++axis) {
      const std::uint64_t open = detail::low_bits(rules.count[axis]) & ~position.full[axis];
      line[axis] = tightest(position, axis, open, rules.count[1 - axis], weights, score[axis]);
    }
    const int axis = score[1] > score[0] ? 1 : 0;
    const std::uint64_t known = position.ones[axis][line[axis]] | position.zeros[axis][line[axis]];
    line[1 - axis] = tightest(position, 1 - axis, detail::low_bits(rules.count[1 - axis]) & ~known,
                              rules.count[axis], weights, score[0]);
    return {line[0], line[1]};
  }
};

}  // namespace gridsieve::binario
