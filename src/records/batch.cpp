#include "records/batch.hpp"

namespace gridsieve {
namespace {

void store(const Batch& batch, const Board& board, Layer& layer) {
  with_line_type(board.size, [&]<class Row>(Row) {
    const std::size_t at = batch.count * board.size.rows;
    std::copy_n(board.ones.begin(), board.size.rows, layer.ones.as<Row>() + at);
    if (batch.has_givens()) {
      std::copy_n(board.givens.begin(), board.size.rows, layer.givens.as<Row>() + at);
    }
  });
  if (batch.shape.kind == Kind::nurikabe) {
    layer.clues.insert(layer.clues.end(), board.clues.begin(), board.clues.end());
    layer.clue_starts.push_back(static_cast<std::uint32_t>(layer.clues.size()));
  }
}

void fetch(const Batch& batch, const Layer& layer, std::size_t index, Board& board) {
  const Size size = board.size = batch.shape.size;
  with_line_type(size, [&]<class Row>(Row) {
    std::copy_n(layer.ones.as<Row>() + index * size.rows, size.rows, board.ones.begin());
    if (batch.has_givens()) {
      std::copy_n(layer.givens.as<Row>() + index * size.rows, size.rows, board.givens.begin());
    } else {
      std::fill_n(board.givens.begin(), size.rows, low_bits(size.columns));
    }
  });
  board.clues.clear();
  if (batch.shape.kind == Kind::nurikabe) {
    board.clues.assign(layer.clues.begin() + layer.clue_starts[index],
                       layer.clues.begin() + layer.clue_starts[index + 1]);
  }
}

}  // namespace

void Batch::reset(const Shape& new_shape) {
  shape = new_shape;
  board_bytes = static_cast<std::size_t>(shape.size.rows) * line_bytes(shape.size);
  count = 0;
  for (Layer* layer : {&grids, &solutions}) {
    layer->clues.clear();
    layer->clue_starts.assign(1, 0);
  }
}

void Batch::reserve(std::size_t more, std::size_t pending) {
  const auto grow = [&](Buffer& rows) {
    rows.reserve((count + pending + more) * board_bytes, (count + pending) * board_bytes);
  };
  grow(grids.ones);
  if (has_givens()) grow(grids.givens);
  if (shape.has_solution()) {
    grow(solutions.ones);
    grow(solutions.givens);
  }
}

void Batch::write_next(const Entry& entry) {
  reserve(1);
  store(*this, entry.grid, grids);
  if (shape.has_solution()) store(*this, entry.solution, solutions);
}

void Batch::load(std::size_t index, Entry& entry) const {
  entry.shape = shape;
  fetch(*this, grids, index, entry.grid);
  if (shape.has_solution()) fetch(*this, solutions, index, entry.solution);
}

}  // namespace gridsieve
