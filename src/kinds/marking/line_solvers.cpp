#include "kinds/marking/line_solvers.hpp"

#include <bitset>

namespace gridsieve::marking {
namespace {

std::uint64_t mirrored(std::uint64_t cells, int length) {
  cells = __builtin_bswap64(cells);
  cells = (cells & 0x0F0F0F0F0F0F0F0F) << 4 | (cells >> 4 & 0x0F0F0F0F0F0F0F0F);
  cells = (cells & 0x3333333333333333) << 2 | (cells >> 2 & 0x3333333333333333);
  cells = (cells & 0x5555555555555555) << 1 | (cells >> 1 & 0x5555555555555555);
  return cells >> (64 - length);
}

// The cells from which so many in a row are in the set.
std::uint64_t starts_of_runs(std::uint64_t cells, int run) {
  for (int have = 1; have < run; have += std::min(have, run - have))
    cells &= cells >> std::min(have, run - have);
  return cells;
}

std::uint64_t cells_of_runs(std::uint64_t starts, int run) {
  for (int have = 1; have < run; have += std::min(have, run - have))
    starts |= starts << std::min(have, run - have);
  return starts;
}

// Where each run can start, and the gap before it can be, as far as the cells before them tell.
struct RunPlaces {
  static constexpr std::size_t most = max_side / 2;

  template <class Runs>
  bool find(Runs run, std::size_t count, int length, std::uint64_t marked, std::uint64_t unmarked) {
    if (count > most) return false;
    const std::uint64_t may_be_gap = ~marked & low_bits(length);
    const std::uint64_t may_be_run = ~unmarked & low_bits(length);
    std::uint64_t ends = 0;
    gaps[0] = detail::run_on<std::uint64_t>(1, may_be_gap);
    for (std::size_t i = 0; i < count; ++i, ++run) {
      if (*run > length) return false;
      starts[i] = (gaps[i] << 1 | (i == 0 ? 1 : 0)) & starts_of_runs(may_be_run, *run);
      if (starts[i] == 0) return false;
      ends = starts[i] << (*run - 1);
      gaps[i + 1] = detail::run_on(ends << 1, may_be_gap);
    }
    return has_bit(ends | gaps[count], length - 1);
  }
  bool find(const PartialLine& line) {
    return find(line.numbers.begin(), line.numbers.size(), line.length, line.marked, line.unmarked);
  }

  std::array<std::uint64_t, most> starts;
  std::array<std::uint64_t, most + 1> gaps;
};

bool can_finish_runs(const PartialLine& line) {
  RunPlaces places;
  return places.find(line);
}

Possible solve_runs(const PartialLine& line) {
  const auto turned = [&](std::uint64_t cells) { return mirrored(cells, line.length); };
  const std::size_t count = line.numbers.size();
  RunPlaces ahead;
  RunPlaces back;
  if (!ahead.find(line) || !back.find(line.numbers.rbegin(), count, line.length,
                                      turned(line.marked), turned(line.unmarked)))
    return {};
  Possible possible;
  for (std::size_t i = 0; i <= count; ++i) {
    possible.unmarked |= ahead.gaps[i] & turned(back.gaps[count - i]);
    if (i == count) break;
    const int run = line.numbers[i];
    possible.marked |=
        cells_of_runs(ahead.starts[i] & turned(back.starts[count - 1 - i]) >> (run - 1), run);
  }
  return possible;
}

constexpr std::size_t largest_sum = max_side * (max_side + 1) / 2;

// Calls `use` with an empty set of sums that has room for the sum that is lacking, and with that.
template <class Use>
auto with_lacking_sum(const PartialLine& line, Use use) -> decltype(use(std::bitset<64>(), 0)) {
  std::size_t lacking = line.numbers[0];
  for (std::uint64_t left = line.marked; left != 0; left &= left - 1)
    lacking -= std::countr_zero(left) + 1;
  if (lacking < 64) return use(std::bitset<64>(), lacking);
  if (lacking < 256) return use(std::bitset<256>(), lacking);
  if (lacking <= largest_sum) return use(std::bitset<largest_sum + 1>(), lacking);
  return {};
}

std::uint64_t open_cells(const PartialLine& line) {
  return ~(line.marked | line.unmarked) & low_bits(line.length);
}

bool can_finish_sum(const PartialLine& line) {
  return with_lacking_sum(line, [&](auto sums, std::size_t lacking) {
    sums.set(0);
    for (std::uint64_t left = open_cells(line); left != 0; left &= left - 1)
      sums |= sums << (std::countr_zero(left) + 1);
    return sums.test(lacking);
  });
}

Possible solve_sum(const PartialLine& line) {
  return with_lacking_sum(line, [&]<class Sums>(Sums sums, std::size_t lacking) -> Possible {
    Sums wanted = sums;
    thread_local std::vector<Sums> before;
    before.clear();
    sums.set(0);
    for (std::uint64_t left = open_cells(line); left != 0; left &= left - 1) {
      before.push_back(sums);
      sums |= sums << (std::countr_zero(left) + 1);
    }
    if (!sums.test(lacking)) return {};
    Possible possible{line.marked, line.unmarked};
    wanted.set(lacking);
    for (std::uint64_t left = open_cells(line); left != 0; before.pop_back()) {
      const auto weight = static_cast<int>(std::bit_width(left));
      const std::uint64_t cell = bit_at(weight - 1);
      left ^= cell;
      if ((before.back() & wanted).any()) possible.unmarked |= cell;
      if ((before.back() & wanted >> weight).any()) possible.marked |= cell;
      wanted |= wanted >> weight;
    }
    return possible;
  });
}

}  // namespace

const LineSolver runs_solver{can_finish_runs, solve_runs, [](const PartialLine& line) {
                               return 2 + 2 * static_cast<int>(line.numbers.size());
                             }};
const LineSolver sum_solver{
    can_finish_sum, solve_sum, [](const PartialLine& line) {
      return line.length * (line.numbers[0] < 64 ? 1 : line.numbers[0] < 256 ? 3 : 12) / 2;
    }};

}  // namespace gridsieve::marking
