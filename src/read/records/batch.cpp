#include "read/records/batch.hpp"
#include <cstring>

namespace gridsieve {

void Boards::reset(Size size, Kept kept) {
  size_ = size;
  kept_ = kept;
  clues.clear();
  clue_starts.assign(1, 0);
}

void Boards::reserve(std::size_t count, std::size_t kept) {
  const std::size_t bytes = board_bytes();
  if (kept_.ones) ones.reserve(count * bytes, kept * bytes);
  if (kept_.known) known.reserve(count * bytes, kept * bytes);
  if (kept_.clues) clue_cells.reserve(count * bytes, kept * bytes);
}

[[gnu::flatten, gnu::noinline]] void Boards::store(std::size_t index, const Board& board) {
  if (kept_.ones) append_rows(board.ones, size_, index, ones);
  if (kept_.known) append_rows(board.known, size_, index, known);
  if (!kept_.clues) return;
  append_rows(board.clue_cells, size_, index, clue_cells);
  clues.insert(clues.end(), board.clues.begin(), board.clues.end());
  clue_starts.push_back(static_cast<std::uint32_t>(clues.size()));
}

[[gnu::flatten]] void Boards::fetch(std::size_t index, Board& board) const {
  const auto fill = [&](Lines& rows, std::uint64_t row) {
    set_rows<std::uint64_t>(rows, size_.rows, [row](int) { return row; });
  };
  board.size = size_;
  kept_.ones ? fetch_rows(ones, size_, index, board.ones) : fill(board.ones, 0);
  if (kept_.clues) {
    fetch_rows(clue_cells, size_, index, board.clue_cells);
    board.clues.assign(clues.begin() + clue_starts[index], clues.begin() + clue_starts[index + 1]);
    board.know_ones_and_clues();
  } else {
    fill(board.clue_cells, 0);
    board.clues.clear();
    if (!kept_.known) fill(board.known, low_bits(size_.columns));
  }
  if (kept_.known) fetch_rows(known, size_, index, board.known);
}

void Boards::store_faulty(std::size_t index, const Boards& others, std::size_t first,
                          std::span<const Verdict> verdicts) {
  // Every board is copied, and a valid one is then written over, since the verdicts may follow no
  // pattern. The pieces, and a last valid board, run over into the slack.
  constexpr std::size_t piece = 32;
  static_assert(max_side * sizeof(std::uint64_t) <= read_slack && read_slack % piece == 0);
  const auto store_plane = [&, bytes = board_bytes()](const Buffer& from, Buffer& to) {
    const char* board = from.data() + first * bytes;
    char* out = to.data() + index * bytes;
    for (const Verdict verdict : verdicts) {
      for (std::size_t at = 0; at < bytes; at += piece) std::memcpy(out + at, board + at, piece);
      board += bytes;
      out += bytes * (verdict.valid() ? 0 : 1);
    }
  };
  if (kept_.ones) store_plane(others.ones, ones);
  if (kept_.known) store_plane(others.known, known);
  if (!kept_.clues) return;
  store_plane(others.clue_cells, clue_cells);
  for (std::size_t i = 0; i < verdicts.size(); ++i) {
    if (verdicts[i].valid()) continue;
    clues.insert(clues.end(), others.clues.begin() + others.clue_starts[first + i],
                 others.clues.begin() + others.clue_starts[first + i + 1]);
    clue_starts.push_back(static_cast<std::uint32_t>(clues.size()));
  }
}

void Boards::add_clues(std::span<const std::uint8_t> numbers) {
  clues.insert(clues.end(), numbers.begin(), numbers.end());
  clue_starts.push_back(static_cast<std::uint32_t>(clues.size()));
}

void Boards::drop_last() {
  if (clue_starts.size() == 1) return;
  clue_starts.pop_back();
  clues.resize(clue_starts.back());
}

[[gnu::noinline]] void Batch::reset(const Shape& new_shape) {
  shape = new_shape;
  board_bytes = static_cast<std::size_t>(shape.size.rows) * line_bytes(shape.size);
  count = room_ = 0;
  grades.clear();
  grids.reset(shape);
  solutions.reset(shape);
  parts.resize(shape.kind->parts.size());
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Part& part = shape.kind->parts[i];
    part.is_of_edges() ? parts[i].reset(shape.size, {.ones = true, .known = true})
                       : parts[i].reset(part.size_beside(shape.size), {.clues = true});
  }
}

