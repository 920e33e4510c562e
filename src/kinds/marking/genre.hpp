// A marking kind: its cells, its rules in the order of their reasons, and its maker.
//
// A maker draws a solution and its clues. While there is a second solution, it changes the puzzle
// where the two differ, or draws anew.
#pragma once

#include <functional>
#include <optional>

#include "core/board/random.hpp"
#include "core/search/task.hpp"
#include "gridsieve/isa.hpp"
#include "kinds/marking/rule.hpp"

namespace gridsieve::marking {

// A puzzle and one of its solutions.
struct Draft {
  Board puzzle;
  Lines marks{};
};

struct Order {
  Size size;
  int stars = 1;
  bool is_unique = false;
};

struct Genre {
  KindTraits traits;
  std::span<const Rule* const> rules;

  // False if there is no such puzzle.
  bool (*draw)(const Order& order, Random& random, Draft& draft);
  // Changes the draft so that the rival is likely to be no solution. Null to draw a new one.
  void (*tighten)(const Lines& rival, Random& random, Draft& draft) = nullptr;
  // Takes clues from a puzzle with one solution, as long as `is_unique`.
  void (*thin)(const std::function<bool()>& is_unique, Random& random, Draft& draft) = nullptr;
};

extern const Genre hitori, star_battle, akari, nonogram, kakurasu, tents;
inline constexpr std::array genres{&hitori, &star_battle, &akari, &nonogram, &kakurasu, &tents};

// Puzzles of one size with their answers, one after another.
template <class Row>
struct Answers {
  Marked<Row> boards;
  const std::uint16_t* numbers;
  const std::uint32_t* starts;  // of each puzzle's numbers, and of their end
  struct Part {
    int lines = 0;
    Beside all;
    const std::uint32_t* starts = nullptr;
  };
  std::array<Part, 2> parts{};
};

template <class Row>
void check_answers(const Genre& genre, const Answers<Row>& answers, Isa isa, Verdict* verdicts);
Verdict check_answer(const Genre& genre, const Board& puzzle, const Lines& marks);
Fault explain_answer(const Genre& genre, const Board& puzzle, const Lines& marks, Verdict verdict);

// Each thread keeps its memory from one puzzle to the next. `visit` may search too.
binario::Count find_solutions(const Genre& genre, const learning::Task& task,
                              const learning::Visit& visit = {});

// Nothing if none was found in many tries.
std::optional<Draft> make_draft(const Genre& genre, const Order& order, Random& random);

// For makers.
std::vector<Cell> shuffled_cells(Size size, Random& random);
Lines random_marks(Size size, double share, Random& random);
// One that the first has and the second lacks. There must be one.
Cell cell_only_in(const Lines& first, const Lines& second, Size size, Random& random);
// `numbers` has one for each cell in reading order, or -1 where there is none.
void set_cells(Size size, std::span<const int> numbers, Board& puzzle);
std::vector<int> cells_of(const Board& puzzle);

}  // namespace gridsieve::marking
