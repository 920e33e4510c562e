// The rules that hold each row and column to its numbers.
#include <numeric>

#include "core/board/flood.hpp"
#include "core/simd/scalar_lanes.hpp"
#include "kinds/marking/deducer.hpp"
#include "kinds/marking/line_measures.hpp"
#include "kinds/marking/rule.hpp"

namespace gridsieve::marking {
namespace {

// Several lines go in a word, with a gap behind each, since the end of each loop over runs is hard
// to predict.
bool have_their_runs(const Lines& lines, int count, int length, Beside beside) {
  for (int line = 0; line < count; ++line) {
    if (low_bits(count_bits(lines[line] & ~(lines[line] << 1))) != beside.places[line])
      return false;
  }
  int differences = 0;
  for (int line = 0; line < count;) {
    std::uint64_t marks = 0;
    for (int shift = 0; line < count && shift + length <= 64; shift += length + 1)
      marks |= lines[line++] << shift;
    measure_line<Measure::runs>(marks, [&](int run) { differences |= run ^ *beside.numbers++; });
  }
  return differences == 0;
}

// Marks do not touch, so a stretch of n open cells has room for (n + 1) / 2. If the row needs all
// its room, an odd stretch is decided, and an even one has a mark in each pair of cells.
void narrow_count(int r, int count, Known& known) {
  using Lanes = simd::ScalarLanes<std::uint64_t>;
  constexpr std::uint64_t even = 0x5555555555555555;
  const std::uint64_t open = known.open(r);
  if (open == 0) return;
  const int lacking = count - count_bits(known.marked[r]);
  const std::uint64_t from_even = detail::run_on(open & ~(open << 1) & even, open);
  const std::uint64_t every_other = open & ~(from_even ^ even);
  if (lacking == 0) return known.clear(r, open);
  if (lacking != count_bits(every_other)) return;
  const std::uint64_t odd = fill_leftwards<Lanes>(every_other & ~(open >> 1), open);
  known.mark(r, every_other & odd);
  known.clear(r - 1, open);
  known.clear(r + 1, open);
}

// With `is_shared`, the puzzle's one number is that of every line.
template <Measure measure, bool is_shared>
struct LineClueRule {
  // Calls `use(line, numbers)` for each line that has a clue, until it returns false.
  template <class Use>
  static bool all_clues(const Clues& clues, Axis axis, Use use) {
    Beside beside = clues.parts[is_shared ? rows : axis];
    for (int line = 0; line < clues.count_of(axis); ++line) {
      const Numbers numbers = is_shared ? Numbers(beside.numbers, 1) : beside.take();
      if ((measure == Measure::runs || !numbers.empty()) && !use(line, numbers)) return false;
    }
    return true;
  }

  static bool fits(std::uint64_t marks, Numbers numbers) {
    std::size_t next = 0;
    bool is_same = true;
    measure_line<measure>(marks, [&](int number) {
      is_same = is_same && next < numbers.size() && numbers[next] == number;
      ++next;
    });
    return is_same && next == numbers.size();
  }

  static Verdict check(const Clues& clues, const Lines& marks) {
    int last = 0;
    const auto all_fit = [&](Axis axis, const Lines& lines) {
      if (measure == Measure::runs &&
          have_their_runs(lines, clues.count_of(axis), clues.length_of(axis), clues.parts[axis]))
        return true;
      return all_clues(clues, axis, [&](int line, Numbers numbers) {
        return fits(lines[last = line], numbers);
      });
    };
    if (!all_fit(rows, marks)) return Verdict::in_row(Reason::clue, last);
    if (!all_fit(columns, transposed(marks, clues.size)))
      return Verdict::in_column(Reason::clue, last);
    return {};
  }

  static void narrow(const Clues& clues, Known& known) {
    for (const Axis axis : axes) {
      all_clues(clues, axis, [&](int line, Numbers numbers) {
        narrow_count(line, numbers[0], known);
        return true;
      });
      known.transpose();
    }
  }

  // The rows and the columns measure the same marks. Nothing if a line has no clue.
  static std::optional<std::int64_t> total_of(const Clues& clues, Axis axis) {
    std::int64_t total = 0;
    int count = 0;
    all_clues(clues, axis, [&](int line, Numbers numbers) {
      total += std::reduce(numbers.begin(), numbers.end(), std::int64_t{0}) *
               (measure == Measure::sum ? line + 1 : 1);
      return ++count > 0;
    });
    return count == clues.count_of(axis) ? std::optional(total) : std::nullopt;
  }

  static void pose(const Clues& clues, Deducer& deducer) {
    const auto of_rows = total_of(clues, rows);
    const auto of_columns = total_of(clues, columns);
    if (of_rows && of_columns && of_rows != of_columns) deducer.refute();
    for (const Axis axis : axes) {
      all_clues(clues, axis, [&](int line, Numbers numbers) {
        if constexpr (measure == Measure::count) {
          for_each_bit(deducer.lines.possible(axis, line),
                       [&](int place) { deducer.count_mark(cell_in(axis, line, place)); });
          deducer.counts.end(numbers[0], numbers[0]);
        } else {
          deducer.lines.add(measure == Measure::sum ? sum_solver : runs_solver, axis, line,
                            numbers);
        }
        return true;
      });
    }
  }

  static Fault explain(const Clues& clues, const Lines& marks, Verdict verdict) {
    const Axis axis = verdict.place == Place::row ? rows : columns;
    const int own = axis == rows ? verdict.row : verdict.column;
    std::array<std::string, 2> texts;
    const auto add = [](std::string& text, int number) {
      text.append(text.empty() ? "" : ",").append(std::to_string(number));
    };
    measure_line<measure>((axis == rows ? marks : transposed(marks, clues.size))[own],
                          [&](int number) { add(texts[0], number); });
    all_clues(clues, axis, [&](int line, Numbers numbers) {
      for (const int number : line == own ? numbers : Numbers()) add(texts[1], number);
      return true;
    });
    for (std::string& text : texts) text = text.empty() ? "0" : text;
    const std::string found = measure == Measure::sum    ? "the sum " + texts[0]
                              : measure == Measure::runs ? "the runs " + texts[0]
                                                         : marks_in_words(std::stoi(texts[0]));
    return {(axis == rows ? "row " : "column ") + std::to_string(own) + " has " + found + ", not " +
                texts[1],
            cells_at_fault(clues.size, verdict, [&](Cell cell) {
              return (axis == rows ? cell.row : cell.column) == own;
            })};
  }

  static constexpr Rule rule() {
    return {.reason = Reason::clue,
            .check = check,
            .narrow = measure == Measure::count ? narrow : nullptr,
            .pose = pose,
            .explain = explain};
  }
};

}  // namespace

// These two only beside `corners_apart`.
const Rule stars_in_lines = LineClueRule<Measure::count, true>::rule();
const Rule counts_in_lines = LineClueRule<Measure::count, false>::rule();
const Rule sums_in_lines = LineClueRule<Measure::sum, false>::rule();
const Rule runs_in_lines = LineClueRule<Measure::runs, false>::rule();

}  // namespace gridsieve::marking
