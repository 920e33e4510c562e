#include "core/board/by_width.hpp"
#include "gridsieve/nurikabe.hpp"
#include "kinds/nurikabe/generator.hpp"
#include "support/back_ends.hpp"
#include "support/boards.hpp"

namespace gridsieve::nurikabe {
namespace {

class NurikabeKernels : public EveryBackEnd {
 protected:
  // Returns the reasons that occurred.
  static std::set<Reason> expect_like_reference(const std::vector<Board>& boards) {
    const Size size = boards[0].size;
    std::vector<Verdict> verdicts(boards.size());
    with_mask_of(size.columns, [&]<class Row>(Row) {
      NurikabeArrays<Row> arrays;
      for (const Board& board : boards) arrays.add(board);
      check_batch(Grids<Row>{size, arrays.black, arrays.clue_cells, arrays.clues}, verdicts, {},
                  isa());
    });
    std::set<Reason> seen;
    for (std::size_t b = 0; b < boards.size() && !HasFailure(); ++b) {
      EXPECT_EQ(to_string(verdicts[b]), reference::nurikabe_verdict(plain_nurikabe(boards[b])))
          << size.rows << "x" << size.columns << " " << b;
      seen.insert(verdicts[b].reason);
    }
    return seen;
  }

  // Board `code`, whose cells are its digits: black, white, ?, then the clues from 1.
  static Board decode(Size size, int code, int base) {
    Board board{size};
    for (int cell = 0; cell < size.cells(); ++cell, code /= base) {
      const int digit = code % base;
      if (digit != 1)
        (digit == 0 ? board.ones : board.clue_cells)[cell / size.columns] |=
            bit_at(cell % size.columns);
      if (digit > 1) board.clues.push_back(static_cast<std::uint16_t>(digit - 2));
    }
    return board;
  }
};

TEST_P(NurikabeKernels, JudgeAllSmallBoards) {
  for (const Size size : {Size{1, 1}, {1, 5}, {5, 1}, {2, 2}, {2, 3}, {3, 2}, {3, 3}, {2, 5}}) {
    const int base = size.cells() <= 6 ? 6 : 3;
    int count = 1;
    for (int cell = 0; cell < size.cells(); ++cell) count *= base;
    for (int first = 0; first < count; first += 1000) {
      std::vector<Board> boards;
      for (int code = first; code < std::min(count, first + 1000); ++code)
        boards.push_back(decode(size, code, base));
      expect_like_reference(boards);
    }
  }
}

TEST_P(NurikabeKernels, JudgeSeededLargeBoards) {
  Random random(1);
  for (const int width : {7, 10, 16, 17, 32, 33, 63, 64}) {
    std::set<Reason> seen;
    for (const int height : {1, 3, 9, width, 64}) {
      const Board valid = random_grid({height, width}, UINT16_MAX, random).value();
      std::vector<Board> boards(37, valid);
      for (std::size_t b = 1; b < boards.size(); ++b) {
        if (b % 3 != 0) spoil(boards[b], random);
        if (b % 3 != 1) boards[b].ones[random.below(height)] ^= bit_at(random.below(width));
      }
      seen.merge(expect_like_reference(boards));
      EXPECT_EQ(reference::nurikabe_verdict(plain_nurikabe(valid)), "valid");
    }
    EXPECT_GE(seen.size(), 7U) << "valid, and each of the six faults";
  }
}

TEST_P(NurikabeKernels, FollowSnakesAndSpirals) {
  Board snake{{64, 64}};
  for (int r = 0; r < 64; ++r)
    snake.ones[r] = r % 2 == 0 ? low_bits(64) : bit_at(r % 4 == 1 ? 63 : 0);
  Board upright = snake;
  upright.ones = transposed(snake.ones, snake.size);
  Board spiral{{64, 64}};
  Cell at{};
  Cell step{0, 1};
  for (int leg = 0; leg < 64; ++leg, step = {step.column, -step.row}) {
    for (int i = 0; i < 63 - std::max(0, leg - 1) / 2 * 2;
         ++i, at = {at.row + step.row, at.column + step.column})
      spiral.ones[at.row] |= bit_at(at.column);
  }
  for (Board board : {snake, upright, spiral}) {
    const reference::Regions regions = find_regions(plain_nurikabe(board));
    for (int cell = 0, next = 0; cell < 64 * 64; ++cell) {
      if (regions.of_cell[cell] != next) continue;
      if (!has_bit(board.ones[cell / 64], cell % 64)) {
        board.clue_cells[cell / 64] |= bit_at(cell % 64);
        board.clues.push_back(static_cast<std::uint16_t>(regions.sizes[next]));
      }
      ++next;
    }
    EXPECT_THAT(expect_like_reference({board}), testing::ElementsAre(Reason::none));
  }
}

TEST(NurikabeCalls, CheckOneGridAndTheirArguments) {
  using Rows = std::array<std::uint16_t, 2>;
  const auto verdict = [](Rows black, Rows cells, const std::vector<std::uint16_t>& clues,
                          Rules rules = {}) {
    return to_string(check(Grids<std::uint16_t>{{2, 4}, black, cells, clues}, rules));
  };
  EXPECT_EQ(verdict({0b0100, 0b0111}, {0b1001, 0}, {2, any_size}), "valid");
  EXPECT_EQ(verdict({0b0100, 0b0111}, {0b1001, 0}, {2, any_size}, {.max_clue = 1}),
            "invalid max-clue cell 0 0");
  EXPECT_EQ(verdict({0b0100, 0b10111}, {0b1001, 0}, {2, any_size}), "malformed");
  EXPECT_EQ(verdict({}, {0b1001, 0b1000}, {1, 1, 1}, {Stage::start}),
            "invalid clues-touch cell 0 3");
  EXPECT_EQ(verdict({}, {0b1001, 0}, {8, any_size}, {Stage::start}), "invalid clue-sum");
  EXPECT_EQ(verdict({}, {0b1001, 0}, {7, any_size}, {Stage::start}), "valid");
  EXPECT_THROW(verdict({}, {0b1001, 0}, {2}), std::invalid_argument);
}

TEST(NurikabeGenerator, VariesItsIslands) {
  Random random(2);
  std::map<int, int> islands;
  int count = 0;
  for (int i = 0; i < 100; ++i) {
    const Board grid = random_grid({10, 10}, UINT16_MAX, random).value();
    for (const int clue : grid.clues) {
      ++islands[clue];
      ++count;
    }
  }
  EXPECT_GE(islands.size(), 12U);
  EXPECT_LT(islands[1], count / 2);
}

INSTANTIATE_TEST_SUITE_P(On, NurikabeKernels, back_ends, back_end_name);

}  // namespace
}  // namespace gridsieve::nurikabe
