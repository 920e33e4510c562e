#include "grid/symmetry.hpp"

#include "simd/dispatch.hpp"

namespace gridsieve {
namespace {

Symmetries symmetries_of(Kind kind, Size size) {
  // A board that is not square is laid on its long side.
  const bool tall = size.rows > size.columns;
  Symmetries found{0, tall ? Size{size.columns, size.rows} : size, traits(kind).swaps_colours};
  for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
    const auto has = [&](int step) { return (symmetry & step) != 0; };
    const bool keeps_size = size.rows == size.columns || has(transposes) == tall;
    if (keeps_size && (!traits(kind).has_direction || has(mirrors) == has(flips)))
      found.allowed |= 1U << symmetry;
  }
  return found;
}

Cell image_of(Cell cell, int symmetry, Size image_size) {
  if ((symmetry & transposes) != 0) std::swap(cell.row, cell.column);
  if ((symmetry & mirrors) != 0) cell.column = image_size.columns - 1 - cell.column;
  if ((symmetry & flips) != 0) cell.row = image_size.rows - 1 - cell.row;
  return cell;
}

// The clues in reading order of an image. Where several symmetries give the same cells, the numbers
// decide between them.
std::vector<std::uint16_t> least_clues(const Board& board, unsigned symmetries, Size image_size) {
  std::vector<std::uint16_t> least;
  for (; symmetries != 0; symmetries &= symmetries - 1) {
    std::vector<std::pair<int, std::uint16_t>> placed;
    placed.reserve(board.clues.size());
    for_each_clue(board, [&](Cell cell, std::uint16_t number) {
      const Cell image = image_of(cell, std::countr_zero(symmetries), image_size);
      placed.emplace_back(image.row * image_size.columns + image.column, number);
    });
    std::sort(placed.begin(), placed.end());
    std::vector<std::uint16_t> numbers(placed.size());
    std::transform(placed.begin(), placed.end(), numbers.begin(),
                   [](auto clue) { return clue.second; });
    if (least.empty() || numbers < least) least = std::move(numbers);
  }
  return least;
}

template <class T>
char* put(char* to, std::span<const T> items) {
  return std::copy_n(reinterpret_cast<const char*>(items.data()), items.size_bytes(), to);
}

}  // namespace

template <class Row>
void CanonicalForms::add(const Planes<Row>& boards, Kind kind,
                         std::span<const std::uint16_t> clues) {
  constexpr unsigned identity = 1;
  const Symmetries symmetries =
      up_to_symmetry_ ? symmetries_of(kind, boards.size) : Symmetries{identity, boards.size, false};
  const Size size = symmetries.image_size;
  std::vector<Row> ones(boards.count * size.rows);
  std::vector<Row> marks(boards.marks != nullptr ? ones.size() : 0);
  std::vector<Row> reached_by(boards.count);
  simd::pick<SymmetryKernels>(isa_).find_least.template of<Row>()(
      boards, symmetries, {ones.data(), marks.data(), reached_by.data()});

  const std::size_t most_bytes =
      2 * boards.count + (ones.size() + marks.size()) * sizeof(Row) + clues.size_bytes();
  bytes_.resize(std::max(bytes_.size(), starts_.back() + most_bytes));
  char* end = bytes_.data() + starts_.back();
  Board clued{boards.size};
  for (std::size_t b = 0; b < boards.count; ++b) {
    const auto rows_in = [&](const std::vector<Row>& plane) {
      return std::span(plane).subspan(b * size.rows, size.rows);
    };
    // The puzzle of a pair may have no blank, and then it is a finished grid.
    const auto has_blank = [&](Row row) { return row != low_bits(size.columns); };
    const bool has_marks =
        traits(kind).has_clues ||
        (!marks.empty() && std::any_of(rows_in(marks).begin(), rows_in(marks).end(), has_blank));
    static_assert(max_side <= 1 << 6 && kind_count <= 1 << 2, "a side and the kind share a byte");
    *end++ = static_cast<char>((size.rows - 1) | static_cast<int>(kind) << 6);
    *end++ = static_cast<char>((size.columns - 1) | int{has_marks} << 6);
    end = put(end, rows_in(ones));
    if (has_marks) end = put(end, rows_in(marks));
    if (traits(kind).has_clues) {
      std::copy_n(boards.marks + b * boards.size.rows, boards.size.rows, clued.clue_cells.begin());
      clued.clues.assign(clues.begin(),
                         clues.begin() + count_cells(clued.clue_cells, boards.size.rows));
      clues = clues.subspan(clued.clues.size());
      end = put<std::uint16_t>(end, least_clues(clued, reached_by[b], size));
    }
    starts_.push_back(end - bytes_.data());
  }
}

void fold_known_whites(Board& board) {
  for (int r = 0; r < board.size.rows; ++r) {
    for (std::uint64_t left = board.known[r] & ~board.ones[r] & ~board.clue_cells[r]; left != 0;
         left &= left - 1) {
      const int c = std::countr_zero(left);
      board.clues.insert(board.clues.begin() + clue_index(board, {r, c}), 0);
      board.clue_cells[r] |= bit_at(c);
      board.ones[r] |= bit_at(c);
    }
  }
}

std::string canonical_form(Board board, Kind kind) {
  if (traits(kind).has_clues) fold_known_whites(board);
  CanonicalForms forms(true, Isa::scalar);
  with_line_type(board.size, [&]<class Row>(Row) {
    std::array<Row, max_side> ones{};
    std::array<Row, max_side> marks{};
    std::copy_n(board.ones.begin(), board.size.rows, ones.begin());
    std::copy_n((traits(kind).has_clues ? board.clue_cells : board.known).begin(), board.size.rows,
                marks.begin());
    forms.add(Planes<Row>{ones.data(), marks.data(), 1, board.size}, kind, board.clues);
  });
  return std::string(forms[0]);
}

template void CanonicalForms::add(const Planes<std::uint16_t>&, Kind,
                                  std::span<const std::uint16_t>);
template void CanonicalForms::add(const Planes<std::uint32_t>&, Kind,
                                  std::span<const std::uint16_t>);
template void CanonicalForms::add(const Planes<std::uint64_t>&, Kind,
                                  std::span<const std::uint16_t>);

}  // namespace gridsieve
