// Compiled once for each back end.
#include "kinds/binario/sliced/one_line.hpp"
#include "kinds/binario/sliced/parallel_lines.hpp"
#include "kinds/binario/sliced/slicing.hpp"

namespace gridsieve::binario {
namespace {

// Few processors run these two builds, and long lines take long to compile.
#if defined(GRIDSIEVE_ISA_SCALAR) || defined(GRIDSIEVE_ISA_SSE4)
constexpr int longest_here = 16;
#else
constexpr int longest_here = max_side;
#endif

// With signs, only those that puzzles are published in.
template <class Lines>
consteval bool has_own_code(int length) {
  return is_unrolled_length(length) && length <= longest_here &&
         (std::is_same_v<Lines, Axis> || (length % 2 == 0 && length <= 14));
}

// For the usual lengths a line's loops are unrolled, and the states that no legal line has fall
// away.
template <int Length = 4, class Lines, class Use>
Bits with_length(const Lines& lines, Use use) {
  if constexpr (Length > GRIDSIEVE_LONGEST_UNROLLED) {
    return use(lines, lines.length);
  } else {
    if constexpr (has_own_code<Lines>(Length)) {
      if (lines.length == Length) return use(lines, simd::Fixed<Length>{});
    }
    return with_length<Length + 1>(lines, use);
  }
}

// Calls `use(lines, length)`.
template <class Use>
Bits with_lines(const Slices& slices, int axis, Use use) {
  return slices.to_signs != 0 ? with_length(SignedAxis(slices, axis), use)
                              : with_length(Axis(slices, axis), use);
}

template <class Use>
void with_slicing(const Slices& slices, Use use) {
  const int side = slices.size.rows > slices.size.columns ? slices.size.rows : slices.size.columns;
  if (side <= 16) return use(Slicing<std::uint16_t>(slices));
  side <= 32 ? use(Slicing<std::uint32_t>(slices)) : use(Slicing<std::uint64_t>(slices));
}

void load(const Slices& slices, RowMasks<const void> from, const std::uint32_t* places, int count) {
  with_slicing(slices, [&](const auto& slicing) { slicing.load(from, places, count); });
}

void store(const Slices& slices, RowMasks<void> to, const std::uint32_t* places,
           const PuzzleBits& wanted) {
  with_slicing(slices, [&](const auto& slicing) { slicing.store(to, places, wanted); });
}

// Calls `use(cell, index)` in reading order.
template <class Use>
void for_each_cell(const Slices& slices, Use use) {
  const Axis rows(slices, 0);
  for (int r = 0; r < rows.count; ++r) {
    for (int c = 0; c < rows.length; ++c) use(rows[r][c], r * rows.length + c);
  }
}

void survey(const Slices& slices, PuzzleBits& have_blanks, PuzzleBits& are_impossible) {
  Bits blank = no_bits();
  Bits possible = all_bits();
  for_each_cell(slices, [&](const SlicedCell& cell, int /*index*/) {
    blank = blank | cell.blank();
    possible = possible & (cell.may[0] | cell.may[1]);
  });
  add_to(have_blanks, blank);
  add_to(are_impossible, ~possible);
}

void find_repeats(const Slices& slices, PuzzleBits& have_repeats) {
  for (const int axis : {0, 1}) add_to(have_repeats, repeats_on({slices, axis}));
}

template <class Lines, class Length>
[[gnu::flatten, gnu::noinline]] Bits sweep_pairs(const Lines lines, Length length,
                                                 bool with_count) {
  Bits changed = no_bits();
  for (int line = 0; line < lines.count; ++line)
    changed = changed | apply_pairs(lines[line], length, with_count);
  return changed;
}

void by_pairs(const Slices& slices, int axis, bool with_count, PuzzleBits& changed) {
  add_to(changed, with_lines(slices, axis, [&](const auto& lines, auto length) {
           return sweep_pairs(lines, length, with_count);
         }));
}

// The puzzles in which the line lacks more than one cell of each colour.
template <class Length>
[[gnu::flatten, gnu::noinline]] Bits lacks_many(SlicedLine line, Length length) {
  const Lacks zeros = lacks_of(line, length, 0);
  const Lacks ones = lacks_of(line, length, 1);
  return ~(zeros.none | zeros.one | ones.none | ones.one);
}

// On the stack, the compiler can keep the states in registers.
template <class Line, int Length>
[[gnu::flatten, gnu::noinline]] Bits solve_line(Line line, simd::Fixed<Length> length,
                                                Bits spared) {
  using Solver = LineSolver<simd::Fixed<Length>>;
  Bits states[Solver::room_for_states(Length)];
  return Solver(length, states).solve(line, spared);
}

template <class Length>
auto line_solver(Length length, Bits* scratch) {
  if constexpr (std::is_same_v<Length, int>) {
    return [solver = LineSolver(length, scratch)](auto line, Bits spared) mutable {
      return solver.solve(line, spared);
    };
  } else {
    return [length](auto line, Bits spared) { return solve_line(line, length, spared); };
  }
}

void by_lines(const Slices& slices, int axis, bool only_last_one, PuzzleBits& changed) {
  add_to(changed, with_lines(slices, axis, [&](const auto& lines, auto length) {
           auto solve = line_solver(length, as_bits(slices.scratch));
           Bits any = no_bits();
           for (int line = 0; line < lines.count; ++line)
             any = any |
                   solve(lines[line], only_last_one ? lacks_many(lines[line], length) : no_bits());
           return any;
         }));
}

void by_twins(const Slices& slices, int axis, const PuzzleBits& among, PuzzleBits& changed) {
  add_to(changed, apply_twins({slices, axis}, bits_of(among), as_bits(slices.scratch)));
}

void by_repeats(const Slices& slices, int axis, const LineTree& tree, const PuzzleBits& among,
                PuzzleBits& changed) {
  const Axis lines(slices, axis);
  add_to(changed, RepeatRule(lines, tree, as_bits(slices.scratch)).apply(bits_of(among)));
}

void restart(const Slices& slices, const DigSlices& dig, const PuzzleBits& which) {
  const Bits chosen = bits_of(which);
  const Bits* const blanks = as_bits(dig.blanks);
  for_each_cell(slices, [&](SlicedCell& cell, int index) {
    const Bits blank = blanks[index] & chosen;
    cell = {{cell.may[0] | blank, cell.may[1] | blank}};
  });
}

void find_blank_targets(const Slices& slices, const DigSlices& dig, PuzzleBits& found) {
  const Bits* const targets = as_bits(dig.targets);
  Bits blank = no_bits();
  for_each_cell(slices, [&](const SlicedCell& cell, int index) {
    blank = blank | (targets[index] & cell.blank());
  });
  add_to(found, blank);
}

}  // namespace

const SliceKernels SliceKernels::GRIDSIEVE_ISA{.puzzles = 64 * Words::count,
                                               .load = binario::load,
                                               .store = binario::store,
                                               .survey = binario::survey,
                                               .find_repeats = binario::find_repeats,
                                               .by_pairs = binario::by_pairs,
                                               .by_lines = binario::by_lines,
                                               .by_twins = binario::by_twins,
                                               .by_repeats = binario::by_repeats,
                                               .restart = binario::restart,
                                               .find_blank_targets = binario::find_blank_targets};

}  // namespace gridsieve::binario
