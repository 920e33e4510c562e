#include "core/board/by_width.hpp"
#include "gridsieve/path.hpp"
#include "kinds/path/generator.hpp"
#include "reference/path.hpp"
#include "support/back_ends.hpp"
#include "support/boards.hpp"

namespace gridsieve::path {
namespace {

static_assert(check(std::array<std::uint16_t, 2>{0b011, 0b110}, 3).valid());
static_assert(!check(std::array<std::uint16_t, 2>{0b001, 0b110}, 3).valid());
static_assert(check(std::array<std::uint16_t, 2>{0b001, 0b110}, 3, Cell{1, 0}).valid());

class PathKernels : public EveryBackEnd {
 protected:
  // Returns how many are valid.
  static std::size_t expect_like_reference(const std::vector<std::uint64_t>& masks, Size size,
                                           std::optional<Cell> hidden = {}) {
    std::vector<Verdict> verdicts(masks.size() / size.rows);
    with_mask_of(size.columns, [&]<class Row>(Row) {
      check_batch(std::vector<Row>(masks.begin(), masks.end()), size, verdicts, hidden, isa());
    });
    for (std::size_t m = 0; m < verdicts.size() && !HasFailure(); ++m) {
      const auto rows = std::span(masks).subspan(m * size.rows, size.rows);
      reference::Cells cells = reference::cells_of(rows, size.rows, size.columns);
      if (hidden) cells[hidden->row][hidden->column] = '1';
      EXPECT_EQ(to_string(verdicts[m]), reference::has_path(cells) ? "valid" : "invalid no-path")
          << reference::join(cells, "/");
      EXPECT_EQ(check(rows, size.columns, hidden), verdicts[m]);
    }
    return std::count(verdicts.begin(), verdicts.end(), Verdict{});
  }
};

TEST_P(PathKernels, JudgeAllMatricesUpTo4x4) {
  for (int height = 1; height <= 4; ++height) {
    for (int width = 1; width <= 4; ++width) {
      std::vector<std::uint64_t> masks;
      for (std::uint64_t cells = 0; cells < bit_at(height * width); ++cells) {
        for (int r = 0; r < height; ++r) masks.push_back(cells >> r * width & low_bits(width));
      }
      expect_like_reference(masks, {height, width});
      expect_like_reference(masks, {height, width}, Cell{height / 2, width / 2});
    }
  }
}

TEST_P(PathKernels, JudgeSeededLargeMatrices) {
  Random random(1);
  for (const int width : {5, 16, 17, 32, 33, 50, 63, 64}) {
    for (const int height : {1, 2, 7, width, 64}) {
      const Size size{height, width};
      for (const auto hidden :
           {std::optional<Cell>{}, std::optional(Cell{height / 2, width - 1})}) {
        std::vector<std::uint64_t> masks;
        for (int m = 0; m < 75; ++m) {
          Lines rows = random_matrix(size, hidden, random);
          if (m % 3 == 0) spoil(rows, size, hidden, random);
          masks.insert(masks.end(), rows.begin(), rows.begin() + height);
        }
        EXPECT_EQ(expect_like_reference(masks, size, hidden), 50U);
      }
    }
  }
}

TEST_P(PathKernels, NeverPassAStrayBitOrACellOutside) {
  std::array<Verdict, 2> verdicts;
  check_batch(std::array<std::uint16_t, 4>{3, 7, 3, 3}, {2, 2}, verdicts, {}, isa());
  EXPECT_THAT(verdicts, testing::ElementsAre(Verdict{Reason::malformed}, Verdict{}));
  check_batch(std::array<std::uint16_t, 4>{3, 3, 3, 3}, {2, 2}, verdicts, Cell{2, 0}, isa());
  EXPECT_THAT(verdicts, testing::Each(Verdict{Reason::malformed}));
}

INSTANTIATE_TEST_SUITE_P(On, PathKernels, back_ends, back_end_name);

}  // namespace
}  // namespace gridsieve::path
