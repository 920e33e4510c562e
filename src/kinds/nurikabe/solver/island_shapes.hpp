// The shape rule, for an island that lacks few cells. It lists every way to finish the island. A
// cell in all of them is owned, one in none is not, and one that all touch is no other island's.
#pragma once

#include "kinds/nurikabe/solver/reach.hpp"

namespace gridsieve::nurikabe {

class IslandShapes {
 public:
  IslandShapes(const Choices& choices, Trail& trail) : choices_(choices), trail_(trail) {}

  // `reach` is the island's, which lacks `lacking` cells. Does nothing if there are many shapes.
  void apply(int island, int lacking, const Reach& reach);

 private:
  // Bit i is the i-th cell of the reach, not counting the piece around the clue.
  using Cells = std::uint64_t;

  void map_cells(std::span<const Variable> cells);
  // Returns false once there are too many.
  bool list_shapes(Cells shape, Cells border, Cells refused, int lacking);
  void keep_others_out(Site site, const Cause& cause);

  const Choices& choices_;
  Trail& trail_;
  std::array<Cells, max_sites> around_;  // the cells on or next to each site
  std::array<Cells, 64> beside_;
  Cells white_ = 0;
  Cells owned_ = 0;
  std::array<Cells, 48> shapes_;
  std::size_t shape_count_ = 0;
};

}  // namespace gridsieve::nurikabe
