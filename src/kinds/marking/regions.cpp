#include "kinds/marking/regions.hpp"

#include <map>

#include "kinds/marking/draft_tools.hpp"

namespace gridsieve::marking {
namespace {

bool is_region(int number) { return number >= 0 && number != solid; }

// Gives a cell to the region of a neighbour, if its own stays in one piece. That is sure where its
// cells around this one hang together.
void move_cell(Cell cell, Size size, Random& random, std::vector<int>& owners) {
  constexpr std::array<Cell, 8> around{
      {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};
  const auto region_at = [&](int side) {
    const Cell other{cell.row + around[side % 8].row, cell.column + around[side % 8].column};
    return size.contains(other) ? owners[index_of(other, size)] : -1;
  };
  int& own = owners[index_of(cell, size)];
  int pieces = 0;
  for (int side = 0; side < 8; side += 2) {
    const bool goes_on = region_at(side + 1) == own && region_at(side + 2) == own;
    pieces += region_at(side) == own && !goes_on ? 1 : 0;
  }
  const int next = region_at(2 * random.below(4));
  if (pieces == 1 && is_region(own) && is_region(next)) own = next;
}

// Two regions exchange a star each, or a region's stars would stay in one line.
void trade_stars(Cell star, Size size, const Lines& marks, Random& random,
                 std::vector<int>& owners) {
  int& own = owners[index_of(star, size)];
  const int before = own;
  move_cell(star, size, random, owners);
  bool is_even = own == before;
  for_each_in(marks, size, [&](Cell other) {
    int& theirs = owners[index_of(other, size)];
    for (int tries = 0; tries < 4 && !is_even && other != star && theirs == own; ++tries) {
      move_cell(other, size, random, owners);
      is_even = theirs == before;
      if (!is_even) theirs = own;
    }
  });
  if (!is_even) own = before;
}

// For a cell that cannot leave its region, since that would fall apart there.
void make_way_around(Cell cell, Size size, const Lines& marks, Random& random,
                     std::vector<int>& owners) {
  for (int tries = 0; tries < 12; ++tries) {
    const int down = random.below(5) - 2;
    const Cell near{cell.row + down, cell.column + random.below(5) - 2};
    if (size.contains(near) && !has_cell(marks, near)) move_cell(near, size, random, owners);
  }
}

// The regions of a draft, for weighing where one cell could go.
class RegionMap {
 public:
  // The cells that go to the region `to`.
  struct Move {
    std::vector<int> cells;
    int to = -1;
  };

  explicit RegionMap(const Board& puzzle)
      : owners(cells_of(puzzle)), size_(puzzle.size), came_from_(owners.size(), unseen) {}

  std::map<int, int> count_pieces() {
    std::map<int, int> pieces;
    for (int index = 0; index < size_.cells(); ++index) {
      if (!is_region(owners[index]) || came_from_[index] != unseen) continue;
      spread_from(index);
      ++pieces[owners[index]];
    }
    return pieces;
  }

  // The cell goes to the nearest other region, by a way that has no star. What that way cuts off
  // from the stars goes with it. Nothing if it would part the stars.
  std::optional<Move> move_of(Cell cell, const Lines& stars, Random& random) {
    const auto has_star = [&](int index) { return has_cell(stars, cell_at(index)); };
    const int start = index_of(cell, size_);
    Move move;
    std::ranges::fill(came_from_, unseen);
    for_each_in(stars, size_, [&](Cell star) { came_from_[index_of(star, size_)] = start; });
    const int first_side = random.below(4);
    for (const int index : spread_from(start)) {
      const std::array<Cell, 4> beside = cells_beside(cell_at(index));
      for (int side = 0; side < 4 && move.to < 0; ++side) {
        const Cell other = beside[(first_side + side) % 4];
        const int owner = size_.contains(other) ? owners[index_of(other, size_)] : -1;
        if (is_region(owner) && owner != owners[start]) move.to = owner;
      }
      if (move.to < 0) continue;
      for (int at = index; at >= 0; at = came_from_[at]) move.cells.push_back(at);
      break;
    }
    if (move.to < 0) return std::nullopt;
    std::ranges::fill(came_from_, unseen);
    for (const int index : move.cells) came_from_[index] = start;
    int pieces_with_stars = 0;
    for (std::size_t i = 0, way = move.cells.size(); i < way && is_region(owners[start]); ++i) {
      for_each_unseen_beside(move.cells[i], [&](int index) {
        const std::span<const int> piece = spread_from(index);
        if (std::ranges::any_of(piece, has_star)) {
          ++pieces_with_stars;
        } else {
          move.cells.insert(move.cells.end(), piece.begin(), piece.end());
        }
      });
    }
    return pieces_with_stars <= 1 ? std::optional(std::move(move)) : std::nullopt;
  }

  [[nodiscard]] int area_of(int region) const {
    return static_cast<int>(std::ranges::count(owners, region));
  }

  std::vector<int> owners;

 private:
  static constexpr int unseen = -2;

  [[nodiscard]] Cell cell_at(int index) const {
    return {index / size_.columns, index % size_.columns};
  }
  // In the same region.
  template <class Use>
  void for_each_unseen_beside(int index, Use use) const {
    for (const Cell other : cells_beside(cell_at(index))) {
      const int at = index_of(other, size_);
      if (size_.contains(other) && owners[at] == owners[index] && came_from_[at] == unseen) use(at);
    }
  }
  // The unseen cells of its piece, the nearest first. They last until the next call.
  std::span<const int> spread_from(int start) {
    reached_.assign(1, start);
    came_from_[start] = -1;
    for (std::size_t done = 0; done < reached_.size(); ++done) {
      for_each_unseen_beside(reached_[done], [&](int index) {
        came_from_[index] = reached_[done];
        reached_.push_back(index);
      });
    }
    return reached_;
  }

  Size size_;
  std::vector<int> came_from_;
  std::vector<int> reached_;
};

// A region of one cell gives its star away, and one that has much of the board says little.
bool is_shapely(int area_left, int area_gained, const Draft& draft) {
  const Size size = draft.puzzle.size;
  const bool may_give_away = draft.aim.hardest == Difficulty::direct;
  return (area_left > 1 || may_give_away) &&
         10 * area_gained <= std::max(25 * size.rows, 3 * size.cells());
}

}  // namespace

bool has_region_in_pieces(const Board& puzzle) {
  return std::ranges::any_of(RegionMap(puzzle).count_pieces(),
                             [](const auto& region) { return region.second > 1; });
}

bool has_further_pieces(const Board& before, const Board& after) {
  std::map<int, int> old_pieces = RegionMap(before).count_pieces();
  return std::ranges::any_of(RegionMap(after).count_pieces(), [&](const auto& region) {
    return region.second > old_pieces[region.first];
  });
}

// Each region takes a second cell first. Then the longer a border is, the sooner it moves on.
std::vector<int> regions_grown_from(const Lines& marks, Size size, Random& random) {
  std::vector<int> owners(size.cells(), -1);
  std::vector<std::pair<Cell, int>> claims;
  const auto is_free = [&](Cell cell) {
    return size.contains(cell) && owners[index_of(cell, size)] < 0 && !has_cell(marks, cell);
  };
  const auto take = [&](Cell cell, int region) {
    owners[index_of(cell, size)] = region;
    for (const Cell other : cells_beside(cell)) {
      if (is_free(other)) claims.emplace_back(other, region);
    }
  };
  for_each_in(marks, size, [&](Cell star) {
    take(star, star.row);
    std::array<Cell, 4> beside = cells_beside(star);
    random.shuffle(std::span<Cell>(beside));
    if (const auto* second = std::ranges::find_if(beside, is_free); second != beside.end())
      take(*second, star.row);
  });
  while (!claims.empty()) {
    std::swap(claims.back(), claims[random.below(static_cast<int>(claims.size()))]);
    const auto [cell, region] = claims.back();
    claims.pop_back();
    if (is_free(cell)) take(cell, region);
  }
  return owners;
}

// The regions start as rows or columns, and then their borders wander.
std::vector<int> wandered_regions(const Lines& marks, Size size, Random& random) {
  constexpr int wanderings = 60;
  const bool by_rows = random.chance(0.5);
  std::vector<int> owners(size.cells());
  for (int index = 0; index < size.cells(); ++index)
    owners[index] = by_rows ? index / size.columns : index % size.columns;
  const std::vector<Cell> cells = shuffled_cells(size, random);
  for (int round = 0; round < wanderings; ++round) {
    for (const Cell cell : cells) {
      has_cell(marks, cell) ? trade_stars(cell, size, marks, random, owners)
                            : move_cell(cell, size, random, owners);
    }
  }
  return owners;
}

// A maker takes the first shapely move. A mender takes one of few cells, with some chance in it, or
// else two rivals could pass a cell to and fro for ever.
bool move_a_star_of(const Lines& rival, Random& random, Draft& draft) {
  const Size size = draft.puzzle.size;
  RegionMap map(draft.puzzle);
  std::optional<RegionMap::Move> best;
  int least_cost = INT32_MAX;
  const std::vector<Cell> others = cells_only_in(rival, draft.marks, size, random);
  for (const Cell star : others) {
    std::optional<RegionMap::Move> move = map.move_of(star, draft.marks, random);
    if (!move) continue;
    const auto moved = static_cast<int>(move->cells.size());
    const int left = map.area_of(map.owners[index_of(star, size)]) - moved;
    const int gained = map.area_of(move->to) + moved;
    const int cost = draft.is_mended ? moved - 1 + (left == 1 ? 2 : 0) + random.below(6) : 0;
    if (cost >= least_cost || (!draft.is_mended && !is_shapely(left, gained, draft))) continue;
    best = std::move(move);
    least_cost = cost;
    if (cost == 0) break;
  }
  if (best) {
    for (const int index : best->cells) map.owners[index] = best->to;
  } else if (draft.is_mended && !others.empty()) {
    make_way_around(others[0], size, draft.marks, random, map.owners);
  } else {
    return false;
  }
  set_cells(size, map.owners, draft.puzzle);
  return true;
}

}  // namespace gridsieve::marking
