#include "core/board/cell_reader.hpp"

#include "core/board/random.hpp"
#include "support/back_ends.hpp"

namespace gridsieve {
namespace {

// Cells as text, beside what each of them is.
struct SpeltGrid {
  std::string text;
  std::vector<CellValue> cells;
};

constexpr Codec of_every_sort{
    .blanks = ".", .marks = "#", .unmarked = "+", .digits = "123456789", .largest_clue = 500};
constexpr CellTable every_sort(of_every_sort);

using Spelling = std::pair<std::string, CellValue>;

Spelling any_cell(Random& random, int largest_clue) {
  switch (random.below(5)) {
    case 0: return {".", {Symbol::blank}};
    case 1: return {"#", {Symbol::one}};
    case 2: return {"+", {Symbol::zero}};
    default:
      const auto clue =
          static_cast<std::uint16_t>(1 + random.below(random.chance(0.5) ? 9 : largest_clue));
      return {std::to_string(clue), {Symbol::clue, clue}};
  }
}

template <class Draw>
SpeltGrid spelt_grid(Size size, RowStyle style, Draw draw) {
  SpeltGrid grid;
  for (int i = 1; i <= size.cells(); ++i) {
    const Spelling cell = draw();
    grid.text += cell.first;
    grid.cells.push_back(cell.second);
    const char stop = i % size.columns == 0 ? style.after_row : style.between_cells;
    if (stop != '\0' && i < size.cells()) grid.text += stop;
  }
  return grid;
}

// It must give those cells, and refuse a stray in place of any byte.
template <class Take>
void expect_taken(const SpeltGrid& grid, Size size, RowStyle style, Take take) {
  Board board;
  CellReader reader;
  const auto read = [&](const std::string& text) {
    reader.start(board, style.after_row == '\0' ? size : Size{});
    // On the heap and of just that length, so that a sanitizer sees any read past it.
    const std::vector<char> bytes(text.begin(), text.end());
    return take(reader, std::string_view(bytes.data(), bytes.size()));
  };
  ASSERT_TRUE(read(grid.text)) << grid.text;
  ASSERT_EQ(board.size, size) << grid.text;
  std::vector<CellValue> cells;
  for_each_cell(board, [&](Cell, CellValue cell) { cells.push_back(cell); });
  ASSERT_TRUE(cells == grid.cells) << grid.text;
  for (std::size_t at = 0; at < grid.text.size() && size.rows < max_side; ++at) {
    std::string damaged = grid.text;
    damaged[at] = ":\0\xB1p"[at % 4];
    ASSERT_FALSE(read(damaged)) << damaged;
    ASSERT_EQ(reader.rows(), 0) << damaged;
  }
}

TEST(CellReader, TakesAGridOfEveryWidthAndVerifiesEveryByte) {
  Random random(37, 0);
  for (int columns = 1; columns <= max_side; ++columns) {
    const Size size{columns % 16 == 0 ? max_side : 2 + random.below(3), columns};
    for (const RowStyle style : {RowStyle{'\0', '/'}, RowStyle{'\0', '\0'}, RowStyle{',', '/'}}) {
      const auto take_grid = [&](CellReader& reader, std::string_view text) {
        return reader.take_grid(text, every_sort, style);
      };
      const int largest = style.between_cells == '\0' ? 9 : of_every_sort.largest_clue;
      expect_taken(spelt_grid(size, style, [&] { return any_cell(random, largest); }), size, style,
                   take_grid);
      const auto clue = [&] {
        const auto number = static_cast<std::uint16_t>(1 + random.below(std::min(largest, 20)));
        return Spelling{std::to_string(number), {Symbol::clue, number}};
      };
      expect_taken(spelt_grid(size, style, clue), size, style, take_grid);
      if (style.between_cells != '\0') continue;
      const auto bit = [&] {
        return random.chance(0.5) ? Spelling{"1", {Symbol::one}} : Spelling{"0", {Symbol::zero}};
      };
      expect_taken(spelt_grid(size, style, bit), size, style,
                   [&](CellReader& reader, std::string_view text) {
                     return reader.take_mask(text, style.after_row);
                   });
    }
  }
}

TEST(CellReader, TakesLinesOfNumbersOfEveryLengthAndVerifiesEveryByte) {
  Random random(37, 1);
  Board board;
  CellReader reader;
  const auto read = [&](const std::string& text) {
    reader.start(board);
    const std::vector<char> bytes(text.begin(), text.end());
    return reader.take_lines({bytes.data(), bytes.size()}, every_sort);
  };
  for (int round = 0; round < 300; ++round) {
    const int longest = std::array{1, 3, 8, max_side}[round % 4];
    const int largest = std::array{9, 99, 120}[round % 3];
    const int rows = round < 12 ? max_side : 1 + random.below(12);
    std::string text;
    std::vector<std::uint16_t> numbers;
    Lines places{};
    for (int r = 0; r < rows; ++r, text.back() = '/') {
      const int length = round < 12 ? longest : 1 + random.below(longest);
      places[r] = low_bits(length);
      for (int c = 0; c < length; ++c)
        text += std::to_string(numbers.emplace_back(1 + random.below(largest))) + ',';
    }
    if (random.chance(0.5)) text.pop_back();
    ASSERT_TRUE(read(text)) << text;
    ASSERT_EQ(board.size.rows, rows) << text;
    ASSERT_EQ(board.clues, numbers) << text;
    ASSERT_TRUE(std::ranges::equal(first_lines(board.clue_cells, rows), first_lines(places, rows)))
        << text;
    for (std::size_t at = 0; at < text.size() && rows < max_side; at += 1 + at / 140) {
      std::string damaged = text;
      damaged[at] = ":\0\xB1p"[at % 4];
      ASSERT_FALSE(read(damaged)) << damaged;
    }
  }
}

TEST(CellReader, TakesNothingOfAGridThatIsUnevenOrTooLarge) {
  std::string tall;
  std::string wide;
  for (int i = 0; i <= max_side; ++i) {
    tall += "1/";
    wide += "1,";
  }
  Board board;
  CellReader reader;
  for (const std::string& text : {tall, std::string(max_side + 1, '1') + "/", std::string("12/1"),
                                  std::string("12/123"), std::string("1//1"), std::string("/")}) {
    reader.start(board);
    EXPECT_FALSE(reader.take_grid(text, every_sort, {.after_row = '/'})) << text;
  }
  for (const std::string& text :
       {tall, wide + "1", std::string("1,2/1"), std::string("1,2,/1,2,"), std::string("501,1"),
        std::string("65537,1"), std::string("0,1"), std::string("1,00"), std::string("1,,2"),
        std::string(",1"), std::string("1,2//")}) {
    reader.start(board);
    EXPECT_FALSE(reader.take_grid(text, every_sort, {',', '/'})) << text;
  }
}

}  // namespace
}  // namespace gridsieve
