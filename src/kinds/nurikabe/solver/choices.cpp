#include "kinds/nurikabe/solver/choices.hpp"

#include "gridsieve/nurikabe.hpp"

namespace gridsieve::nurikabe {

void Choices::claim_sites(const Board& puzzle) {
  claims_.assign(sites_, nobody);
  for (int r = 0; r < size_.rows; ++r) {
    const std::uint64_t black = puzzle.ones[r] & puzzle.known[r];
    for (int c = 0; c < size_.columns; ++c) {
      const Site site = site_of({r, c});
      claims_[site] = has_bit(black, c) ? nobody : anyone;
      choices_[site].next = latest_[site] = never;
      choices_[site].site = static_cast<std::uint16_t>(site);
    }
  }
  for_each_clue(puzzle, [&](Cell cell, int /*number*/) {
    const Site clue = site_of(cell);
    for (const int offset : {0, sides[0], sides[1], sides[2], sides[3]}) {
      std::int16_t& claim = claims_[clue + offset];
      claim = claim == anyone ? static_cast<std::int16_t>(clue) : nobody;
    }
  });
}

// A breadth-first search from the clue, whose queue is the island's list of choices.
void Choices::add_island(Site clue, int number) {
  const Variable first = count_;
  const int largest = number == any_size ? size_.cells() : number;
  const auto island = static_cast<std::uint16_t>(islands_.size());
  make_room(choices_, count_ + size_.cells());
  const auto add = [&](Site site) {
    choices_[count_] = {{}, choices_[site].next, static_cast<std::uint16_t>(site), island};
    return choices_[site].next = latest_[site] = count_++;
  };
  add(clue);
  Variable at = first;
  for (int cells = 1; cells < largest && at < count_; ++cells) {
    for (const Variable end = count_; at < end; ++at) {
      for (int side = 0; side < 4; ++side) {
        const Site site = choices_[at].site + sides[side];
        if (claims_[site] != anyone && claims_[site] != clue) continue;
        const Variable next = latest_[site] >= first ? latest_[site] : add(site);
        choices_[at].beside[side] = next;
        choices_[next].beside[opposite(side)] = at;
      }
    }
  }
  islands_.push_back({first, count_, std::max(number, 1), largest});
}

void Choices::reset(const Board& puzzle, Trail& trail) {
  size_ = puzzle.size;
  count_ = sites_ = site_count(size_);
  make_room(choices_, sites_);
  make_room(latest_, sites_);
  islands_.clear();
  claim_sites(puzzle);
  for_each_clue(puzzle, [&](Cell cell, int number) { add_island(site_of(cell), number); });

  trail.reset(count_);
  trail.work += count_ - sites_;
  for (int c = 0; c <= size_.columns; ++c) {
    trail.put_outside(site_of({-1, c}));
    trail.put_outside(site_of({size_.rows, c}));
  }
  for (const Island& island : islands_) trail.deduce(yes(island.clue), {});
  for (int r = 0; r < size_.rows; ++r) {
    trail.put_outside(site_of({r, -1}));
    trail.put_outside(site_of({r + 1, -1}));
    trail.put_outside(site_of({r, size_.columns}));
    for (int c = 0; c < size_.columns; ++c) {
      const Site site = site_of({r, c});
      if (has_bit(puzzle.known[r], c))
        trail.deduce(has_bit(puzzle.ones[r], c) ? yes(site) : no(site), {});
      if (choices_[site].next == never) trail.deduce(yes(site), {});
    }
  }
}

}  // namespace gridsieve::nurikabe
