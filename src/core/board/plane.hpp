// A set of cells: a whole board of bits, with its few operations.
//
//   row 0   . . . . 0 1 1 0      Bit c of a row is the cell in column c. A plane is a square
//   row 1   . . . . 1 0 0 1      as wide as its rows: 8 in one word, or 16, 32 or 64 in the
//     ...                        build's vectors. The board lies in its top left corner.
//
// A row may hold a small number in place of cells. A cell is named by its place, `side * r + c`.
#pragma once

#include <type_traits>
#include <utility>

#include "core/simd/row_word.hpp"
#include "core/simd/this_build.hpp"
#include "gridsieve/detail/lines.hpp"
#include "gridsieve/size.hpp"
#if !defined(GRIDSIEVE_ISA_SCALAR)
#include "core/simd/row_vector.hpp"
#endif

namespace gridsieve {

template <class Strip, int strips = Strip::side / Strip::count>
struct Plane {
  using Row = typename Strip::Row;
  // The rows that one word or vector holds. Work that keeps each row to itself can go band by band.
  using Band = Plane<Strip, 1>;
  static constexpr int side = Strip::side;
  static constexpr int height = strips * Strip::count;
  static constexpr int bands = strips;
  static constexpr int word_count = height * side / 64;
  // If so, it stays in registers.
  static constexpr bool is_small = strips <= 4;

  static Plane none() { return each_row(0); }
  static Plane each_row(std::uint64_t row) {
    return made([rows = Strip::splat(row)](int) { return rows; });
  }
  static Plane load(const void* rows) {
    return made(
        [&](int i) { return Strip::load(static_cast<const Row*>(rows) + i * Strip::count); });
  }
  void store(void* rows) const { __builtin_memcpy(rows, strips_, sizeof(strips_)); }

  static Plane board(Size size) {
    return load(edges.top + side - size.rows) & each_row(detail::low_bits(size.columns));
  }
  static Plane row(int r) { return load(edges.one + side - r); }
  static Plane cell(int place) {
    if constexpr (word_count == 1) return {{Strip::splat_word(std::uint64_t{1} << place)}};
    const auto at = static_cast<unsigned>(place);
    return row(static_cast<int>(at / side)) & each_row(std::uint64_t{1} << at % side);
  }
  // The cells of the first rows whose byte has that bit. There is a byte for each place.
  static Plane with_bit(const std::uint8_t* bytes, int bit, int rows) {
    std::uint64_t words[word_count]{};
    for (int i = 0; i < word_count && 64 * i < rows * side; ++i)
      words[i] = simd::BuildLanes<std::uint8_t>::bit_of_64(bytes + 64 * i, bit);
    return load(words);
  }

  Plane operator~() const {
    return made([&](int i) { return ~strips_[i]; });
  }
  Plane operator&(const Plane& other) const {
    return made([&](int i) { return strips_[i] & other.strips_[i]; });
  }
  Plane operator|(const Plane& other) const {
    return made([&](int i) { return strips_[i] | other.strips_[i]; });
  }
  Plane operator^(const Plane& other) const {
    return made([&](int i) { return strips_[i] ^ other.strips_[i]; });
  }
  void operator&=(const Plane& other) {
    remake([&](int i) { return strips_[i] & other.strips_[i]; });
  }
  void operator|=(const Plane& other) {
    remake([&](int i) { return strips_[i] | other.strips_[i]; });
  }
  // Row by row.
  Plane operator+(const Plane& other) const {
    return made([&](int i) { return strips_[i] + other.strips_[i]; });
  }

  // Each cell moves that far. What leaves the plane is lost.
  [[nodiscard]] Plane right(int by = 1) const {
    return made([&](int i) { return strips_[i] << by; });
  }
  [[nodiscard]] Plane left(int by = 1) const {
    return made([&](int i) { return strips_[i] >> by; });
  }
  template <int by = 1>
  [[nodiscard]] Plane up() const {
    return rows_from<by>();
  }
  template <int by = 1>
  [[nodiscard]] Plane down() const {
    return rows_from<-by>();
  }
  [[nodiscard]] Plane transposed() const { return with_blocks_swapped<side / 2>(); }

