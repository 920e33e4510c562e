// A kind's boards as layers.
#include "kinds/marking/genre.hpp"

namespace gridsieve::marking {

BoardClues::BoardClues(const Genre& genre, const Board& puzzle)
    : Clues{puzzle.size}, cells_(puzzle.clue_cells, puzzle.size) {
  const auto layer_of = [](const void* places, const Board& board) {
    return Layer{places, board.clues.data(), static_cast<int>(board.clues.size())};
  };
  if (genre.cell_layer) layers[*genre.cell_layer] = layer_of(cells_.masks(), puzzle);
  for (int name = genre.part_layer; const Board& part : puzzle.parts)
    layers[name++] = layer_of(part.clue_cells.data(), part);
}

Stacked::Stacked(const Genre& genre, Size size, const Boards& cells, std::span<const Boards> parts)
    : clues_{size} {
  if (genre.cell_layer)
    stacks_[stack_count_++] = {*genre.cell_layer, std::size_t{1} * size.rows * line_bytes(size),
                               cells};
  for (std::size_t i = 0; i < parts.size(); ++i) {
    stacks_[stack_count_++] = {static_cast<LayerName>(genre.part_layer + i),
                               genre.traits.parts[i].size_beside(size).rows * sizeof(std::uint64_t),
                               parts[i]};
  }
}

binario::Count find_solutions(const Genre& genre, const learning::Task& task,
                              const learning::Visit& visit) {
  return Solver(genre.rules, task.puzzle.size)
      .find(BoardClues(genre, task.puzzle), task.goal, visit);
}

}  // namespace gridsieve::marking
