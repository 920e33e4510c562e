#include "core/board/symmetry.hpp"

#include <optional>
#include "core/board/renaming.hpp"
#include "core/simd/dispatch.hpp"

namespace gridsieve {
namespace {

Symmetries symmetries_of(Kind kind, Size size) {
  // A board that is not square is laid on its long side.
  const bool tall = size.rows > size.columns;
  Symmetries found{0, tall ? Size{size.columns, size.rows} : size, kind->swaps_colours};
  for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
    const auto has = [&](int step) { return (symmetry & step) != 0; };
    const bool keeps_size = size.rows == size.columns || has(transposes) == tall;
    if (keeps_size && has_bit(kind->symmetries, symmetry)) found.allowed |= 1U << symmetry;
  }
  return found;
}

Cell image_of(Cell cell, int symmetry, Size image_size) {
  if ((symmetry & transposes) != 0) std::swap(cell.row, cell.column);
  if ((symmetry & mirrors) != 0) cell.column = image_size.columns - 1 - cell.column;
  if ((symmetry & flips) != 0) cell.row = image_size.rows - 1 - cell.row;
  return cell;
}

using PlacedNumbers = std::vector<std::pair<std::uint16_t, std::uint16_t>>;

std::uint16_t place_of(Cell cell) { return cell.row * max_side + cell.column; }

// Of the part that comes to lie as `part` does. It is the other of the two if the board is
// transposed.
PlacedNumbers image_of(const Board& board, const Part& part, int symmetry, Size image_size) {
  const bool is_of_columns = part.lies == Part::Lies::beside_columns;
  const bool turns_lines = (symmetry & (is_of_columns ? mirrors : flips)) != 0;
  const bool turns_numbers =
      (symmetry & (is_of_columns ? flips : mirrors)) != 0 && part.follows_its_line;
  PlacedNumbers placed;
  for_each_cell(board, [&](Cell cell, CellValue value) {
    if (value.symbol == Symbol::blank) return;
    if (part.is_of_edges()) {
      cell = image_of(cell, symmetry, part.size_beside(image_size));
    } else {
      if (turns_numbers) cell.column = std::popcount(board.clue_cells[cell.row]) - 1 - cell.column;
      if (turns_lines) cell.row = board.size.rows - 1 - cell.row;
    }
    placed.emplace_back(place_of(cell), value.symbol == Symbol::one ? 1 : value.clue);
  });
  return placed;
}

// What an image has besides its two planes: its clues in reading order, and then for each part a
// count, and so many places with their values.
std::vector<std::uint16_t> numbers_of(const Board& board, Kind kind, int symmetry,
                                      Size image_size) {
  PlacedNumbers placed;
  placed.reserve(board.clues.size());
  for_each_clue(board, [&](Cell cell, std::uint16_t number) {
    placed.emplace_back(place_of(image_of(cell, symmetry, image_size)), number);
  });
  std::ranges::sort(placed);
  std::vector<std::uint16_t> numbers(placed.size());
  std::ranges::transform(placed, numbers.begin(), [](auto clue) { return clue.second; });
  if (kind->has_names()) rename_in_order(numbers);
  for (std::size_t i = 0; i < board.parts.size(); ++i) {
    const Part& part = kind->parts[i];
    const bool is_swapped = (symmetry & transposes) != 0 && part.lies != Part::Lies::apart;
    const bool is_second =
        part.lies == Part::Lies::below_cells || part.lies == Part::Lies::beside_columns;
    placed = image_of(board.parts[!is_swapped ? i
                                  : is_second ? i - 1
                                              : i + 1],
                      part, symmetry, image_size);
    std::ranges::sort(placed);
    numbers.push_back(static_cast<std::uint16_t>(placed.size()));
    for (const auto& [place, value] : placed) numbers.insert(numbers.end(), {place, value});
  }
  return numbers;
}

// Where several symmetries give the same planes, the numbers decide between them.
std::vector<std::uint16_t> least_numbers(const Board& board, Kind kind, unsigned symmetries,
                                         Size image_size) {
  std::optional<std::vector<std::uint16_t>> least;
  for (; symmetries != 0; symmetries &= symmetries - 1) {
    auto numbers = numbers_of(board, kind, std::countr_zero(symmetries), image_size);
    if (!least || numbers < *least) least = std::move(numbers);
  }
  return std::move(*least);
}

template <class T>
char* put(char* to, std::span<const T> items) {
  return std::copy_n(reinterpret_cast<const char*>(items.data()), items.size_bytes(), to);
}

}  // namespace

