// The counts of the regions, and those that follow from them where each line has as many.
#include "core/board/renaming.hpp"
#include "kinds/marking/learner/constraints.hpp"

namespace gridsieve::marking {
namespace {

// The regions, numbered from 1 in the order of their first cells. Holes stay `solid`.
struct RenamedRegions {
  explicit RenamedRegions(const Clues& clues)
      : names(clues[regions].numbers, clues[regions].numbers + clues[regions].count),
        count(rename_in_order(names)) {}

  // Calls `use(cell, region)`, from 0, for the cells that may have a mark.
  template <class Use>
  void for_each_place(const Clues& clues, const Deducer& deducer, Use use) const {
    const std::uint16_t* name = names.data();
    for_each_in(cells_of(clues, regions), clues.size, [&](Cell cell) {
      const int own = *name++;
      if (own != solid && deducer.mark(cell) != is_false) use(cell, own - 1);
    });
  }

  std::vector<std::uint16_t> names;
  int count;
};

// A band is some lines side by side. The regions within it take stars from the rest of it, and it
// takes them from the regions that reach out of it. A set of regions has a bit for each.
class Bands {
 public:
  Bands(const Clues& clues, const RenamedRegions& renamed, Deducer& deducer)
      : clues_(clues),
        deducer_(deducer),
        regions_(renamed.count),
        cells_(regions_ * clues.size.rows) {
    renamed.for_each_place(clues, deducer, [&](Cell cell, int region) {
      cells_[cell.row * regions_ + region] |= bit_at(cell.column);
      in_line_[rows][cell.row] |= bit_at(region);
      in_line_[columns][cell.column] |= bit_at(region);
    });
  }

  // Poses the sets of cells that keep the stars of one line, which a search would be slow to learn.
  void pose(Axis axis) {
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
        if (within != 0 && width - count_bits(within) == 1)
          pose_stars_of(1, [&](int r) { return band(r) & ~cells_in(within, r); });
        // At the rim, that is the same as the count within the other lines.
        if (first > 0 && last + 1 < count && regions_ == count && within != met &&
            count_bits(met) - width == 1)
          pose_stars_of(1, [&](int r) { return ~band(r) & cells_in(met, r); });
      }
    }
  }

  template <class CellsOfRow>
  void pose_stars_of(int lines, CellsOfRow cells_of_row) {
    for (int r = 0; r < clues_.size.rows; ++r) {
      for_each_bit(cells_of_row(r) & deducer_.lines.possible(rows, r), [&](int c) {
        deducer_.count_mark({r, c});
      });
    }
    deducer_.counts.end(lines * clues_.star_count(), lines * clues_.star_count());
  }

 private:
  [[nodiscard]] std::uint64_t cells_in(std::uint64_t some, int r) const {
    std::uint64_t cells = 0;
    for_each_bit(some & in_line_[rows][r],
                 [&](int region) { cells |= cells_[r * regions_ + region]; });
    return cells;
  }

  const Clues& clues_;
  Deducer& deducer_;
  int regions_;
  std::vector<std::uint64_t> cells_;  // that may have a star, for each row and region
  std::array<Lines, 2> in_line_{};    // the regions that have such a cell there
};

}  // namespace

void pose_regions(const Clues& clues, Deducer& deducer) {
  const RenamedRegions renamed(clues);
  std::vector<Literals> marks(renamed.count);
  renamed.for_each_place(
      clues, deducer, [&](Cell cell, int region) { marks[region].push_back(deducer.mark(cell)); });
  for (const Literals& own : marks) {
    for (const Literal mark : own) deducer.counts.add(mark);
    deducer.counts.end(clues.star_count(), clues.star_count());
  }
}

void pose_bands(const Clues& clues, Deducer& deducer) {
  const RenamedRegions renamed(clues);
  if (renamed.count > clues.size.rows) return deducer.refute();
  Bands bands(clues, renamed, deducer);
  // The stars that the regions lack are in the cells without one.
  const Lines cells = cells_of(clues, regions);
  bands.pose_stars_of(clues.size.rows - renamed.count, [&](int r) { return ~cells[r]; });
  // With one star, these cost more than they save.
  if (clues.star_count() == 1) return;
  for (const Axis axis : axes) bands.pose(axis);
}

}  // namespace gridsieve::marking
