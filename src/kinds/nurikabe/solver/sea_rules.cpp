#include "kinds/nurikabe/solver/sea_rules.hpp"

#include <utility>
#include "kinds/nurikabe/regions.hpp"

namespace gridsieve::nurikabe {
namespace {

// Clockwise from above, so that side s is at 2s.
constexpr std::array<int, 8> ring{sides[0], sides[0] + 1, sides[1], sides[2] + 1,
                                  sides[2], sides[2] - 1, sides[3], sides[0] - 1};

// The stretches of white around a site that open sides keep apart, clockwise.
struct Arcs {
  std::uint8_t count = 0;
  std::array<std::uint8_t, 4> places{};  // in the ring, of a white cell in each
};

// For each mask of the ring's white cells.
constexpr std::array<Arcs, 256> arcs_of = [] {
  std::array<Arcs, 256> table{};
  for (unsigned white = 0; white < table.size(); ++white) {
    for (int side = 0; side < 8; side += 2) {
      if (has_bit(white, side)) continue;
      const int place = has_bit(white, side + 1) ? side + 1 : (side + 2) % 8;
      if (has_bit(white, place))
        table[white].places[table[white].count++] = static_cast<std::uint8_t>(place);
    }
    if (table[white].count > 1 && table[white].places[table[white].count - 1] == 0)
      std::rotate(table[white].places.begin(), table[white].places.begin() + table[white].count - 1,
                  table[white].places.begin() + table[white].count);
  }
  return table;
}();

constexpr unsigned sides_before(int place) { return (1U << (place + 1) / 2) - 1; }

Lines next_to(const Lines& cells, int rows) {
  Lines near{};
  for (int r = 0; r < rows; ++r) {
    near[r] = cells[r] << 1 | cells[r] >> 1 | (r > 0 ? cells[r - 1] : 0) |
              (r + 1 < rows ? cells[r + 1] : 0);
  }
  return near;
}

template <class Use>
void for_each_site(const Lines& cells, int rows, Use use) {
  for (int r = 0; r < rows; ++r) {
    for (std::uint64_t left = cells[r]; left != 0; left &= left - 1)
      use(site_of({r, std::countr_zero(left)}));
  }
}

}  // namespace

void SeaRules::reset() {
  const Size size = choices_.size();
  walls_.assign(choices_.sites(), frame);
  for (int r = 0; r < size.rows; ++r) {
    std::fill_n(walls_.begin() + site_of({r, 0}), size.columns, no_wall);
    white_[r] = suspects_[r] = 0;
  }
  next_in_wall_[frame] = frame;
  wall_sizes_[frame] = max_sites;
  merges_.clear();
  suspect_rows_ = 0;
}

template <class Use>
void SeaRules::for_each_loop(Site site, Use use) const {
  unsigned white = 0;
  for (int place = 0; place < 8; ++place)
    white |= static_cast<unsigned>(walls_[site + ring[place]] != no_wall) << place;
  const auto& [count, places] = arcs_of[white];
  for (int last = 1; last < count; ++last) {
    for (int first = 0; first < last; ++first) {
      if (walls_[site + ring[places[first]]] == walls_[site + ring[places[last]]])
        use(sides_before(places[last]) & ~sides_before(places[first]));
    }
  }
}

Site SeaRules::find_black(Site site, unsigned side_mask) {
  seen_.clear(choices_.sites());
  seen_.add(site);
  visited_.clear();
  for (std::size_t next = 0;; site = visited_[next++], side_mask = ~0U) {
    ++trail_.work;
    for (int side = 0; side < 4; ++side) {
      const Site there = site + sides[side];
      if (!has_bit(side_mask, side) || walls_[there] != no_wall) continue;
      if (trail_[there] == Truth::yes) return there;
      if (seen_.add(there)) visited_.push_back(there);
    }
    if (next == visited_.size()) return never;
  }
}

inline void SeaRules::suspect_around(Site site) {
  const Cell cell = cell_at(site);
  const auto widened = [](std::uint64_t bit) { return bit | bit << 1 | bit >> 1; };
  const std::uint64_t columns = widened(bit_at(cell.column));
  suspects_[std::max(cell.row - 1, 0)] |= columns;
  suspects_[cell.row] |= columns;
  suspects_[std::min(cell.row + 1, max_side - 1)] |= columns;
  suspect_rows_ |= widened(bit_at(cell.row));
}

// Only a cell next to the smaller wall can come to touch the whole twice.
inline void SeaRules::merge(Site by, Wall first, Wall second) {
  const bool first_stays = wall_sizes_[first] >= wall_sizes_[second];
  const Wall kept = first_stays ? first : second;
  const Wall absorbed = first_stays ? second : first;
  for (Site site = absorbed; walls_[site] != kept; site = next_in_wall_[site]) {
    walls_[site] = kept;
    suspect_around(site);
  }
  trail_.work += wall_sizes_[absorbed];
  wall_sizes_[kept] += wall_sizes_[absorbed];
  std::swap(next_in_wall_[kept], next_in_wall_[absorbed]);
  merges_.push_back({by, kept, absorbed});
}

void SeaRules::notice_white(Site site) {
  for_each_loop(site, [&](unsigned inside) {
    unsigned outside = ~inside;
    Site black = find_black(site, inside);
    if (black == never) {
      black = find_black(site, outside);
      outside = inside;
    }
    if (black == never) return;
    const Cause cause{Rule::cut_off, black};
    if (const Site other = find_black(site, outside); other != never)
      return trail_.deduce(no(other), cause);
    for (const Site lost : visited_) trail_.deduce(no(lost), cause);
  });
  const Cell cell = cell_at(site);
  white_[cell.row] |= bit_at(cell.column);
  walls_[site] = next_in_wall_[site] = static_cast<Wall>(site);
  wall_sizes_[site] = 1;
  suspect_around(site);
  for (const int offset : ring) {
    const Wall other = walls_[site + offset];
    if (other != no_wall && other != walls_[site]) merge(site, other, walls_[site]);
  }
}

void SeaRules::forget_white(Site site) {
  for (; !merges_.empty() && merges_.back().by == site; merges_.pop_back()) {
    const auto [by, kept, absorbed] = merges_.back();
    std::swap(next_in_wall_[kept], next_in_wall_[absorbed]);
    wall_sizes_[kept] -= wall_sizes_[absorbed];
    for (Site member = absorbed; walls_[member] != absorbed; member = next_in_wall_[member])
      walls_[member] = absorbed;
  }
  const Cell cell = cell_at(site);
  white_[cell.row] ^= bit_at(cell.column);
  walls_[site] = no_wall;
  suspect_around(site);
}

inline bool SeaRules::apply_cut(Site site) {
  bool waits = false;
  for_each_loop(site, [&](unsigned inside) {
    const Site first = find_black(site, inside);
    const Site second = first == never ? never : find_black(site, ~inside);
    if (second == never) {
      waits = true;
    } else {
      trail_.deduce(yes(site), {Rule::sea_cut, first, second});
    }
  });
  return waits;
}

void SeaRules::apply_cuts() {
  const Size size = choices_.size();
  for (std::uint64_t rows = std::exchange(suspect_rows_, 0) & low_bits(size.rows); rows != 0;
       rows &= rows - 1) {
    const int r = std::countr_zero(rows);
    for (std::uint64_t left = std::exchange(suspects_[r], 0) & ~white_[r] & low_bits(size.columns);
         left != 0; left &= left - 1) {
      const int c = std::countr_zero(left);
      ++trail_.work;
      if (trail_[site_of({r, c})] != Truth::open || !apply_cut(site_of({r, c}))) continue;
      suspects_[r] |= bit_at(c);
      suspect_rows_ |= bit_at(r);
    }
  }
}

void SeaRules::check_finished(const Lines& black) {
  const int rows = choices_.size().rows;
  const auto first_in = [&](const auto& row_of) {
    for (int r = 0; r < rows; ++r) {
      if (row_of(r) != 0) return site_of({r, std::countr_zero(row_of(r))});
    }
    return never;
  };
  const Site first = first_in([&](int r) { return black[r]; });
  if (first == never) return;
  const Lines sea = region_at(cell_at(first), black, rows);
  const Site apart = first_in([&](int r) { return black[r] & ~sea[r]; });
  if (apart != never) trail_.deduce(no(apart), {Rule::cut_off, first});
}

// The grounds are the black cells, and a wall between the two sides with no cell to spare.
void SeaRules::explain(const Deduction& deduction, int time, Literals& grounds) const {
  const Size size = choices_.size();
  const Site site = variable_of(deduction.literal);
  const bool is_cut = deduction.cause.rule == Rule::sea_cut;
  const Site far = deduction.cause.first;
  const Site near = is_cut ? deduction.cause.second : site;
  grounds.push_back(yes(far));
  if (is_cut) grounds.push_back(yes(near));

  Lines wall = white_;
  const auto flip = [&](Site at) { wall[cell_at(at).row] ^= bit_at(cell_at(at).column); };
  for_each_site(white_, size.rows, [&](Site white) {
    if (trail_.time_of(white) >= time) flip(white);
  });
  if (is_cut) flip(site);
  for (const Site side : {near, far}) {
    const Lines touched =
        next_to(region_at(cell_at(side), white_cells(wall, size), size.rows), size.rows);
    for (int r = 0; r < size.rows; ++r) wall[r] &= touched[r];
  }
  for_each_site(wall, size.rows, [&](Site white) {
    if (white != site) grounds.push_back(no(white));
  });
  trail_.work += size.cells() / 4;
}

}  // namespace gridsieve::nurikabe
