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

bool read_plain_numbers(const NumberArray& grid, BoardBuilder& builder, Narrower& narrower,
                        Board& board) {
  const ReadOptions& options = builder.options;
  if (grid.axes != 2 || grid.count() == 0 || std::max(grid.shape[0], grid.shape[1]) > max_side ||
      !options.codec().colours.starts_with("01") || options.alphabet.is_custom() ||
      options.general_reader_only)
    return false;
  builder.start(board);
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
