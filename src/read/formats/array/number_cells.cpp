#include "read/formats/array/number_cells.hpp"

#include "core/simd/dispatch.hpp"
#include "read/formats/fast/pattern_kernels.hpp"
#include "read/spelling/list_bytes.hpp"

namespace gridsieve {

bool add_number(BoardBuilder& builder, const Number& number) {
  return std::visit(
      [&]<class Type>(Type value) {
        if constexpr (std::is_same_v<Type, std::uint64_t>) value = std::min<Type>(value, INT64_MAX);
        return builder.add_number(
            static_cast<std::conditional_t<std::is_integral_v<Type>, std::int64_t, Type>>(value));
      },
      number);
}

namespace {

template <class Item>
std::string_view as_list_bytes(const NumberArray& grid, ListBytes::Buffer& bytes) {
  char* next = bytes.data();
  const auto [rows, columns, unused] = grid.shape;
  const std::ptrdiff_t step = grid.strides[1];
  for (std::size_t r = 0; r < rows; ++r) {
    const char* from = grid.data + static_cast<std::ptrdiff_t>(r) * grid.strides[0];
    for (std::size_t c = 0; c < columns; ++c, from += step) {
      Item item;
      std::memcpy(&item, from, sizeof(item));
      *next++ = std::in_range<std::int64_t>(item) ? ListBytes::of(static_cast<std::int64_t>(item))
                                                  : ListBytes::odd;
    }
    *next++ = ListBytes::row_end;
  }
  return {bytes.data(), next};
}

// Empty unless they are integers as this machine has them.
std::string_view as_list_bytes(const NumberArray& grid, ListBytes::Buffer& bytes) {
  const auto [kind, size, is_big_endian] = grid.type;
  if (is_big_endian || grid.present != nullptr || (kind != 'i' && kind != 'u')) return {};
  const auto read = [&, is_signed = kind == 'i']<class Signed>(Signed) {
    return is_signed ? as_list_bytes<Signed>(grid, bytes)
                     : as_list_bytes<std::make_unsigned_t<Signed>>(grid, bytes);
  };
  return size == 1   ? read(std::int8_t{})
         : size == 2 ? read(std::int16_t{})
         : size == 4 ? read(std::int32_t{})
                     : read(std::int64_t{});
}

}  // namespace

bool read_plain_numbers(const NumberArray& grid, BoardBuilder& builder, Narrower& narrower,
                        Board& board) {
  const ReadOptions& options = builder.options;
  if (grid.axes != 2 || grid.count() == 0 || std::max(grid.shape[0], grid.shape[1]) > max_side ||
      options.cell_by_cell)
    return false;
  builder.start(board);
  if (ListBytes::Buffer bytes;
      options.alphabet.is_custom() || !options.codec().colours.starts_with("01"))
    return builder.add_plain_list(as_list_bytes(grid, bytes));
  board.set_finished({static_cast<int>(grid.shape[0]), static_cast<int>(grid.shape[1])},
                     board.clue_cells);
  const bool is_packed =
      simd::pick<PatternKernels>(options.isa)
          .pack_array(
              narrower.narrow(grid), board.size.rows, board.size.columns, sizeof(std::uint64_t),
              reinterpret_cast<char*>(board.ones.data()),
              options.kind->has_puzzles() ? reinterpret_cast<char*>(board.known.data()) : nullptr);
  // Without a zero, it matters how the blanks are written.
  return is_packed && !std::ranges::equal(first_lines(board.ones, board.size.rows),
                                          first_lines(board.known, board.size.rows));
}

}  // namespace gridsieve
