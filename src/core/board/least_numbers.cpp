#include "core/board/least_numbers.hpp"

#include <algorithm>

#include "core/board/renaming.hpp"

namespace gridsieve {
namespace {

Cell image_of(Cell cell, int symmetry, Size image_size) {
  if ((symmetry & transposes) != 0) std::swap(cell.row, cell.column);
  if ((symmetry & mirrors) != 0) cell.column = image_size.columns - 1 - cell.column;
  if ((symmetry & flips) != 0) cell.row = image_size.rows - 1 - cell.row;
  return cell;
}

// Where in a board, in reading order, the cells of a row of its image are.
struct RowOfImage {
  RowOfImage(int row, int symmetry, Size image_size) {
    const bool is_turned = (symmetry & transposes) != 0;
    if ((symmetry & flips) != 0) row = image_size.rows - 1 - row;
    step = is_turned ? image_size.rows : 1;
    first = is_turned ? row : row * image_size.columns;
    if ((symmetry & mirrors) == 0) return;
    first += step * (image_size.columns - 1);
    step = -step;
  }

  int first;
  int step;
};

std::uint16_t place_of(Cell cell) { return cell.row * max_side + cell.column; }

std::uint16_t* write_lines(const Board& lines, const Part& part, int symmetry, std::uint16_t* out) {
  const bool is_of_columns = part.lies == Part::Lies::beside_columns;
  const bool turns_lines = (symmetry & (is_of_columns ? mirrors : flips)) != 0;
  const bool turns_numbers =
      (symmetry & (is_of_columns ? flips : mirrors)) != 0 && part.follows_its_line;
  const int rows = lines.size.rows;
  const int total = static_cast<int>(lines.clues.size());
  const int step = turns_numbers ? -1 : 1;
  for (int line = 0, done = 0; line < rows; ++line) {
    const int count = std::countr_one(lines.clue_cells[turns_lines ? rows - 1 - line : line]);
    const int first = (turns_lines ? total - done - count : done) + (turns_numbers ? count - 1 : 0);
    for (int i = 0; i < count; ++i) {
      *out++ = place_of({line, i});
      *out++ = lines.clues[first + i * step];
    }
    done += count;
  }
  return out;
}

}  // namespace

// `write(symmetry, out)` returns the end of what it wrote. None of those is the start of another.
template <class Write>
void LeastNumbers::add_least(Write write) {
  unsigned left = symmetries_;
  std::uint16_t* const begin = end_;
  end_ = write(std::countr_zero(left), begin);
  symmetries_ = left & -left;
  while ((left &= left - 1) != 0) {
    std::uint16_t* const rival_end = write(std::countr_zero(left), rival_.data());
    const auto [own, rival] = std::mismatch(begin, end_, rival_.data(), rival_end);
    if (own == end_) {
      symmetries_ |= left & -left;
    } else if (*rival < *own) {
      end_ = std::copy(rival_.data(), rival_end, begin);
      symmetries_ = left & -left;
    }
  }
}

void LeastNumbers::add_clues(const Board& board) {
  std::span<const std::uint16_t> clues = board.clues;
  // Small names make small tables. The one past the last is for a solid cell.
  std::size_t names = 0;
  if (kind_->has_names()) {
    clues_ = board.clues;
    names = rename_in_order(clues_) + 2;
    names_.assign(symmetry_count * names, 0);
    for (std::size_t end = names; end <= names_.size(); end += names) names_[end - 1] = solid;
    clues = clues_;
  }
  const bool is_full = std::ssize(clues) == board.size.cells();
  Lines rows;
  if (!is_full) {
    const int symmetry = std::countr_zero(symmetries_);
    std::fill_n(rows.begin(), image_size_.rows, 0);
    cells_.resize(board.size.cells());
    for_each_clue(board, [&, next = clues.begin()](Cell cell, std::uint16_t) mutable {
      cells_[cell.row * board.size.columns + cell.column] = *next++;
      const Cell image = image_of(cell, symmetry, image_size_);
      rows[image.row] |= bit_at(image.column);
    });
  }
  const std::uint16_t* const cells = is_full ? clues.data() : cells_.data();
  std::array<std::uint16_t, symmetry_count> last_names{};
  for (int r = 0; r < image_size_.rows; ++r) {
    const std::uint64_t places = is_full ? low_bits(image_size_.columns) : rows[r];
    add_least([&](int symmetry, std::uint16_t* out) {
      const auto [first, step] = RowOfImage(r, symmetry, image_size_);
      std::uint16_t* const own_names = names_.data() + symmetry * names;
      unsigned last = last_names[symmetry];
      for (std::uint64_t left = places; left != 0; left &= left - 1) {
        const std::uint16_t clue = cells[first + step * std::countr_zero(left)];
        *out++ = names == 0 ? clue
                            : name_or_next(own_names[std::min<std::size_t>(clue, names - 1)], last);
      }
      last_names[symmetry] = static_cast<std::uint16_t>(last);
      return out;
    });
  }
}

std::uint16_t* LeastNumbers::write_edges(const Board& edges, const Part& part, int symmetry,
                                         std::uint16_t* out) {
  const Size size = part.size_beside(image_size_);
  placed_.clear();
  auto clue = edges.clues.begin();
  for (int r = 0; r < edges.size.rows; ++r) {
    for (std::uint64_t left = edges.known[r] | edges.ones[r]; left != 0; left &= left - 1) {
      const int c = std::countr_zero(left);
      const int value = has_bit(edges.clue_cells[r], c) ? *clue++ : int{has_bit(edges.ones[r], c)};
      placed_.push_back(place_of(image_of({r, c}, symmetry, size)) << 16 | value);
    }
  }
  std::ranges::sort(placed_);
  for (const std::uint32_t each : placed_) {
    *out++ = static_cast<std::uint16_t>(each >> 16);
    *out++ = static_cast<std::uint16_t>(each);
  }
  return out;
}

// Of the part that comes to lie as that one does. It is the other of the two if the board is
// transposed.
std::uint16_t* LeastNumbers::write_part(const Board& board, std::size_t index, int symmetry,
                                        std::uint16_t* out) {
  const Part& part = kind_->parts[index];
  const bool is_second =
      part.lies == Part::Lies::below_cells || part.lies == Part::Lies::beside_columns;
  if ((symmetry & transposes) != 0 && part.lies != Part::Lies::apart)
    index = is_second ? index - 1 : index + 1;
  std::uint16_t* const end = part.is_of_edges()
                                 ? write_edges(board.parts[index], part, symmetry, out + 1)
                                 : write_lines(board.parts[index], part, symmetry, out + 1);
  *out = static_cast<std::uint16_t>((end - out) / 2);
  return end;
}

std::span<const std::uint16_t> LeastNumbers::of(const Board& board, unsigned symmetries) {
  std::size_t most = board.clues.size();
  for (std::size_t i = 0; i < board.parts.size(); ++i)
    most +=
        1 + 2 * (kind_->parts[i].is_of_edges() ? board.size.cells() : board.parts[i].clues.size());
  if (numbers_.size() < most) {
    numbers_.resize(most);
    rival_.resize(most);
  }
  symmetries_ = symmetries;
  end_ = numbers_.data();
  if (!board.clues.empty()) add_clues(board);
  for (std::size_t i = 0; i < board.parts.size(); ++i)
    add_least(
        [&](int symmetry, std::uint16_t* out) { return write_part(board, i, symmetry, out); });
  return {numbers_.data(), end_};
}

}  // namespace gridsieve