template <class Row>
void CanonicalForms::add(const Planes<Row>& boards, Kind kind, const BoardAt& board_at) {
  constexpr unsigned identity = 1;
  const Symmetries symmetries =
      up_to_symmetry_ ? symmetries_of(kind, boards.size) : Symmetries{identity, boards.size, false};
  const Size size = symmetries.image_size;
  std::vector<Row> ones(boards.count * size.rows);
  std::vector<Row> marks(boards.marks != nullptr ? ones.size() : 0);
  std::vector<Row> reached_by(boards.count);
  simd::pick<SymmetryKernels>(isa_).find_least.template of<Row>()(
      boards, symmetries, {ones.data(), marks.data(), reached_by.data()});

  const std::string_view name = kind->number_in_keys == KindTraits::keyed_by_name ? kind->name : "";
  for (std::size_t b = 0; b < boards.count; ++b) {
    const auto rows_in = [&](const std::vector<Row>& plane) {
      return std::span(plane).subspan(b * size.rows, size.rows);
    };
    // The puzzle of a pair may have no blank, and then it is a finished grid.
    const auto has_blank = [&](Row row) { return row != low_bits(size.columns); };
    const bool has_marks = kind->codec.has_numbers() ||
                           (!marks.empty() && std::ranges::any_of(rows_in(marks), has_blank));
    std::vector<std::uint16_t> numbers;
    if (kind->codec.has_numbers() || !kind->parts.empty())
      numbers = least_numbers(board_at(b), kind, reached_by[b], size);
    const std::size_t most =
        starts_.back() + 3 + name.size() + 2 * (size.rows * sizeof(Row) + numbers.size());
    if (bytes_.size() < most) bytes_.resize(2 * most);
    char* end = &bytes_[starts_.back()];
    static_assert(max_side <= 1 << 6, "a side and the kind share a byte");
    *end++ = static_cast<char>((size.rows - 1) | kind->number_in_keys << 6);
    *end++ = static_cast<char>((size.columns - 1) | int{has_marks} << 6);
    if (!name.empty()) {
      end = put<char>(end, name);
      *end++ = '\0';
    }
    end = put<Row>(end, rows_in(ones));
    if (has_marks) end = put<Row>(end, rows_in(marks));
    starts_.push_back(put<std::uint16_t>(end, numbers) - bytes_.data());
  }
}

std::string canonical_form(Board board, Kind kind) {
  if (kind->fold_position != nullptr) kind->fold_position(board);
  CanonicalForms forms(true, Isa::scalar);
  with_line_type(board.size, [&]<class Row>(Row) {
    std::array<Row, max_side> ones{};
    std::array<Row, max_side> marks{};
    std::copy_n(board.ones.begin(), board.size.rows, ones.begin());
    std::copy_n((kind->codec.has_numbers() ? board.clue_cells : board.known).begin(),
                board.size.rows, marks.begin());
    forms.add(Planes<Row>{ones.data(), marks.data(), 1, board.size}, kind,
              [&](std::size_t) -> const Board& { return board; });
  });
  return std::string(forms[0]);
}

template void CanonicalForms::add(const Planes<std::uint16_t>&, Kind, const BoardAt&);
template void CanonicalForms::add(const Planes<std::uint32_t>&, Kind, const BoardAt&);
template void CanonicalForms::add(const Planes<std::uint64_t>&, Kind, const BoardAt&);

}  // namespace gridsieve
