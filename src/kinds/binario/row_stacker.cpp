#include "kinds/binario/row_stacker.hpp"

#include "core/board/interrupt.hpp"
#include "kinds/binario/legal_lines.hpp"

namespace gridsieve::binario {
namespace {

// Whether a column can still be finished. It ends in `streak` cells of one colour, which it has
// `same` times in all, and `left` cells follow.
bool can_finish(int length, int left, int same, int streak) {
  const int other = length - left - same;
  const int most = detail::colour_limit(length);
  // Some number of the remaining cells must take the same colour, in stretches of at most two
  // between the other colour's.
  for (int more = std::max(0, left - (most - other)); more <= std::min(left, most - same); ++more) {
    const int others = left - more;
    if (streak <= 2 && more <= 2 * others + 2 - streak && others <= 2 * more + 2) return true;
  }
  return false;
}

bool columns_differ(const Lines& rows, Size size) {
  const Lines columns = transposed(rows, size);
  for (int c = 1; c < size.columns; ++c) {
    if (std::count(columns.begin(), columns.begin() + c, columns[c]) != 0) return false;
  }
  return true;
}

}  // namespace

RowStacker::RowStacker(Size size, Rules rules) : size_(size), rules_(rules) {
  const std::uint16_t* ranks = line_ranks(size.columns);
  for (std::uint64_t row = 0; row <= low_bits(size.columns); ++row) {
    if (ranks[row] == 0) continue;
    const auto place = static_cast<int>(legal_rows_.size());
    legal_rows_.push_back(static_cast<std::uint16_t>(row));
    words_ = place / 64 + 1;
    all_rows_[place / 64] |= bit_at(place % 64);
  }
  without_.resize(rows_without(0, 16, 0));
  for (int first = 0; first < size.columns; first += 4) {
    for (const int colour : {0, 1}) {
      const auto rows = [&](std::uint64_t columns) {
        return &without_[rows_without(colour, first, columns << first)];
      };
      std::copy_n(all_rows_.begin(), words_, rows(0));
      for (int place = 0; place < std::ssize(legal_rows_); ++place) {
        const std::uint64_t others = (legal_rows_[place] >> first) ^ (colour == 1 ? 15 : 0);
        for (int c = 0; c < 4; ++c) rows(bit_at(c))[place / 64] |= (others >> c & 1) << place % 64;
      }
      for (std::uint64_t columns = 3; columns < 16; ++columns) {
        const std::uint64_t rest = columns & (columns - 1);
        std::transform(rows(rest), rows(rest) + words_, rows(columns ^ rest), rows(columns),
                       std::bit_and());
      }
    }
  }
  for (int depth = 0; depth < size.rows; ++depth) {
    for (int same = 0; same <= depth; ++same) {
      for (int streak = 0; streak < 2; ++streak) {
        if (can_finish(size.rows, size.rows - depth - 1, same + 1, streak + 1)) {
          fits_[depth][streak] |= bit_at(same);
        }
      }
    }
  }
}

int RowStacker::pick(const Lines& rows, int depth, const Level& level, Random& random) const {
  const std::uint64_t all = low_bits(size_.columns);
  const std::uint64_t last_ones = depth > 0 ? rows[depth - 1] : 0;
  const std::uint64_t last_zeros = depth > 0 ? all & ~last_ones : 0;
  const std::uint64_t doubled = depth > 1 ? ~(rows[depth - 1] ^ rows[depth - 2]) : 0;
  std::uint64_t no_one = last_ones & doubled;
  std::uint64_t no_zero = last_zeros & doubled;
  // The columns that cannot take a colour which they have `same` times, and `last` in some.
  const auto barred = [&](int same, std::uint64_t last) {
    return (((fits_[depth][0] >> same & 1) - 1) & ~last) |
           (((fits_[depth][1] >> same & 1) - 1) & last);
  };
  for (int ones = depth / 3; ones <= std::min(depth - depth / 3, detail::colour_limit(size_.rows));
       ++ones) {
    no_one |= level.with_ones[ones] & barred(ones, last_ones);
    no_zero |= level.with_ones[ones] & barred(depth - ones, last_zeros);
  }

  std::array<const std::uint64_t*, 8> sets;
  for (int set = 0; set < 8; ++set) {
    const int first = set / 2 * 4 < size_.columns ? set / 2 * 4 : 0;
    sets[set] = &without_[rows_without(set % 2, first, set % 2 == 0 ? no_zero : no_one)];
  }
  RowSet fitting;
  std::array<int, max_words> before;
  int total = 0;
  for (int w = 0; w < words_; ++w) {
    std::uint64_t rows_that_fit = level.unused[w];
    for (const std::uint64_t* set : sets) rows_that_fit &= set[w];
    fitting[w] = rows_that_fit;
    before[w] = total;
    total += count_bits(rows_that_fit);
  }
  if (total == 0) return -1;
  const int chosen = random.below(total);
  int word = -1;
  for (int w = 0; w < words_; ++w) word += before[w] <= chosen ? 1 : 0;
  return word * 64 + random.bit_of(fitting[word]);
}

bool RowStacker::stack(Random& random, Lines& rows) const {
  constexpr int budget = 20'000'000;
  std::array<Level, max_side + 1> levels;
  levels[0] = {{static_cast<std::uint16_t>(low_bits(size_.columns))}, all_rows_};
  int depth = 0;
  int dead_ends = 0;
  for (int picks = 0; picks < budget; ++picks) {
    const int place = depth < size_.rows ? pick(rows, depth, levels[depth], random) : -1;
    if (place >= 0) {
      rows[depth] = legal_rows_[place];
      Level& next = levels[depth + 1];
      const auto& with_ones = levels[depth].with_ones;
      next.with_ones[0] = with_ones[0] & ~legal_rows_[place];
      for (std::size_t ones = 1; ones < with_ones.size(); ++ones) {
        next.with_ones[ones] =
            (with_ones[ones] & ~legal_rows_[place]) | (with_ones[ones - 1] & legal_rows_[place]);
      }
      std::copy_n(levels[depth].unused.begin(), words_, next.unused.begin());
      if (!rules_.allow_repeats) next.unused[place / 64] &= ~bit_at(place % 64);
      ++depth;
    } else if (depth == size_.rows && (rules_.allow_repeats || columns_differ(rows, size_))) {
      return true;
    } else {
      // Mostly a few rows are to blame. Every second dead end goes back further, and so on.
      const int retreat = 3 + 2 * std::countr_zero(static_cast<unsigned>(++dead_ends));
      depth = std::max(0, depth - retreat);
      poll_interrupt();
    }
  }
  return false;
}

}  // namespace gridsieve::binario
