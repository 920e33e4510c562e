// A marking kind: its cells, its layers, its rules and its maker.
//
// A maker draws a solution and its clues. While there is a second solution, it changes the puzzle
// where the two differ, or draws anew.
#pragma once

#include <functional>
#include <optional>

#include "core/board/random.hpp"
#include "kinds/marking/solver.hpp"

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
  // What its cells are, if it has any, and its first part. A further part is the next layer.
  std::optional<LayerName> cell_layer;
  LayerName part_layer = layer_count;
  RuleSet rules;

  // False if there is no such puzzle.
  bool (*draw)(const Order& order, Random& random, Draft& draft);
  // Changes the draft so that the rival is likely to be no solution. Null to draw a new one.
  void (*tighten)(const Lines& rival, Random& random, Draft& draft) = nullptr;
  // Takes clues from a puzzle with one solution, as long as `is_unique`.
  void (*thin)(const std::function<bool()>& is_unique, Random& random, Draft& draft) = nullptr;
};

extern const Genre hitori, star_battle, akari, nonogram, kakurasu, tents;
inline constexpr std::array genres{&hitori, &star_battle, &akari, &nonogram, &kakurasu, &tents};

// The layers of one board, which must outlive this.
class BoardClues : public Clues {
 public:
  BoardClues(const Genre& genre, const Board& puzzle);
  BoardClues(const BoardClues&) = delete;
  BoardClues& operator=(const BoardClues&) = delete;

 private:
  NarrowRows cells_;
};

// Puzzles of one kind and size, one after another.
class Stacked {
 public:
  // The cells, or a part.
  struct Boards {
    const void* places;
    const std::uint16_t* numbers;
    const std::uint32_t* starts;  // of each puzzle's numbers, and of their end
  };

  Stacked(const Genre& genre, Size size, const Boards& cells, std::span<const Boards> parts);

  // They last until the next call.
  const Clues& operator[](std::size_t index) {
    for (const auto& [name, bytes, boards] : std::span(stacks_).first(stack_count_)) {
      clues_.layers[name] = {static_cast<const std::byte*>(boards.places) + index * bytes,
                             boards.numbers + boards.starts[index],
                             static_cast<int>(boards.starts[index + 1] - boards.starts[index])};
    }
    return clues_;
  }

 private:
  struct Stack {
    LayerName name;
    std::size_t bytes;  // of one puzzle's places
    Boards boards;
  };

  Clues clues_;
  std::array<Stack, layer_count> stacks_;
  std::size_t stack_count_ = 0;
};

// Under all the kind's rules.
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
