#include "core/board/symmetry.hpp"

#include <optional>
#include "core/board/least_numbers.hpp"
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
  const bool has_clues = kind->codec.has_numbers();
  LeastNumbers least(kind, size);
  for (std::size_t b = 0; b < boards.count; ++b) {
    const auto rows_in = [&](const std::vector<Row>& plane) {
      return std::span(plane).subspan(b * size.rows, size.rows);
    };
    // The puzzle of a pair may have no blank, and then it is a finished grid.
    const auto has_blank = [&](Row row) { return row != low_bits(size.columns); };
    const bool has_marks =
        has_clues || (!marks.empty() && std::ranges::any_of(rows_in(marks), has_blank));
    std::span<const std::uint16_t> numbers;
    if (has_clues || !kind->parts.empty()) numbers = least.of(board_at(b), reached_by[b]);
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
