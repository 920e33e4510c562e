#include "read/formats/array/number_cells.hpp"

#include "core/simd/dispatch.hpp"
#include "read/formats/fast/pattern_kernels.hpp"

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

// Where numbers are clues and nothing else is read, they need not be spelt to be looked up.
template <class Item>
bool read_clue_numbers(const NumberArray& grid, const ReadOptions& options, Board& board) {
  const bool has_walls = options.codec().cell_numbered(-2).clue == solid;
  board.clues.resize(grid.count());
  std::uint16_t* next = board.clues.data();
  int spare_blanks = 0;
  for (int r = 0; r < board.size.rows; ++r) {
    std::uint64_t cells = 0;
    for (int c = 0; c < board.size.columns; ++c) {
      Item item;
      std::memcpy(&item, grid.data + r * grid.strides[0] + c * grid.strides[1], sizeof(item));
      if (std::cmp_less(item, has_walls ? -2 : -1) || std::cmp_greater_equal(item, first_name))
        return false;
      const bool is_clue = std::cmp_not_equal(item, -1);
      spare_blanks += std::cmp_less(item, 0) ? (is_clue ? -1 : 1) : 0;
      *next = std::cmp_less(item, 0) ? solid : static_cast<std::uint16_t>(item);
      next += is_clue ? 1 : 0;
      cells |= std::uint64_t{is_clue} << c;
    }
    board.ones[r] = 0;
    board.known[r] = board.clue_cells[r] = cells;
  }
  board.clues.resize(next - board.clues.data());
  // The general reader weighs a grid with more walls than blanks.
  return spare_blanks >= 0;
}

bool read_clue_numbers(const NumberArray& grid, const ReadOptions& options, Board& board) {
  const auto [kind, bytes, is_big_endian] = grid.type;
  if (is_big_endian || grid.present != nullptr || (kind != 'i' && kind != 'u')) return false;
  const auto read = [&]<class Signed>(Signed) {
    return kind == 'i' ? read_clue_numbers<Signed>(grid, options, board)
                       : read_clue_numbers<std::make_unsigned_t<Signed>>(grid, options, board);
  };
  return bytes == 1   ? read(std::int8_t{})
         : bytes == 2 ? read(std::int16_t{})
         : bytes == 4 ? read(std::int32_t{})
                      : read(std::int64_t{});
}

}  // namespace

bool read_plain_numbers(const NumberArray& grid, BoardBuilder& builder, Narrower& narrower,
                        Board& board) {
  const ReadOptions& options = builder.options;
  if (grid.axes != 2 || grid.count() == 0 || std::max(grid.shape[0], grid.shape[1]) > max_side ||
      options.alphabet.is_custom() || options.general_reader_only)
    return false;
  builder.start(board);
  board.set_finished({static_cast<int>(grid.shape[0]), static_cast<int>(grid.shape[1])},
                     board.clue_cells);
  if (options.codec().digits.starts_with('0')) return read_clue_numbers(grid, options, board);
  if (!options.codec().colours.starts_with("01")) return false;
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
