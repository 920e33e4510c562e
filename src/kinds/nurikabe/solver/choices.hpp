// The variables of a puzzle. Each cell has a choice of being black, whose variable is its site, and
// one of belonging to each island that could reach it. Exactly one of a cell's choices is true.
#pragma once

#include <vector>

#include "core/board/board.hpp"
#include "kinds/nurikabe/solver/causes.hpp"
#include "kinds/nurikabe/solver/sites.hpp"

namespace gridsieve::nurikabe {

struct Island {
  Variable clue;  // its first choice, which is its clue's cell
  Variable end;   // of its choices
  int smallest;   // these differ only for the clue `?`
  int largest;
};

struct Choice {
  std::array<Variable, 4> beside;  // the same island's, on each side, or `never`
  Variable next;                   // of the same cell, or `never`; black is the first
  std::uint16_t site;
  std::uint16_t island;
};

class Choices {
 public:
  // Lays out the variables, and starts the trail with the clues and the known cells.
  void reset(const Board& puzzle, Trail& trail);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] int sites() const { return sites_; }
  [[nodiscard]] bool is_colour(Variable variable) const { return variable < sites_; }
  // For a colour, only `next` and `site` have a meaning.
  [[nodiscard]] const Choice& operator[](Variable variable) const { return choices_[variable]; }
  [[nodiscard]] const std::vector<Island>& islands() const { return islands_; }

 private:
  void claim_sites(const Board& puzzle);
  void add_island(Site clue, int number);

  Size size_;
  int sites_ = 0;
  int count_ = 0;
  std::vector<Choice> choices_;
  std::vector<Island> islands_;

  // Who may have each site, as far as the clues alone tell: anyone, nobody, or the clue at a site.
  static constexpr std::int16_t anyone = 0;
  static constexpr std::int16_t nobody = -1;
  std::vector<std::int16_t> claims_;
  std::vector<Variable> latest_;  // each site's last choice so far
};

}  // namespace gridsieve::nurikabe
