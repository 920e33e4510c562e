// The rules that keep the sea in one piece:
//   cut off  A cell with no way to a black cell is white.
//   cut      A cell on every way between two black cells is black.
//
// Neither floods the board. White cells that touch, if only at a corner, form a wall, and the frame
// is a wall too. A cell parts the sea exactly if it closes a loop by touching one wall twice:
//     . W W .      x touches the same wall on its left and its right,
//     W . . W      so it is the only way into the three cells above it.
//     W . W .
//     W x W .
#pragma once

#include "kinds/nurikabe/solver/choices.hpp"

namespace gridsieve::nurikabe {

class SeaRules {
 public:
  SeaRules(const Choices& choices, Trail& trail) : choices_(choices), trail_(trail) {}

  void reset();
  // For each cell that turns white, and in the opposite order when that is taken back.
  void notice_white(Site site);
  void forget_white(Site site);

  [[nodiscard]] const Lines& white() const { return white_; }

  // Applies the cut rule wherever the walls have changed.
  void apply_cuts();
  // The rules above wait for a black cell nearby. Once all cells are decided, this is exact.
  void check_finished(const Lines& black);

  void explain(const Deduction& deduction, int time, Literals& grounds) const;

 private:
  using Wall = std::int16_t;  // named by one of its sites
  static constexpr Wall no_wall = -1;
  static constexpr Wall frame = 0;

  struct Merge {
    Site by;
    Wall kept;
    Wall absorbed;
  };

  // Calls `use(sides)` for each loop that the site closes, with the mask of the sides inside it.
  template <class Use>
  void for_each_loop(Site site, Use use) const;
  // Searches from those sides of a site. Without a black cell, `visited_` is all that lies there.
  Site find_black(Site site, unsigned side_mask);
  void merge(Site by, Wall first, Wall second);
  void suspect_around(Site site);
  // Returns whether the site is the way into cells of which none is black yet.
  bool apply_cut(Site site);

  const Choices& choices_;
  Trail& trail_;
  std::vector<Wall> walls_;
  std::array<Wall, max_sites> next_in_wall_;  // a ring
  std::array<int, max_sites> wall_sizes_;
  std::vector<Merge> merges_;
  Lines white_;
  Lines suspects_;  // cells that may have come to close a loop
  std::uint64_t suspect_rows_ = 0;
  Marks seen_;
  std::vector<Site> visited_;
};

}  // namespace gridsieve::nurikabe
