#include "kinds/marking/line_solvers.hpp"

#include <bitset>
#include <iterator>

#include "kinds/marking/line_measures.hpp"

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
    return find(line.clue.numbers, line.clue.count, line.length, line.marked, line.unmarked);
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
  const std::size_t count = line.clue.count;
  RunPlaces ahead;
  RunPlaces back;
  if (!ahead.find(line) || !back.find(std::reverse_iterator(line.clue.numbers + count), count,
                                      line.length, turned(line.marked), turned(line.unmarked)))
    return {};
  Possible possible{};
  for (std::size_t i = 0; i <= count; ++i) {
    possible.unmarked |= ahead.gaps[i] & turned(back.gaps[count - i]);
    if (i == count) break;
    const int run = line.clue.numbers[i];
    possible.marked |=
        cells_of_runs(ahead.starts[i] & turned(back.starts[count - 1 - i]) >> (run - 1), run);
  }
  return possible;
}

constexpr std::size_t largest_sum = max_side * (max_side + 1) / 2;

// Calls `use` with an empty set of sums that has room for the sum that is lacking, and with that.
template <class Use>
auto with_lacking_sum(const PartialLine& line, Use use) -> decltype(use(std::bitset<64>(), 0)) {
  std::size_t lacking = line.clue.numbers[0];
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
    thread_local std::array<Sums, max_side> before;
    sums.set(0);
    for_each_bit(open_cells(line), [&](int place) {
      before[place] = sums;
      sums |= sums << (place + 1);
    });
    if (!sums.test(lacking)) return {};
    Possible possible{line.marked, line.unmarked};
    wanted.set(lacking);
    for (std::uint64_t left = open_cells(line); left != 0;) {
      const auto weight = static_cast<int>(std::bit_width(left));
      const std::uint64_t cell = bit_at(weight - 1);
      left ^= cell;
      possible.unmarked |= (before[weight - 1] & wanted).any() ? cell : 0;
      possible.marked |= (before[weight - 1] & wanted >> weight).any() ? cell : 0;
      wanted |= wanted >> weight;
    }
    return possible;
  });
}

class ListedSums {
 public:
  explicit ListedSums(int length) {
    std::vector<std::vector<std::uint16_t>> by_sum(length * (length + 1) / 2 + 1);
    std::size_t most = 0;
    for (std::uint64_t cells = 0; cells < bit_at(length); ++cells) {
      measure_line<Measure::sum>(cells, [&](int sum) {
        by_sum[sum].push_back(static_cast<std::uint16_t>(cells));
        most = std::max(most, by_sum[sum].size());
      });
    }
    for (const std::vector<std::uint16_t>& own : by_sum) {
      for (std::size_t k = 0; k < most; ++k) ways_.push_back(own[k % own.size()]);
    }
    table = {static_cast<int>(by_sum.size()) - 1, static_cast<int>(most), ways_.data()};
  }

  SumTable table;

 private:
  std::vector<std::uint16_t> ways_;
};

}  // namespace

const SumTable& sum_table(int length) {
  static const auto all = []<int... lengths>(std::integer_sequence<int, lengths...>) {
    return std::array{ListedSums(lengths)...};
  }
  (std::make_integer_sequence<int, SumTable::longest + 1>());
  return all[length].table;
}

const LineSolver runs_solver{can_finish_runs, solve_runs,
                             [](const PartialLine& line) { return 2 + 2 * line.clue.count; }};
const LineSolver sum_solver{can_finish_sum, solve_sum, [](const PartialLine& line) {
                              return line.length *
                                     (line.clue.numbers[0] < 64    ? 1
                                      : line.clue.numbers[0] < 256 ? 3
                                                                   : 12) /
                                     2;
                            }};

}  // namespace gridsieve::marking
