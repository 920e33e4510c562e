#include "kinds/binario/legal_lines.hpp"

#include <array>
#include <utility>

namespace gridsieve::binario {
namespace {

struct RankView {
  const std::uint16_t* ranks;
  int count;
};

// Filled on first use, in static storage, so that checking allocates nothing.
template <int Length>
RankView ranks_of_length() {
  static std::array<std::uint16_t, std::size_t{1} << Length> ranks;
  static const int count = [] {
    std::uint16_t rank = 0;
    for (std::size_t line = 0; line < ranks.size(); ++line) {
      if (line_fault(line, Length) == Reason::none) ranks[line] = ++rank;
    }
    return rank;
  }();
  return {ranks.data(), count};
}

template <int... Lengths>
RankView ranks_of(int length, std::integer_sequence<int, Lengths...> /*all*/) {
  static constexpr std::array tables{&ranks_of_length<Lengths>...};
  return tables[length]();
}

RankView ranks_of(int length) {
  return ranks_of(length, std::make_integer_sequence<int, max_table_length + 1>{});
}

}  // namespace

const std::uint16_t* line_ranks(int length) { return ranks_of(length).ranks; }

int legal_line_count(int length) { return ranks_of(length).count; }

bool lacks_lines(Size size, Rules rules) {
  // From length 9 up there are more than max_side legal lines.
  const auto too_many = [](int count, int length) {
    return length < 9 && count > legal_line_count(length);
  };
  return !rules.allow_repeats &&
         (too_many(size.rows, size.columns) || too_many(size.columns, size.rows));
}

}  // namespace gridsieve::binario