[[gnu::noinline]] void Batch::grow(std::size_t records, std::size_t kept) {
  constexpr std::size_t fewest = 64;
  room_ = std::max(records, room_ + std::max(room_ / 2, fewest));
  grids.reserve(room_, kept);
  if (shape.has_solution()) solutions.reserve(room_, kept);
  for (Boards& part : parts) part.reserve(room_, kept);
}

void Batch::write_next(const ParsedRecord& parsed) {
  reserve(1);
  grids.store(count, parsed.grid);
  if (shape.has_solution()) solutions.store(count, parsed.solution);
  for (std::size_t i = 0; i < parts.size(); ++i) parts[i].store(count, parsed.grid.parts.at(i));
}

void Batch::load(std::size_t index, ParsedRecord& parsed) const {
  parsed.shape = shape;
  grids.fetch(index, parsed.grid);
  if (shape.has_solution()) solutions.fetch(index, parsed.solution);
  if (shape.has_solution() && shape.kind->is_marking() && parsed.solution.clues.empty())
    std::fill_n(parsed.solution.known.begin(), shape.size.rows, low_bits(shape.size.columns));
  parsed.solution.parts.clear();
  parsed.grid.parts.resize(parts.size());
  for (std::size_t i = 0; i < parts.size(); ++i) {
    parts[i].fetch(index, parsed.grid.parts[i]);
    parsed.grid.parts[i].size = shape.kind->parts[i].size_beside(shape.size);
  }
}

void Batch::append_faulty(const Batch& other, std::size_t first, std::size_t end) {
  const std::span<const Verdict> judged = std::span(other.verdicts).subspan(first, end - first);
  const std::size_t faults = count_faults(judged);
  reserve(faults);
  grids.store_faulty(count, other.grids, first, judged);
  if (shape.has_solution()) solutions.store_faulty(count, other.solutions, first, judged);
  for (std::size_t i = 0; i < parts.size(); ++i)
    parts[i].store_faulty(count, other.parts[i], first, judged);
  count += faults;
}

void Batch::drop_last() {
  --count;
  grids.drop_last();
  solutions.drop_last();
  for (Boards& part : parts) part.drop_last();
}

std::size_t Batch::count_givens(std::size_t index) const {
  if (shape.has_known()) return count_cells_in(grids.known, index, 1);
  const auto& starts = grids.clue_starts;
  return index + 1 < starts.size() ? starts[index + 1] - starts[index] : shape.size.cells();
}

std::size_t Batch::count_cells_in(const Buffer& plane, std::size_t first,
                                  std::size_t boards) const {
  const std::size_t bytes = boards * board_bytes;
  std::size_t cells = 0;
  for (std::size_t at = 0; at < bytes; at += sizeof(std::uint64_t)) {
    std::uint64_t rows = 0;
    std::memcpy(&rows, plane.data() + first * board_bytes + at, sizeof(rows));
    cells += count_bits(rows & low_bits(8 * static_cast<int>(std::min(bytes - at, sizeof(rows)))));
  }
  return cells;
}

bool Batch::lacks_parts() const {
  return shape.kind->may_lack_parts() && std::ranges::all_of(parts, [&](const Boards& part) {
           return std::string_view(part.known.data(), count * board_bytes)
                      .find_first_not_of('\0') == std::string_view::npos;
         });
}

std::size_t Batch::count_with_zeros(std::size_t first, std::size_t most) const {
  if (!shape.has_known()) return most;
  const std::size_t rows = shape.size.rows;
  return with_line_type(shape.size, [&]<class Row>(Row) {
    const auto has_ones_alone = [&](const Boards& boards, std::size_t index) {
      const Row* ones = boards.ones.as<Row>() + index * rows;
      const Row* known = boards.known.as<Row>() + index * rows;
      // Nearly every grid has a zero in its first rows, and one branch serves for them.
      if (rows >= 4 && std::memcmp(ones, known, 4 * sizeof(Row)) != 0) return false;
      return std::equal(ones, ones + rows, known) &&
             std::any_of(ones, ones + rows, [](Row row) { return row != 0; });
    };
    std::size_t found = 0;
    while (found < most && !has_ones_alone(grids, first + found) &&
           !(shape.has_solution() && has_ones_alone(solutions, first + found)))
      ++found;
    return found;
  });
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

}  // namespace gridsieve