  // The number of cells in each row.
  [[nodiscard]] Plane counts() const {
    return made([&](int i) { return strips_[i].counts(); });
  }
  // These two give whole rows: those without a cell, and those whose number is the greater.
  [[nodiscard]] Plane empty_rows() const {
    return made([&](int i) { return strips_[i].empty(); });
  }
  [[nodiscard]] Plane above(const Plane& other) const {
    return made([&](int i) { return strips_[i].above(other.strips_[i]); });
  }

  [[nodiscard]] bool any() const { return folded().any(); }
  // A bit for each row, or column, that has a cell.
  [[nodiscard]] std::uint64_t row_bits() const {
    std::uint64_t rows = 0;
    for (int i = 0; i < strips; ++i) rows |= strips_[i].filled_rows() << i * Strip::count;
    return rows;
  }
  [[nodiscard]] std::uint64_t column_bits() const {
    std::uint64_t words[Band::word_count];
    folded().store(words);
    std::uint64_t columns = 0;
    for (const std::uint64_t word : words) columns |= word;
    for (int half = 32; half >= side; half /= 2) columns |= columns >> half;
    return static_cast<Row>(columns);
  }
  [[nodiscard]] int count() const {
    int cells = 0;
    for (int i = 0; i < word_count; ++i) cells += __builtin_popcountll(word(i));
    return cells;
  }
  // Word by word, which is quicker where this plane lies in memory and the other does not change.
  [[nodiscard]] int count_among(const Plane& other) const {
    int cells = 0;
    for (int i = 0; i < word_count; ++i) cells += __builtin_popcountll(word(i) & other.word(i));
    return cells;
  }
  [[nodiscard]] std::uint64_t cells_in(int r) const {
    if constexpr (word_count == 1) return static_cast<Row>(word(0) >> side * r);
    return piece<Row>(r);
  }
  // In reading order. There must be a cell.
  [[nodiscard]] int first() const {
    if constexpr (word_count == 1) return __builtin_ctzll(word(0));
    const int r = __builtin_ctzll(row_bits());
    return side * r + __builtin_ctzll(cells_in(r));
  }
  [[nodiscard]] int last() const {
    if constexpr (word_count == 1) return 63 - __builtin_clzll(word(0));
    const int r = 63 - __builtin_clzll(row_bits());
    return side * r + 63 - __builtin_clzll(cells_in(r));
  }
  [[nodiscard]] bool has(int place) const { return (word(place >> 6) >> (place & 63) & 1) != 0; }
  template <class Use>
  void for_each(Use use) const {
    for (int i = 0; i < word_count; ++i) {
      for (std::uint64_t cells = word(i); cells != 0; cells &= cells - 1)
        use(64 * i + __builtin_ctzll(cells));
    }
  }

  [[nodiscard]] Band band(int i) const { return {{strips_[i]}}; }
  void set_band(int i, const Band& cells) { strips_[i] = cells.strips_[0]; }
  void set_row(int r, std::uint64_t cells) {
    const auto own = static_cast<Row>(cells);
    __builtin_memcpy(reinterpret_cast<char*>(strips_) + r * sizeof(Row), &own, sizeof(Row));
  }
  void add_to_band(int i, const Band& cells) { strips_[i] = strips_[i] | cells.strips_[0]; }

  Strip strips_[strips];

 private:
  // A load from these gives the first rows, or just one.
  struct Edges {
    Row top[2 * side];
    Row one[2 * side];
  };
  static constexpr Edges edges = [] {
    Edges rows{};
    for (int r = 0; r < side; ++r) rows.top[r] = rows.one[side] = static_cast<Row>(-1);
    return rows;
  }();

