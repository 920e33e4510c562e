// A mark weighs its place in the line, and each line has the sum that is beside it.
//
// A short line has few ways to make its sum. Plane k holds the k-th way of every line, so one pass
// over the planes keeps the ways that fit what is known.
#pragma once

#include "kinds/marking/rules/single_lines.hpp"

namespace gridsieve::marking {

template <class Plane>
class RowSums {
 public:
  static constexpr bool is_thorough = true;

  void read(const Clues& clues, Axis axis) {
    clues_ = &clues;
    axis_ = axis;
  }

  // A mark weighs one more than its place from 0, which is added digit by digit.
  [[nodiscard]] Plane faults(const Plane& marks) const {
    Plane sums = marks.counts();
    for (int digit = 0; 1 << digit < Plane::side; ++digit)
      sums = sums + (marks & Plane::each_row(places_with_digit[digit])).counts().right(digit);
    Row found[Plane::side];
    sums.store(found);
    Row wrong[Plane::side]{};
    for_each_line(*clues_, row_sums, axis_, [&](int line, LineClue clue) {
      wrong[line] = clue.count != 0 && *clue.numbers != found[line] ? 1 : 0;
    });
    return Plane::load(wrong);
  }

  void begin() {
    const int length = clues_->length_of(axis_);
    const SumTable* table =
        Plane::side <= 16 && length <= SumTable::longest ? &sum_table(length) : nullptr;
    const int count = way_count_ = table != nullptr ? table->most_ways : 0;
    others_.reset(sum_solver, length);
    Row listed[Plane::side]{};
    for (int k = 0; k < count; ++k) Plane::none().store(ways_[k]);
    for_each_line(*clues_, row_sums, axis_, [&](int line, LineClue clue) {
      if (clue.count == 0) return;
      if (table == nullptr || *clue.numbers > table->largest_sum) return others_.add(line, clue);
      listed[line] = static_cast<Row>(-1);
      const std::uint16_t* ways = table->ways + *clue.numbers * count;
      for (int k = 0; k < count; ++k) ways_[k][line] = static_cast<Row>(ways[k]);
    });
    listed_ = Plane::load(listed);
  }

  void force(Known<Plane>& known) {
    const Plane decided = ~known.open();
    Plane may_mark = Plane::none();
    Plane may_clear = Plane::none();
    for (int k = 0; k < way_count_; ++k) {
      const Plane way = Plane::load(ways_[k]);
      const Plane fits = ((way ^ known.marked) & decided).empty_rows();
      may_mark |= fits & way;
      may_clear |= fits & ~way;
    }
    known.mark(listed_ & ~may_clear);
    known.clear(listed_ & ~may_mark);
    others_.force(known);
  }

  // The last cell weighs most.
  [[nodiscard]] Plane choices(const Known<Plane>& known) const {
    return Plane::cell(known.open().last());
  }

 private:
  using Row = typename Plane::Row;

  // The places, from 0, that have each binary digit.
  static constexpr std::uint64_t places_with_digit[]{0xAAAAAAAAAAAAAAAA, 0xCCCCCCCCCCCCCCCC,
                                                     0xF0F0F0F0F0F0F0F0, 0xFF00FF00FF00FF00,
                                                     0xFFFF0000FFFF0000, 0xFFFFFFFF00000000};

  const Clues* clues_;
  Axis axis_;
  Plane listed_;  // the lines that are in the planes
  int way_count_;
  Row ways_[Plane::side <= 16 ? SumTable::most_ways_of_all : 1][Plane::side];
  SingleLines<Plane> others_;
};

template <class Plane, Axis axis>
using SumsInLines = AlongLines<Plane, sums_in_lines, axis, RowSums<Plane>>;

}  // namespace gridsieve::marking
