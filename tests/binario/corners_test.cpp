// The swap of four corners, against trying every rectangle under the plain rules.
#include "kinds/binario/corners.hpp"

#include <gmock/gmock.h>

#include "reference/binario.hpp"
#include "support/tango_puzzles.hpp"

namespace gridsieve::binario {
namespace {

Lines cells_with(const reference::Cells& cells, std::string_view symbols) {
  Lines found{};
  for (std::size_t r = 0; r < cells.size(); ++r) {
    for (std::size_t c = 0; c < cells[r].size(); ++c)
      found[r] |=
          symbols.find(cells[r][c]) != std::string_view::npos ? bit_at(static_cast<int>(c)) : 0;
  }
  return found;
}

TEST(Corners, AreFoundExactlyWhereASwapIsASolution) {
  Random random(41);
  std::array<int, 2> outcomes{};
  for (int round = 0; round < 400; ++round) {
    const Size size{4 + random.below(6), 4 + random.below(6)};
    const bool has_signs = round % 2 == 0;
    const tango::Sample sample = tango::random_sample(size, has_signs ? 0.15 : 0.4, 0, random);
    const bool allow_repeats = has_signs || reference::binario_verdict(sample.solution) != "valid";
    const Lines ones = cells_with(sample.solution, "1");
    const Lines givens = cells_with(sample.puzzle.cells, "01");
    const auto is_solution = [&](const Corners& corners) {
      const auto [top, bottom] = corners.rows;
      if (((givens[top] | givens[bottom] | ~(ones[top] ^ ones[bottom])) & corners.columns) != 0 ||
          count_bits(ones[top] & corners.columns) != 1)
        return false;
      Lines swapped = ones;
      corners.swap_in(swapped);
      const reference::Cells cells = cells_of(swapped, size);
      return (has_signs ? reference::tango_verdict(sample.puzzle, cells)
                        : reference::binario_verdict(cells, allow_repeats)) == "valid";
    };
    bool has_any = false;
    for (int first = 0; first < size.cells(); ++first) {
      for (int r = 0; r < first / size.columns; ++r) {
        for (int c = 0; c < first % size.columns; ++c)
          has_any |=
              is_solution({{r, first / size.columns}, bit_at(c) | bit_at(first % size.columns)});
      }
    }
    const SignedCells signs{cells_with(sample.puzzle.right, "=x"),
                            cells_with(sample.puzzle.down, "=x")};
    const auto found =
        find_corners(ones, givens, size, allow_repeats, has_signs ? &signs : nullptr);
    ASSERT_EQ(found.has_value(), has_any) << round;
    ASSERT_TRUE(!found || is_solution(*found)) << round;
    ++outcomes[has_any ? 1 : 0];
  }
  EXPECT_THAT(outcomes, testing::Each(testing::Gt(50)));
}

}  // namespace
}  // namespace gridsieve::binario