  template <class Make>
  [[gnu::always_inline]] static Plane made(Make make) {
    if constexpr (is_small) {
      return made(make, std::make_integer_sequence<int, strips>());
    } else {
      return made_in_a_loop(make);
    }
  }
  template <class Make, int... i>
  [[gnu::always_inline]] static Plane made(Make make, std::integer_sequence<int, i...> /*strips*/) {
    return {{make(i)...}};
  }
  template <class Make>
  [[gnu::noinline]] static Plane made_in_a_loop(Make make) {
    Plane plane;
    for (int i = 0; i < strips; ++i) plane.strips_[i] = make(i);
    return plane;
  }
  // Each strip may depend only on its own place.
  template <class Make>
  [[gnu::always_inline]] void remake(Make make) {
    if constexpr (is_small) {
      *this = made(make);
    } else {
      remake_in_a_loop(make);
    }
  }
  template <class Make>
  [[gnu::noinline]] void remake_in_a_loop(Make make) {
    for (int i = 0; i < strips; ++i) strips_[i] = make(i);
  }

  template <class Piece>
  [[nodiscard]] Piece piece(int i) const {
    Piece own;
    __builtin_memcpy(&own, reinterpret_cast<const char*>(strips_) + i * sizeof(Piece), sizeof(own));
    return own;
  }
  [[nodiscard]] std::uint64_t word(int i) const {
    return piece<std::uint64_t>(word_count == 1 ? 0 : i);
  }
  [[nodiscard]] Strip folded() const {
    Strip all = strips_[0];
    for (int i = 1; i < strips; ++i) all = all | strips_[i];
    return all;
  }

  // Row r becomes what row `r + offset` is.
  template <int offset>
  [[nodiscard]] Plane rows_from() const {
    constexpr int within = (offset + side) % Strip::count;
    constexpr int skipped = (offset - within) / Strip::count;
    const auto strip = [&](int i) { return i >= 0 && i < strips ? strips_[i] : Strip::splat(0); };
    return made([&](int i) {
      if constexpr (within == 0) {
        return strip(i + skipped);
      } else {
        return strip(i + skipped).template joined<within>(strip(i + skipped + 1));
      }
    });
  }

  // In each square of twice that size, the top right block and the bottom left one change places.
  template <int block>
  [[nodiscard]] Plane with_blocks_swapped() const {
    const Plane swapped = made([&](int i) { return with_blocks_swapped<block>(i); });
    if constexpr (block == 1) {
      return swapped;
    } else {
      return swapped.template with_blocks_swapped<block / 2>();
    }
  }
  template <int block>
  [[nodiscard]] Strip with_blocks_swapped(int i) const {
    // The low half of every 2 * n bits.
    constexpr auto low_halves = [](int n) {
      return ~std::uint64_t{0} / ((std::uint64_t{1} << n) + 1);
    };
    constexpr std::uint64_t left_blocks = low_halves(block);
    const Strip own = strips_[i];
    if constexpr (block >= Strip::count) {
      constexpr int apart = block / Strip::count;
      const Strip moved = (strips_[i & ~apart].words_down(block) ^ strips_[i | apart]) &
                          Strip::splat_word(left_blocks);
      return own ^ ((i & apart) != 0 ? moved : moved.words_up(block));
    } else if constexpr (block * side < 64) {
      constexpr int apart = block * (side - 1);
      constexpr std::uint64_t top_right = low_halves(block * side) & ~left_blocks;
      const Strip moved = (own ^ own.words_down(apart)) & Strip::splat_word(top_right);
      return own ^ moved ^ moved.words_up(apart);
    } else {
      constexpr std::uint64_t all = ~std::uint64_t{0};
      constexpr bool is_a_word = block * side == 64;
      static constexpr std::uint64_t top_words[]{all, is_a_word ? 0 : all, is_a_word ? all : 0, 0};
      const Strip top_right = Strip::load(top_words) & Strip::splat_word(~left_blocks);
      const Strip bottom_left = ~Strip::load(top_words) & Strip::splat_word(left_blocks);
      const Strip other = own.template exchanged<block * side / 8>();
      return (own & ~(top_right | bottom_left)) | (other.words_up(block) & top_right) |
             (other.words_down(block) & bottom_left);
    }
  }
};

// The plane of this build whose rows have that type.
#if defined(GRIDSIEVE_ISA_SCALAR)
template <class Row>
using PlaneOf = Plane<simd::RowWord<Row, void>>;
#else
template <class Row>
using PlaneOf = Plane<
    std::conditional_t<sizeof(Row) == 1, simd::RowWord<Row, simd::Arch>, simd::RowVector<Row>>>;
#endif

}  // namespace gridsieve
