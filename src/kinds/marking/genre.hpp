// A marking kind: its cells, its layers, its rules and its maker.
#pragma once

#include <functional>
#include <optional>

#include "core/board/random.hpp"
#include "gridsieve/marking.hpp"
#include "kinds/marking/solver.hpp"

namespace gridsieve::marking {

// A puzzle and one of its solutions.
struct Draft {
  Board puzzle;
  Lines marks{};
  DifficultyRange aim;     // that it is made for
  bool is_mended = false;  // if so, it is someone's puzzle: its marks stay, and little may change
};

struct Order {
  Size size;
  int stars = 1;
  bool is_unique = false;
  std::optional<DifficultyRange> difficulty;
};

struct Genre {
  KindTraits traits;
  // What its cells are, if it has any, and its first part. A further part is the next layer.
  std::optional<LayerName> cell_layer;
  LayerName part_layer = layer_count;
  RuleSet rules;
  std::string_view mark_name = "mark";
  bool may_be_direct = true;
  bool can_be_mended = true;

  // False if there is no such puzzle.
  bool (*draw)(const Order& order, Random& random, Draft& draft);
  int cost_of_drawing = 30;  // in about nanoseconds for each cell
  // Makes a small change, after which the rival is likely to be no solution. False if it has none.
  bool (*tighten)(const Lines& rival, Random& random, Draft& draft);
  // Takes clues away, as long as it `is_still_solved`.
  void (*thin)(const std::function<bool()>& is_still_solved, Random& random,
               Draft& draft) = nullptr;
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

}  // namespace gridsieve::marking
