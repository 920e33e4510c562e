#include "records/batch.hpp"

namespace gridsieve {
namespace {

void store(const Batch& batch, const Board& board, Boards& boards) {
  with_line_type(board.size, [&]<class Row>(Row) {
    const auto store_plane = [&](const Lines& from, Buffer& to) {
      std::copy_n(from.begin(), board.size.rows, to.as<Row>() + batch.count * board.size.rows);
    };
    store_plane(board.ones, boards.ones);
    if (batch.shape.has_known()) store_plane(board.known, boards.known);
    if (batch.shape.has_clue_cells()) store_plane(board.clue_cells, boards.clue_cells);
  });
  if (batch.shape.has_clue_cells()) {
    boards.clues.insert(boards.clues.end(), board.clues.begin(), board.clues.end());
    boards.clue_starts.push_back(static_cast<std::uint32_t>(boards.clues.size()));
  }
}

void fetch(const Batch& batch, const Boards& boards, std::size_t index, Board& board) {
  const Size size = board.size = batch.shape.size;
  with_line_type(size, [&]<class Row>(Row) {
    const auto fetch_plane = [&](bool kept, const Buffer& from, Lines& to,
                                 std::uint64_t otherwise) {
      if (kept) {
        std::copy_n(from.as<Row>() + index * size.rows, size.rows, to.begin());
      } else {
        std::fill_n(to.begin(), size.rows, otherwise);
      }
    };
    fetch_plane(true, boards.ones, board.ones, 0);
    fetch_plane(batch.shape.has_known(), boards.known, board.known, low_bits(size.columns));
    fetch_plane(batch.shape.has_clue_cells(), boards.clue_cells, board.clue_cells, 0);
  });
  board.clues.clear();
  if (batch.shape.has_clue_cells()) {
    if (!batch.shape.in_play) board.know_ones_and_clues();
    board.clues.assign(boards.clues.begin() + boards.clue_starts[index],
                       boards.clues.begin() + boards.clue_starts[index + 1]);
  }
}

}  // namespace

void Batch::reset(const Shape& new_shape) {
  shape = new_shape;
  board_bytes = static_cast<std::size_t>(shape.size.rows) * line_bytes(shape.size);
  count = room_ = 0;
  difficulties.clear();
  for (Boards* boards : {&grids, &solutions}) {
    boards->clues.clear();
    boards->clue_starts.assign(1, 0);
  }
}

void Batch::grow(std::size_t records, std::size_t kept) {
  constexpr std::size_t fewest = 16;
  room_ = std::max({records, room_ + room_ / 2, fewest});
  const auto grow_plane = [&](Buffer& rows) {
    rows.reserve(room_ * board_bytes, kept * board_bytes);
  };
  const auto grow_planes = [&](Boards& boards) {
    grow_plane(boards.ones);
    if (shape.has_known()) grow_plane(boards.known);
    if (shape.has_clue_cells()) grow_plane(boards.clue_cells);
  };
  grow_planes(grids);
  if (shape.has_solution()) grow_planes(solutions);
}

void Batch::write_next(const ParsedRecord& parsed) {
  reserve(1);
  store(*this, parsed.grid, grids);
  if (shape.has_solution()) store(*this, parsed.solution, solutions);
}

void Batch::append_faulty(const Batch& other, std::size_t first, std::size_t end) {
  const std::span<const Verdict> judged = std::span(other.verdicts).subspan(first, end - first);
  const std::size_t faults = count_faults(judged);
  reserve(faults);
  // Every board is copied, and a valid one is then written over, since the verdicts may follow no
  // pattern. The pieces, and a last valid board, run over into the slack.
  constexpr std::size_t piece = 32;
  static_assert(max_side * sizeof(std::uint64_t) <= read_slack && read_slack % piece == 0);
  const auto append_plane = [&, bytes = board_bytes](const Buffer& from, Buffer& to) {
    const char* board = from.data() + first * bytes;
    char* out = to.data() + count * bytes;
    for (const Verdict verdict : judged) {
      for (std::size_t at = 0; at < bytes; at += piece) std::memcpy(out + at, board + at, piece);
      board += bytes;
      out += bytes * (verdict.valid() ? 0 : 1);
    }
  };
  const auto append_boards = [&](const Boards& from, Boards& to) {
    append_plane(from.ones, to.ones);
    if (shape.has_known()) append_plane(from.known, to.known);
    if (!shape.has_clue_cells()) return;
    append_plane(from.clue_cells, to.clue_cells);
    for (std::size_t i = first; i < end; ++i) {
      if (other.verdicts[i].valid()) continue;
      to.clues.insert(to.clues.end(), from.clues.begin() + from.clue_starts[i],
                      from.clues.begin() + from.clue_starts[i + 1]);
      to.clue_starts.push_back(static_cast<std::uint32_t>(to.clues.size()));
    }
  };
  append_boards(other.grids, grids);
  if (shape.has_solution()) append_boards(other.solutions, solutions);
  count += faults;
}

void Batch::drop_last() {
  --count;
  for (Boards* boards : {&grids, &solutions}) {
    if (boards->clue_starts.size() == 1) continue;
    boards->clue_starts.pop_back();
    boards->clues.resize(boards->clue_starts.back());
  }
}

std::size_t Batch::count_givens(std::size_t index) const {
  if (!shape.has_known())
    return shape.has_clue_cells() ? grids.clue_starts[index + 1] - grids.clue_starts[index]
                                  : shape.size.cells();
  std::size_t givens = 0;
  for (std::size_t at = 0; at < board_bytes; at += sizeof(std::uint64_t)) {
    std::uint64_t rows = 0;
    std::memcpy(&rows, grids.known.data() + index * board_bytes + at, sizeof(rows));
    givens += std::popcount(rows & low_bits(8 * static_cast<int>(board_bytes - at)));
  }
  return givens;
}

std::size_t Batch::count_with_blanks(std::size_t first, std::size_t most) const {
  const Size size = shape.size;
  return with_line_type(size, [&]<class Row>(Row) {
    const Row* rows = grids.known.as<Row>() + first * size.rows;
    const auto is_full = [&](Row row) { return row == low_bits(size.columns); };
    std::size_t found = 0;
    for (; found < most && !std::all_of(rows, rows + size.rows, is_full); rows += size.rows)
      ++found;
    return found;
  });
}

void Batch::load(std::size_t index, ParsedRecord& parsed) const {
  parsed.shape = shape;
  fetch(*this, grids, index, parsed.grid);
  if (shape.has_solution()) fetch(*this, solutions, index, parsed.solution);
}

}  // namespace gridsieve
