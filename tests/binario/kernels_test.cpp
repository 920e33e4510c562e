#include "kinds/binario/kernels.hpp"

#include "kinds/binario/generator.hpp"
#include "kinds/binario/legal_lines.hpp"
#include "reference/binario.hpp"
#include "support/back_ends.hpp"
#include "support/boards.hpp"

namespace gridsieve::binario {
namespace {

using reference::Cells;

constexpr std::array<std::uint16_t, 4> valid_4x4{0b1010, 0b0101, 0b1100, 0b0011};
static_assert(check(valid_4x4, 4).valid());
static_assert(check(std::array<std::uint16_t, 4>{10, 5, 10, 5}, 4) ==
              Verdict::in_row(Reason::repeat, 2));
static_assert(check(valid_4x4, 5).status() == Status::malformed);

Size size_of(const Cells& cells) {
  return {static_cast<int>(cells.size()), static_cast<int>(cells[0].size())};
}

class BinarioKernels : public EveryBackEnd {
 protected:
  // Through the batch call and the inline one. Returns the verdicts that occurred.
  template <class Row>
  static std::set<std::string> expect_like_reference(const std::vector<Cells>& grids,
                                                     Rules rules = {}) {
    const Size size = size_of(grids[0]);
    std::vector<Row> rows;
    for (const Cells& grid : grids) reference::append_masks(grid, "1", rows);
    rows.shrink_to_fit();
    std::vector<Verdict> verdicts(grids.size());
    check_batch(rows, size, verdicts, rules, isa());
    std::set<std::string> seen;
    for (std::size_t g = 0; g < grids.size() && !HasFailure(); ++g) {
      const std::string expected = reference::binario_verdict(grids[g], rules.allow_repeats);
      EXPECT_EQ(to_string(verdicts[g]), expected) << reference::join(grids[g], "/");
      EXPECT_EQ(check(std::span(rows).subspan(g * size.rows, size.rows), size.columns, rules),
                verdicts[g]);
      seen.insert(expected);
    }
    return seen;
  }

