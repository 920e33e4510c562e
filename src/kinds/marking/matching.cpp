#include "kinds/marking/matching.hpp"

#include "kinds/marking/cells.hpp"

namespace gridsieve::marking {
namespace {

struct Matching {
  // A cell may take the partner of another that finds a new one.
  bool find_partner(Cell cell) {
    return std::ranges::any_of(cells_beside(cell), [&](Cell other) {
      if (!size.contains(other) || !has_cell(untried, other)) return false;
      flip_cell(untried, other);
      Cell& partner = partners[index_of(other, size)];
      if (partner.row >= 0 && !find_partner(partner)) return false;
      partner = cell;
      return true;
    });
  }

  Size size;
  std::vector<Cell> partners;  // of the others
  Lines untried{};
};

struct Giving {
  bool find_thing(int taker) {
    if (const std::uint64_t own = things[taker] & free; own != 0) {
      free ^= own & -own;
      owners[std::countr_zero(own)] = taker;
      return true;
    }
    for (std::uint64_t left; (left = things[taker] & untried) != 0;) {
      const int thing = std::countr_zero(left);
      untried ^= bit_at(thing);
      if (!find_thing(owners[thing])) continue;
      owners[thing] = taker;
      return true;
    }
    return false;
  }

  const std::uint64_t* things;
  std::uint64_t free;
  std::uint64_t untried = 0;
  std::array<int, max_side> owners{};
};

}  // namespace

// Given one way, a taker can have another thing if the owners can pass their things round a circle.
void keep_unmatchable(std::uint64_t* things, int count) {
  Giving giving{things, low_bits(count)};
  for (int taker = 0; taker < count; ++taker) {
    giving.untried = low_bits(count);
    if (!giving.find_thing(taker)) return;
  }
  // For each thing, those that its owner may take.
  Lines others;
  for (int thing = 0; thing < count; ++thing) others[thing] = things[giving.owners[thing]];
  for (std::uint64_t left = low_bits(count); left != 0;) {
    std::uint64_t ahead = 0;
    for (std::uint64_t next = left & -left; next != 0; next &= left & ~ahead) {
      ahead |= next & -next;
      next |= others[std::countr_zero(next)];
    }
    std::uint64_t circle = left & -left;
    for (std::uint64_t before = 0; circle != before;) {
      before = circle;
      for_each_bit(ahead & ~before,
                   [&](int thing) { circle |= (others[thing] & circle) != 0 ? bit_at(thing) : 0; });
    }
    for_each_bit(circle, [&](int thing) { things[giving.owners[thing]] &= ~circle; });
    left &= ~circle;
  }
}

bool has_matching(const std::uint64_t* cells, const std::uint64_t* others, Size size) {
  Matching matching{size, std::vector(size.cells(), Cell{-1, -1})};
  bool has_all = true;
  for (int r = 0; r < size.rows; ++r) {
    for_each_bit(cells[r], [&](int c) {
      std::copy_n(others, size.rows, matching.untried.begin());
      has_all = has_all && matching.find_partner({r, c});
    });
  }
  return has_all;
}

}  // namespace gridsieve::marking
