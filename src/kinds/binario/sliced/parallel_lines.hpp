// The techniques that compare a line with its parallels.
//
// `twin` compares the pairs of lines in which one is full. `repeat` walks a tree of the legal
// lines, so it is only for sides up to 16.
#pragma once

#include "kinds/binario/sliced/bits.hpp"

namespace gridsieve::binario {
namespace {

inline Bits blanks_in(SlicedLine line, int length) {
  Bits found = no_bits();
  for (int place = 0; place < length; ++place) found = found | line[place].blank();
  return found;
}

// The puzzles `among` these in which the two lines differ in no known cell.
inline Bits could_be_equal(SlicedLine a, SlicedLine b, int length, Bits among) {
  for (int place = 0; place < length; ++place)
    among = among & ((a[place].may[0] & b[place].may[0]) | (a[place].may[1] & b[place].may[1]));
  return among;
}

inline Bits repeats_on(const Axis& lines) {
  Bits found = no_bits();
  for (int a = 1; a < lines.count; ++a) {
    for (int b = 0; b < a; ++b) {
      Bits differ = no_bits();
      for (int place = 0; place < lines.length; ++place)
        differ = differ | (lines[a][place].may[1] ^ lines[b][place].may[1]);
      found = found | ~differ;
    }
  }
  return found;
}

// Calls `use(open, full, puzzles)` where a line that is `open` in some puzzles could become a line
// that is `full` in them.
template <class Use>
void for_each_likeness(const Axis& lines, const Bits* open, const Bits* full, Use use) {
  for (int a = 1; a < lines.count; ++a) {
    for (int b = 0; b < a; ++b) {
      const Bits among = (open[a] & full[b]) | (open[b] & full[a]);
      if (!has_any(among)) continue;
      const Bits alike = could_be_equal(lines[a], lines[b], lines.length, among);
      if (has_any(alike & full[b])) use(a, b, alike & full[b]);
      if (has_any(alike & full[a])) use(b, a, alike & full[a]);
    }
  }
}

inline Bits apply_twins(const Axis& lines, Bits among, Bits* scratch) {
  Bits* const full = scratch;
  Bits* const open = full + lines.count;
  auto* const lacks_one = reinterpret_cast<SlicedCell*>(open + lines.count);
  for (int line = 0; line < lines.count; ++line) {
    const Bits has_blank = blanks_in(lines[line], lines.length);
    for (const int colour : {0, 1})
      lacks_one[line].may[colour] = lacks_of(lines[line], lines.length, colour).one;
    full[line] = ~has_blank;
    open[line] = among & has_blank & (lacks_one[line].may[0] | lacks_one[line].may[1]);
  }
  Bits changed = no_bits();
  for_each_likeness(lines, open, full, [&](int line, int twin, Bits alike) {
    for (int place = 0; place < lines.length; ++place) {
      SlicedCell& cell = lines[line][place];
      const Bits blank = alike & cell.blank();
      for (const int colour : {0, 1}) {
        const Bits barred = blank & lacks_one[line].may[colour] & lines[twin][place].may[colour];
        cell.may[colour] = cell.may[colour] & ~barred;
        changed = changed | barred;
      }
    }
  });
  return changed;
}

// Tries every legal line in turn, but for those that are taken.
class RepeatRule {
 public:
  RepeatRule(const Axis& lines, const LineTree& tree, Bits* scratch)
      : lines_(lines),
        tree_(tree),
        full_(scratch),
        open_(full_ + lines.count),
        fits_(open_ + lines.count),
        leads_on_(fits_ + tree.node_count),
        free_(leads_on_ + tree.node_count) {}

  Bits apply(Bits among) {
    for (int line = 0; line < lines_.count; ++line) {
      open_[line] = among & blanks_in(lines_[line], lines_.length);
      full_[line] = among & ~open_[line];
    }
    std::uint64_t at_risk = 0;
    std::uint64_t taking = 0;
    for_each_likeness(lines_, open_, full_, [&](int line, int parallel, Bits /*alike*/) {
      at_risk |= std::uint64_t{1} << line;
      taking |= std::uint64_t{1} << parallel;
    });
    Bits changed = no_bits();
    if (at_risk == 0) return changed;
    for (int legal = 0; legal < tree_.line_count; ++legal) free_[legal] = all_bits();
    for (int node = 0; node < tree_.node_count; ++node) leads_on_[node] = no_bits();
    for (; taking != 0; taking &= taking - 1) take(__builtin_ctzll(taking));
    for (; at_risk != 0; at_risk &= at_risk - 1)
      changed = changed | narrow(__builtin_ctzll(at_risk));
    return changed;
  }

 private:
  void fit(int line, Bits among) const {
    Bits* const fits = fits_;
    const std::uint16_t* const parents = tree_.parents;
    fits[0] = among;
    for (int index = 0; index < 2 * lines_.length; ++index) {
      const LineTree::Group group = tree_.groups[index];
      const Bits may = lines_[line][group.place].may[group.colour];
      for (int node = group.first; node < group.end; ++node) fits[node] = fits[parents[node]] & may;
    }
  }

  // Calls `use(fits, second half, free)` for each legal line, and `end(first half)` after those
  // that share one.
  template <class Use, class End>
  void for_each_legal_line(Use use, End end) const {
    const Bits* const fits = fits_;
    const LineTree::Line* const last = tree_.lines + tree_.line_count;
    Bits* is_free = free_;
    for (const LineTree::Line* legal = tree_.lines; legal != last;) {
      const int first_half = legal->halves[0];
      const Bits fits_first = fits[first_half];
      for (; legal != last && legal->halves[0] == first_half; ++legal, ++is_free)
        use(fits_first & fits[legal->halves[1]], legal->halves[1], *is_free);
      end(first_half);
    }
  }

  void take(int line) const {
    fit(line, full_[line]);
    for_each_legal_line([](Bits fits, int /*half*/, Bits& is_free) { is_free = is_free & ~fits; },
                        [](int /*half*/) {});
  }

  [[nodiscard]] Bits narrow(int line) const {
    fit(line, open_[line]);
    Bits* const leads_on = leads_on_;
    Bits any = no_bits();
    for_each_legal_line(
        [&](Bits fits, int half, const Bits& is_free) {
          const Bits is_possible = fits & is_free;
          leads_on[half] = leads_on[half] | is_possible;
          any = any | is_possible;
        },
        [&](int half) {
          leads_on[half] = any;
          any = no_bits();
        });
    const std::uint16_t* const parents = tree_.parents;
    Bits changed = no_bits();
    for (int index = 2 * lines_.length - 1; index >= 0; --index) {
      const LineTree::Group group = tree_.groups[index];
      Bits possible = ~open_[line];
      for (int node = group.first; node < group.end; ++node) {
        const Bits leads = leads_on[node];
        leads_on[node] = no_bits();
        leads_on[parents[node]] = leads_on[parents[node]] | leads;
        possible = possible | leads;
      }
      Bits& may = lines_[line][group.place].may[group.colour];
      changed = changed | (may & ~possible);
      may = may & possible;
    }
    return changed;
  }

  const Axis lines_;
  const LineTree tree_;
  Bits* full_;      // by line
  Bits* open_;      // by line
  Bits* fits_;      // by node: the line may have the cells on the path to it
  Bits* leads_on_;  // by node: it is on the path of a legal line that fits and is free
  Bits* free_;      // by legal line: no full line is that one
};

}  // namespace
}  // namespace gridsieve::binario
