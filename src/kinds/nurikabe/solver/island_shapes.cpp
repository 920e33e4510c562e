#include "kinds/nurikabe/solver/island_shapes.hpp"

namespace gridsieve::nurikabe {
namespace {

constexpr std::array<int, 5> cross{0, sides[0], sides[1], sides[2], sides[3]};

}  // namespace

void IslandShapes::map_cells(std::span<const Variable> cells) {
  white_ = owned_ = 0;
  for (const Variable choice : cells) {
    for (const int offset : cross) around_[choices_[choice].site + offset] = 0;
  }
  for (int i = 0; i < std::ssize(cells); ++i) {
    const Site site = choices_[cells[i]].site;
    for (const int offset : cross) around_[site + offset] |= bit_at(i);
    white_ |= static_cast<Cells>(trail_[site] == Truth::no) << i;
    owned_ |= static_cast<Cells>(trail_[cells[i]] == Truth::yes) << i;
  }
  for (int i = 0; i < std::ssize(cells); ++i) beside_[i] = around_[choices_[cells[i]].site];
}

bool IslandShapes::list_shapes(Cells shape, Cells border, Cells refused, int lacking) {
  ++trail_.work;
  // A white cell next to the shape is part of it.
  for (Cells joined; (joined = border & white_ & ~shape) != 0;) {
    const int cell = std::countr_zero(joined);
    shape |= bit_at(cell);
    border |= beside_[cell];
    lacking -= has_bit(owned_, cell) ? 0 : 1;
  }
  if (lacking <= 0) {
    if (lacking == 0 && (owned_ & ~shape) == 0) shapes_[shape_count_++] = shape;
    return shape_count_ < shapes_.size();
  }
  for (Cells left = border & ~shape & ~refused; left != 0; left &= left - 1) {
    const int cell = std::countr_zero(left);
    if (!list_shapes(shape | bit_at(cell), border | beside_[cell], refused, lacking - 1))
      return false;
    refused |= bit_at(cell);
  }
  return true;
}

void IslandShapes::keep_others_out(Site site, const Cause& cause) {
  if (trail_[site] == Truth::yes || trail_[site] == Truth::outside) return;
  for (const Cells shape : std::span(shapes_).first(shape_count_)) {
    if ((shape & around_[site]) == 0) return;
  }
  for (Variable other = choices_[site].next; other != never; other = choices_[other].next) {
    if (choices_[other].island != cause.first) trail_.deduce(no(other), cause);
  }
}

void IslandShapes::apply(int island, int lacking, const Reach& reach) {
  const std::size_t joined = reach.at_cost(0).size();
  const std::span<const Variable> cells = reach.cells().subspan(joined);
  if (cells.size() > beside_.size()) return;
  map_cells(cells);
  shape_count_ = 0;
  const Cells nearest = low_bits(static_cast<int>(reach.at_cost(1).size()));
  if (!list_shapes(0, nearest & ~owned_, 0, lacking)) return;

  const Cause cause{Rule::shape, island, trail_.now()};
  if (shape_count_ == 0) return trail_.deduce(no(choices_.islands()[island].clue), cause);
  Cells in_all = ~Cells{0};
  Cells in_any = 0;
  for (const Cells shape : std::span(shapes_).first(shape_count_)) {
    in_all &= shape;
    in_any |= shape;
  }
  for (int i = 0; i < std::ssize(cells); ++i) {
    if (has_bit(in_all, i)) trail_.deduce(yes(cells[i]), cause);
    if (!has_bit(in_any, i)) trail_.deduce(no(cells[i]), cause);
    if (!has_bit(shapes_[0] & ~in_all, i)) continue;
    for (const int offset : cross) keep_others_out(choices_[cells[i]].site + offset, cause);
  }
}

}  // namespace gridsieve::nurikabe
