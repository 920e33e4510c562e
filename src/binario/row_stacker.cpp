#include "binario/row_stacker.hpp"

#include "binario/legal_lines.hpp"
#include "grid/interrupt.hpp"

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
    for (int c = 0; c < size.columns; ++c) {
      if (has_bit(row, c)) with_one_at_[c][place / 64] |= bit_at(place % 64);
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
  for (int c = 0; c < size_.columns; ++c) {
    no_one |= (~fits_[depth][last_ones >> c & 1U] >> level.ones[c] & 1U) << c;
    no_zero |= (~fits_[depth][last_zeros >> c & 1U] >> (depth - level.ones[c]) & 1U) << c;
  }

  RowSet fitting;
  std::copy_n(level.unused.begin(), words_, fitting.begin());
  for (std::uint64_t forced = no_one | no_zero; forced != 0; forced &= forced - 1) {
    const int c = std::countr_zero(forced);
    const std::uint64_t flip = has_bit(no_one, c) ? ~std::uint64_t{0} : 0;
    for (int w = 0; w < words_; ++w) fitting[w] &= with_one_at_[c][w] ^ flip;
  }
  std::array<int, max_words> before;
  int total = 0;
  for (int w = 0; w < words_; ++w) {
    before[w] = total;
    total += fitting[w] == 0 ? 0 : std::popcount(fitting[w]);
  }
  if (total == 0) return -1;
  const int chosen = random.below(total);
  int word = words_ - 1;
  while (before[word] > chosen) --word;
  return word * 64 + random.bit_of(fitting[word]);
}

bool RowStacker::stack(Random& random, Lines& rows) const {
  constexpr int budget = 20'000'000;
  std::array<Level, max_side + 1> levels;
  levels[0] = {{}, all_rows_};
  int depth = 0;
  int dead_ends = 0;
  for (int picks = 0; picks < budget; ++picks) {
    const int place = depth < size_.rows ? pick(rows, depth, levels[depth], random) : -1;
    if (place >= 0) {
      rows[depth] = legal_rows_[place];
      Level& next = levels[depth + 1];
      for (int c = 0; c < size_.columns; ++c) {
        next.ones[c] = static_cast<std::uint8_t>(levels[depth].ones[c] + (rows[depth] >> c & 1U));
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
