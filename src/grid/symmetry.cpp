#include "grid/symmetry.hpp"

#include <limits>

#include "grid/by_width.hpp"
#include "grid/transpose.hpp"

namespace gridsieve {
namespace {

// Done in this order.
struct Symmetry {
  bool transpose = false;
  bool mirror = false;  // left to right
  bool flip = false;    // top to bottom
  bool swap_colours = false;
};

// One bit plane in its four layouts. Flipping only reads one of them backwards.
template <class Row>
struct Layouts {
  static constexpr int bits = std::numeric_limits<Row>::digits;
  using Plane = std::array<Row, bits>;

  void fill(const Lines& lines, Size size, bool all) {
    // A loop of fixed length, with the unused rows masked off, compiles to a few vector operations.
    Plane& rows = of[0][0];
    for (int r = 0; r < bits; ++r)
      rows[r] = static_cast<Row>(lines[r]) & static_cast<Row>(r < size.rows ? -1 : 0);
    if (!all) return;
    transpose_rows<Row>(rows.data(), of[1][0].data());
    of[0][1] = mirrored(rows, size.columns);
    of[1][1] = mirrored(of[1][0], size.rows);
  }

  // Works on whole words of rows. A row's bits end up at its top, so none crosses into the next.
  static Plane mirrored(const Plane& plane, int width) {
    auto words = std::bit_cast<std::array<std::uint64_t, sizeof(Plane) / 8>>(plane);
    for (std::uint64_t& word : words) {
      simd::for_each_index(simd::Fixed<std::countr_zero(unsigned{bits})>{}, [&](int round) {
        const int block = 1 << round;
        const std::uint64_t low = ~std::uint64_t{0} / (bit_at(block) + 1);
        word = (word & low) << block | (word >> block & low);
      });
      word >>= bits - width;
    }
    return std::bit_cast<Plane>(words);
  }

  Plane of[2][2];  // by transpose, then mirror
};

template <class Row>
class Images {
 public:
  Images(const Board& board, Kind kind, bool all)
      : board_(board), kind_(kind), has_givens_(kind == Kind::nurikabe || board.has_blank()) {
    ones_.fill(board.ones, board.size, all);
    if (has_givens_) givens_.fill(board.givens, board.size, all);
  }

  // Images are ordered by a glance at their first rows, which takes no branch, and only then in
  // full.
  [[nodiscard, gnu::flatten]] Symmetry least() const {
    // A board that is not square is laid on its long side.
    const Size size = board_.size;
    const bool transpose = size.rows > size.columns;
    std::array<Symmetry, 8> images;
    std::array<std::uint64_t, 8> glances;
    unsigned count = 0;
    unsigned best = 0;
    simd::for_each_index(simd::Fixed<8>{}, [&](int choice) {
      Symmetry next{(choice & 4) != 0, (choice & 2) != 0, (choice & 1) != 0};
      if ((size.rows != size.columns && next.transpose != transpose) ||
          (kind_ == Kind::path && next.mirror != next.flip))
        return;
      next.swap_colours = starts_with_one(next);
      images[count] = next;
      glances[count] = glance(next);
      best = glances[count] < glances[best] ? count : best;
      ++count;
    });
    for (unsigned other = best + 1; other < count; ++other) {
      if (glances[other] == glances[best] && comes_before(images[other], images[best]))
        best = other;
    }
    return images[best];
  }

  void append(Symmetry how, std::string& out) const {
    const Size size = size_under(how);
    std::array<Row, 2 * max_side> rows;
    int count = 0;
    for (int r = 0; r < size.rows; ++r) {
      rows[count++] = ones(how, r);
      if (has_givens_) rows[count++] = givens(how, r);
    }
    out += static_cast<char>((size.rows - 1) | static_cast<int>(kind_) << 6);
    out += static_cast<char>((size.columns - 1) | int{has_givens_} << 6);
    out.append(reinterpret_cast<const char*>(rows.data()), count * sizeof(Row));
    if (board_.clues.empty()) return;
    const std::vector<std::uint16_t> numbers = clues(how);
    out.append(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(numbers[0]));
  }

 private:
  [[nodiscard]] Size size_under(Symmetry how) const {
    return how.transpose ? Size{board_.size.columns, board_.size.rows} : board_.size;
  }
  [[nodiscard]] Row row(const Layouts<Row>& plane, Symmetry how, int r) const {
    return plane.of[how.transpose][how.mirror][how.flip ? size_under(how).rows - 1 - r : r];
  }
  [[nodiscard]] Row givens(Symmetry how, int r) const {
    return has_givens_ ? row(givens_, how, r) : static_cast<Row>(low_bits(size_under(how).columns));
  }
  [[nodiscard]] Row ones(Symmetry how, int r) const {
    return row(ones_, how, r) ^ (givens(how, r) & static_cast<Row>(0 - Row{how.swap_colours}));
  }

  [[nodiscard]] std::uint64_t glance(Symmetry how) const {
    const int second = size_under(how).rows > 1 ? 1 : 0;
    return ones(how, 0) + std::rotl<std::uint64_t>(ones(how, second), 16) +
           std::rotl<std::uint64_t>(givens(how, 0), 32);
  }

  // Of the two colourings of a Binario image, the one whose first given is a zero stands for both.
  [[nodiscard]] bool starts_with_one(Symmetry how) const {
    for (int r = 0; kind_ == Kind::binario && r < size_under(how).rows; ++r) {
      if (const Row cells = givens(how, r); cells != 0)
        return has_bit(row(ones_, how, r), std::countr_zero(cells));
    }
    return false;
  }

  [[nodiscard]] std::vector<std::uint16_t> clues(Symmetry how) const {
    const Size size = size_under(how);
    std::vector<std::pair<int, std::uint16_t>> placed;
    for_each_clue(board_, [&](Cell cell, std::uint16_t number) {
      if (how.transpose) std::swap(cell.row, cell.column);
      if (how.mirror) cell.column = size.columns - 1 - cell.column;
      if (how.flip) cell.row = size.rows - 1 - cell.row;
      placed.emplace_back(cell.row * size.columns + cell.column, number);
    });
    std::sort(placed.begin(), placed.end());
    std::vector<std::uint16_t> numbers(placed.size());
    std::transform(placed.begin(), placed.end(), numbers.begin(),
                   [](auto clue) { return clue.second; });
    return numbers;
  }

  [[nodiscard]] bool comes_before(Symmetry a, Symmetry b) const {
    for (int r = 0; r < size_under(a).rows; ++r) {
      if (ones(a, r) != ones(b, r)) return ones(a, r) < ones(b, r);
      if (givens(a, r) != givens(b, r)) return givens(a, r) < givens(b, r);
    }
    return !board_.clues.empty() && clues(a) < clues(b);
  }

  const Board& board_;
  Kind kind_;
  bool has_givens_;
  Layouts<Row> ones_;
  Layouts<Row> givens_;
};

}  // namespace

void append_canonical_form(const Board& board, Kind kind, bool up_to_symmetry, std::string& out) {
  with_line_type(board.size, [&]<class Row>(Row) {
    const Images<Row> images(board, kind, up_to_symmetry);
    images.append(up_to_symmetry ? images.least() : Symmetry{}, out);
  });
}

}  // namespace gridsieve
