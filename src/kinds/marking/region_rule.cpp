// Each region has as many marks as each line.
#include "core/board/renaming.hpp"
#include "kinds/marking/deducer.hpp"
#include "kinds/marking/rule.hpp"

namespace gridsieve::marking {
namespace {

Verdict check_regions(const Clues& clues, const Lines& marks) {
  const int stars = clues.parts[0].numbers[0];
  NumberTable counts(clues.numbers);
  const std::uint16_t* row = clues.numbers.data();
  for (int r = 0; r < clues.size.rows; ++r) {
    const std::uint64_t cells = clues.cells[r];
    const bool is_full = cells == low_bits(clues.size.columns);
    for (std::uint64_t left = marks[r] & cells; left != 0; left &= left - 1) {
      const int c = std::countr_zero(left);
      ++counts[row[is_full ? c : count_bits(cells & low_bits(c))]];
    }
    row += is_full ? clues.size.columns : count_bits(cells);
  }
  Verdict verdict;
  const auto is_wrong = [&](int region) { return counts[region] != stars && region != solid; };
  if (std::ranges::none_of(clues.numbers, is_wrong)) return verdict;
  clues.for_each([&](Cell cell, int region) {
    if (verdict.valid() && is_wrong(region))
      verdict = Verdict::in_cell(Reason::region, cell.row, cell.column);
  });
  return verdict;
}

// Sets of cells whose count of stars follows from the regions. Each call gives `use` the stars, and
// a function from a row to its cells. A set of regions has a bit for each.
class RegionCounts {
 public:
  RegionCounts(const Clues& clues, const Known& known)
      : clues_(clues), stars_(clues.parts[0].numbers[0]) {
    std::vector<std::uint16_t> names(clues.numbers.begin(), clues.numbers.end());
    regions_ = rename_in_order(names);
    if (are_too_many()) return;
    cells_.resize(regions_ * clues.size.rows);
    const std::uint16_t* name = names.data();
    clues.for_each([&](Cell cell, int) {
      const int region = *name++ - 1;
      if (!has_bit(known.possible[cell.row], cell.column)) return;
      cells_[cell.row * regions_ + region] |= bit_at(cell.column);
      in_line_[rows][cell.row] |= bit_at(region);
      in_line_[columns][cell.column] |= bit_at(region);
    });
  }

  [[nodiscard]] bool are_too_many() const { return regions_ > clues_.size.rows; }

  template <class Use>
  void of_regions(Use use) const {
    for (int region = 0; region < regions_; ++region)
      use(stars_, [&](int r) { return cells_[r * regions_ + region]; });
    // The stars that the regions lack are in the cells without one.
    use(stars_ * (clues_.size.rows - regions_), [&](int r) { return ~clues_.cells[r]; });
  }

  // A band is some lines side by side. The regions within it take stars from the rest of it, and
  // it takes them from the regions that reach out of it. These are the sets that keep the stars of
  // `left` lines.
  template <class Use>
  void of_bands(Axis axis, int left, Use use) const {
    const int count = clues_.count_of(axis);
    std::array<std::uint64_t, max_side + 1> after;
    after[count] = 0;
    for (int line = count - 1; line >= 0; --line)
      after[line] = after[line + 1] | in_line_[axis][line];
    std::uint64_t before = 0;
    for (int first = 0; first < count; before |= in_line_[axis][first++]) {
      std::uint64_t met = 0;
      for (int last = first, width = 1; last < count && width < count; ++last, ++width) {
        met |= in_line_[axis][last];
        const std::uint64_t within = met & ~(before | after[last + 1]);
        const std::uint64_t lines = low_bits(width) << first;
        const auto band = [&](int r) { return axis == rows ? -(lines >> r & 1) : lines; };
        if (within != 0 && width - count_bits(within) == left && (left > 0 || within != met))
          use(stars_ * left, [&](int r) { return band(r) & ~cells_in(within, r); });
        // At the rim, that is the same as the count within the other lines.
        if (first > 0 && last + 1 < count && regions_ == count && within != met &&
            count_bits(met) - width == left)
          use(stars_ * left, [&](int r) { return ~band(r) & cells_in(met, r); });
      }
    }
  }

 private:
  [[nodiscard]] std::uint64_t cells_in(std::uint64_t regions, int r) const {
    std::uint64_t cells = 0;
    for_each_bit(regions & in_line_[rows][r],
                 [&](int region) { cells |= cells_[r * regions_ + region]; });
    return cells;
  }

  const Clues& clues_;
  int stars_;
  int regions_ = 0;
  std::vector<std::uint64_t> cells_;  // that may have a star, for each row and region
  std::array<Lines, 2> in_line_{};    // the regions that have such a cell there
};

void narrow_regions(const Clues& clues, Known& known) {
  const RegionCounts counts(clues, known);
  if (counts.are_too_many()) return;
  const int height = clues.size.rows;
  counts.of_regions([&](int stars, auto cells_of_row) {
    int marked = 0;
    int possible = 0;
    for (int r = 0; r < height; ++r) {
      marked += count_bits(cells_of_row(r) & known.marked[r]);
      possible += count_bits(cells_of_row(r) & known.possible[r]);
    }
    for (int r = 0; r < height && (marked == stars) != (possible == stars); ++r)
      marked == stars ? known.clear(r, cells_of_row(r)) : known.mark(r, cells_of_row(r));
  });
  for (const Axis axis : axes) {
    counts.of_bands(axis, 0, [&](int /*stars*/, auto cells_of_row) {
      for (int r = 0; r < height; ++r) known.clear(r, cells_of_row(r));
    });
  }
}

void pose_regions(const Clues& clues, Deducer& deducer) {
  const RegionCounts counts(clues, deducer.known());
  if (counts.are_too_many()) return deducer.refute();
  const auto pose = [&](int stars, auto cells_of_row) {
    for (int r = 0; r < clues.size.rows; ++r)
      for_each_bit(cells_of_row(r) & deducer.known().possible[r], [&](int c) {
        deducer.count_mark({r, c});
      });
    deducer.counts.end(stars, stars);
  };
  counts.of_regions(pose);
  // A search would be slow to learn these. With one star, they cost more than they save.
  if (clues.parts[0].numbers[0] == 1) return;
  for (const Axis axis : axes) counts.of_bands(axis, 1, pose);
}

Fault explain_region(const Clues& clues, const Lines& marks, Verdict verdict) {
  const int own = clues.at(cell_of(verdict));
  Fault fault;
  int count = 0;
  clues.for_each([&](Cell cell, int region) {
    if (region != own) return;
    flip_cell(fault.cells, cell);
    count += has_cell(marks, cell) ? 1 : 0;
  });
  fault.words = "the region " + at_cell(verdict) + " has " + marks_in_words(count) + ", not " +
                std::to_string(clues.parts[0].numbers[0]);
  return fault;
}

}  // namespace

// Only beside `no_mark_on_holes` and `stars_in_lines`.
const Rule stars_in_regions{.reason = Reason::region,
                            .check = check_regions,
                            .narrow = narrow_regions,
                            .pose = pose_regions,
                            .explain = explain_region};

}  // namespace gridsieve::marking