  static std::vector<Cells> seeded_grids(Size size, Rules rules, int count, int seed = 0) {
    GridMaker generator(size, rules);
    Random random(seed, size.cells());
    std::vector<Cells> grids;
    Lines valid{};
    for (int g = 0; g < count; ++g) {
      if (g % 8 == 0) valid = generator.grid(random);
      Lines rows = valid;
      if (g % 8 != 0) generator.spoil(rows, random);
      grids.push_back(cells_of(rows, size));
    }
    return grids;
  }
};

TEST_P(BinarioKernels, JudgeEvery16BitLine) {
  for (int width = 4; width <= 16; ++width) {
    const Size size{std::max(width, 6), width};
    std::vector<Cells> grids(std::size_t{1} << width,
                             seeded_grids(size, {.allow_odd = true}, 1)[0]);
    for (std::size_t line = 0; line < grids.size(); ++line)
      grids[line][line % size.rows] = cells_of(Lines{line}, {1, width})[0];
    expect_like_reference<std::uint16_t>(grids, {.allow_odd = true});
  }
}

TEST_P(BinarioKernels, JudgeEvery4x4Grid) {
  std::vector<Cells> grids(1U << 16);
  for (std::uint64_t cells = 0; cells < grids.size(); ++cells)
    grids[cells] = cells_of(Lines{cells, cells >> 4, cells >> 8, cells >> 12}, {4, 4});
  expect_like_reference<std::uint16_t>(grids);
}

int count_legal_rows_equal_at(int a, int b, int width) {
  int count = 0;
  for (std::uint64_t row = 0; row < bit_at(width); ++row)
    count += int{has_bit(row, a) == has_bit(row, b) && line_ranks(width)[row] != 0};
  return count;
}

// The verdicts that a grid of the size can have. Where lines have 4 or 6 cells there are so few
// legal ones that some faults can never come first, and only those that always can are listed.
std::set<std::string> possible_faults(Size size) {
  const bool roomy = std::min(size.rows, size.columns) > 6;
  std::set<std::string> faults;
  const auto add = [&](bool possible, const char* fault, int line) {
    if (possible) faults.insert(std::string("invalid ") + fault + std::to_string(line));
  };
  for (int r = 0; r < size.rows && !lacks_lines(size, {}); ++r) {
    add(true, "balance row ", r);
    add(size.columns > 4, "run row ", r);
    add(r > 0, "repeat row ", r);
  }
  for (int c = 0; c < size.columns && roomy; ++c) {
    // If the rows and the other columns are balanced, so is the last column.
    add(c < size.columns - 1, "balance column ", c);
    add(true, "run column ", c);
    for (int earlier = 0; earlier < c; ++earlier)
      add(size.columns > 10 || count_legal_rows_equal_at(earlier, c, size.columns) >= size.rows,
          "repeat column ", c);
  }
  return faults;
}

// The generator aims at each verdict; the reference says which it hit.
TEST_P(BinarioKernels, FindEachFaultInEachRowAndColumn) {
  for (int height = 4; height <= 16; height += 2) {
    for (int width = 4; width <= 16; width += 2) {
      const Size size{height, width};
      expect_like_reference<std::uint16_t>(seeded_grids(size, {.allow_repeats = true}, 100),
                                           {.allow_repeats = true});
      std::set<std::string> unseen = possible_faults(size);
      for (int seed = 0; seed == 0 || (seed < 250 && !unseen.empty()); ++seed) {
        const auto grids = seeded_grids(size, {.allow_repeats = lacks_lines(size, {})}, 400, seed);
        for (const std::string& verdict : expect_like_reference<std::uint16_t>(grids))
          unseen.erase(verdict);
      }
      ASSERT_THAT(unseen, testing::IsEmpty()) << height << "x" << width;
    }
  }
}

TEST_P(BinarioKernels, JudgeWideTallAndOddGrids) {
  for (const Size size : {Size{5, 5},
                          {7, 12},
                          {15, 16},
                          {17, 17},
                          {20, 20},
                          {32, 32},
                          {33, 10},
                          {10, 33},
                          {30, 40},
                          {63, 64},
                          {64, 64},
                          {64, 16}}) {
    for (const bool allow_repeats : {false, true}) {
      const Rules rules{allow_repeats, true};
      const std::vector<Cells> grids = seeded_grids(size, rules, 40);
      expect_like_reference<std::uint64_t>(grids, rules);
      if (size.columns <= 32) expect_like_reference<std::uint32_t>(grids, rules);
      if (size.columns <= 16) expect_like_reference<std::uint16_t>(grids, rules);
    }
  }
}

TEST_P(BinarioKernels, TakeEveryBatchLength) {
  for (const Size size : {Size{4, 4}, {6, 6}, {6, 10}, {14, 14}}) {
    const std::vector<Cells> grids = seeded_grids(size, {}, 70);
    for (auto end = grids.begin() + 1; end != grids.end(); ++end) {
      expect_like_reference<std::uint16_t>({grids.begin(), end});
      expect_like_reference<std::uint32_t>({grids.begin(), end});
    }
  }
}

// OEIS A253316.
TEST_P(BinarioKernels, Keep4140OfAllStacksOfLegal6CellRows) {
  std::vector<std::uint16_t> legal;
  for (std::uint16_t row = 0; row < 64; ++row) {
    if (reference::first_faulty_line(cells_of(Lines{row}, {1, 6}), "row", true) == "valid")
      legal.push_back(row);
  }
  ASSERT_EQ(legal.size(), 14U);
  std::size_t valid = 0;
  std::vector<std::uint16_t> rows(std::size_t{14} * 14 * 14 * 6);
  for (int top = 0; top < 14 * 14 * 14; ++top) {
    auto row = rows.begin();
    for (int bottom = 0; bottom < 14 * 14 * 14; ++bottom) {
      for (const int half : {top, bottom}) {
        for (const int digit : {half / 196, half / 14 % 14, half % 14}) *row++ = legal[digit];
      }
    }
    const std::size_t kept = keep_valid(rows, {6, 6}, {}, isa());
    for (std::size_t g = 0; g < kept; ++g)
      ASSERT_EQ(reference::binario_verdict(reference::cells_of(&rows[g * 6], 6, 6)), "valid");
    valid += kept;
  }
  EXPECT_EQ(valid, 4140U);
}

TEST_P(BinarioKernels, NeverPassAStrayBitOrAnUnsupportedSize) {
  std::array<Verdict, 1> verdict;
  for (std::size_t r = 0; r < 4; ++r) {
    auto rows = valid_4x4;
    rows[r] |= 1U << 15;
    check_batch(rows, {4, 4}, verdict, {}, isa());
    EXPECT_EQ(verdict[0], Verdict{Reason::malformed});
    EXPECT_EQ(check(rows, 4), verdict[0]);
  }
  for (const int columns : {-1, 0, 2, 5, 18, 66}) {
    verdict = {};
    check_batch(valid_4x4, {4, columns}, verdict, {}, isa());
    EXPECT_EQ(verdict[0], Verdict{Reason::malformed});
  }
  EXPECT_THROW(check_batch(valid_4x4, {6, 4}, verdict, {}, isa()), std::invalid_argument);
  EXPECT_THROW(check_batch(valid_4x4, {4, 4}, {}, {}, isa()), std::invalid_argument);
}

std::string pair_reference(const Cells& puzzle, const Cells& solution) {
  const auto first_cell = [&](const char* reason, const auto& is_faulty) -> std::string {
    for (std::size_t r = 0; r < puzzle.size(); ++r) {
      for (std::size_t c = 0; c < puzzle[r].size(); ++c) {
        if (is_faulty(puzzle[r][c], solution[r][c]))
          return (testing::Message() << "invalid " << reason << " cell " << r << " " << c)
              .GetString();
      }
    }
    return "valid";
  };
  std::string verdict = first_cell("blank", [](char, char cell) { return cell == '.'; });
  if (verdict == "valid") verdict = reference::binario_verdict(solution);
  return verdict != "valid" ? verdict : first_cell("given", [](char given, char cell) {
    return given != '.' && given != cell;
  });
}

TEST_P(BinarioKernels, JudgeGivensAndPairs) {
  Random random(3);
  for (const Size size :
       {Size{4, 4}, {5, 7}, {14, 14}, {16, 16}, {20, 12}, {32, 32}, {30, 40}, {64, 64}}) {
    std::vector<Cells> solutions = seeded_grids(size, {.allow_odd = true}, 150);
    std::vector<Cells> puzzles = solutions;
    for (std::size_t g = 0; g < puzzles.size(); ++g) {
      const auto any_cell = [&](Cells& cells) -> char& {
        return cells[random.below(size.rows)][random.below(size.columns)];
      };
      for (int blanks = random.below(size.cells() >> random.below(7) | 1); blanks > 0; --blanks)
        any_cell(puzzles[g]) = '.';
      if (g % 48 == 8) any_cell(solutions[g]) = '.';
      if (g % 48 == 32) any_cell(puzzles[g]) = '1';
    }
    with_line_type(size, [&]<class Row>(Row) {
      std::array<std::vector<Row>, 4> planes;
      for (std::size_t g = 0; g < puzzles.size(); ++g) {
        for (std::size_t p = 0; p < 4; ++p)
          reference::append_masks((p < 2 ? puzzles : solutions)[g], p % 2 == 0 ? "1" : "01",
                                  planes[p]);
      }
      const Grids<Row> givens{planes[0].data(), planes[1].data(), puzzles.size(), size};
      const Grids<Row> answers{planes[2].data(), planes[3].data(), puzzles.size(), size};
      const auto& kernels = simd::pick<Kernels>(isa()).rows.of<Row>();
      std::vector<Verdict> alone(puzzles.size());
      std::vector<Verdict> paired(puzzles.size());
      kernels.check_givens(givens, alone.data());
      kernels.check(answers, paired.data());
      kernels.check_pairs(givens, answers, paired.data());
      for (std::size_t g = 0; g < puzzles.size(); ++g) {
        ASSERT_EQ(to_string(alone[g]), reference::binario_verdict(puzzles[g]))
            << reference::join(puzzles[g], "/");
        ASSERT_EQ(to_string(paired[g]), pair_reference(puzzles[g], solutions[g]));
      }
    });
  }
}

INSTANTIATE_TEST_SUITE_P(On, BinarioKernels, back_ends, back_end_name);

}  // namespace
}  // namespace gridsieve::binario
