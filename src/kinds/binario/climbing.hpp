// Grades a puzzle by applying the techniques to all lines of an axis at once.
#pragma once

#include "gridsieve/binario_difficulty.hpp"
#include "kinds/binario/line_techniques.hpp"

namespace gridsieve::binario {

template <class Lanes>
struct Climber {
  using Row = typename Lanes::Row;
  using Vector = typename Lanes::Vector;
  using Techniques = LineTechniques<Lanes>;
  using Line = typename Techniques::Line;
  using Forced = typename Techniques::Forced;

  static Line lines_at(const Position<Row>& position, const SignLines<Row>* signs, int axis,
                       int first, int length) {
    const Vector zeros = Lanes::load(position.zeros[axis] + first);
    const Vector ones = Lanes::load(position.ones[axis] + first);
    const Vector limit = Lanes::splat(detail::colour_limit(length));
    return {{zeros, ones},
            (zeros | ones) ^ Lanes::splat(detail::low_bits(length)),
            {limit - Lanes::popcount(zeros), limit - Lanes::popcount(ones)},
            Propagator<Lanes>::signs_at(signs, axis, first)};
  }

  static Forced by_twins(const Line& line, const Position<Row>& position, const LineLimits& rules,
                         int axis) {
    Vector found[2] = {Lanes::splat(0), Lanes::splat(0)};
    for (int first = 0; first < rules.count[axis]; first += Lanes::count) {
      const Line others = lines_at(position, nullptr, axis, first, rules.count[1 - axis]);
      for (int colour = 0; colour < 2; ++colour) {
        const Row* cells = (colour == 0 ? position.zeros[axis] : position.ones[axis]) + first;
        std::uint64_t complete =
            Lanes::lanes_with(others.lacks[colour]) ^ detail::low_bits(Lanes::count);
        for (; complete != 0; complete &= complete - 1) {
          const Vector all = Lanes::splat(cells[__builtin_ctzll(complete)]);
          found[colour] = found[colour] | Techniques::by_twin(line, colour, all);
        }
      }
    }
    return {found[1], found[0]};
  }

  // Returns whether it filled a cell.
  static bool sweep(Position<Row>& position, const LineLimits& rules, const SignLines<Row>* signs,
                    int axis, Difficulty top) {
    const int length = rules.count[1 - axis];
    std::uint64_t changed = 0;
    for (int first = 0; first < rules.count[axis]; first += Lanes::count) {
      const Line line = lines_at(position, signs, axis, first, length);
      Forced found = Techniques::by_pairs(line);
      const auto add = [&](const Forced& more, Vector among) {
        found = {found.zeros | (more.zeros & among), found.ones | (more.ones & among)};
      };
      if (top >= Difficulty::count) add(Techniques::by_count(line), line.blanks);
      if (top >= Difficulty::last_one) {
        add(Techniques::by_line(line, length),
            top == Difficulty::last_one ? Techniques::last_one_blanks(line) : line.blanks);
      }
      // It is the dearest, so it waits until the others find nothing.
      if (top >= Difficulty::twin && !rules.allow_repeats[axis] &&
          Lanes::lanes_with(found.zeros | found.ones) == 0)
        found = by_twins(line, position, rules, axis);
      changed |= Propagator<Lanes>::put(position, axis, first, length, line.cells[1] | found.ones,
                                        line.cells[0] | found.zeros, found.zeros | found.ones);
    }
    return changed != 0;
  }

  [[gnu::flatten]] static Difficulty climb(Position<Row>& position, const LineLimits& rules,
                                           const SignLines<Row>* signs) {
    auto top = Difficulty::pairs;
    for (int axis = 0, idle_sweeps = 0; top < Difficulty::repeat; axis = 1 - axis) {
      idle_sweeps = sweep(position, rules, signs, axis, top) ? 0 : idle_sweeps + 1;
      if (position.full[axis] == detail::low_bits(rules.count[axis])) break;
      if (idle_sweeps == 2) {
        top = static_cast<Difficulty>(static_cast<int>(top) + 1);
        idle_sweeps = 0;
      }
    }
    return top;
  }
};

}  // namespace gridsieve::binario
