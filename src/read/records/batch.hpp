// Records of one shape, as the arrays that the kernels take.
#pragma once

#include <cstring>
#include <vector>

#include "core/board/by_width.hpp"
#include "read/records/grade.hpp"
#include "read/records/parsed_record.hpp"
#include "system/io/buffer.hpp"

namespace gridsieve {

// A plane has the rows of one board after another.
inline void store_rows(const Lines& rows, Size size, std::size_t index, Buffer& plane) {
  with_line_type(size, [&]<class Row>(Row) {
    std::copy_n(rows.begin(), size.rows, plane.as<Row>() + index * size.rows);
  });
}

// The same for the last board of a plane. A fixed count of rows runs over into the slack, and needs
// no loop whose end cannot be predicted.
inline void append_rows(const Lines& rows, Size size, std::size_t index, Buffer& plane) {
  with_line_type(size, [&]<class Row>(Row) {
    constexpr int usual = 16;
    Row* const to = plane.as<Row>() + index * size.rows;
    if constexpr (sizeof(Row) == sizeof(rows[0])) {
      std::memcpy(to, rows.data(), usual * sizeof(Row));
    } else {
      for (int r = 0; r < usual; ++r) to[r] = static_cast<Row>(rows[r]);
    }
    for (int r = usual; r < size.rows; ++r) to[r] = static_cast<Row>(rows[r]);
  });
}

// Sets the first rows to `row_at(r)`. Most boards have up to 16, and doing that many for each is
// quicker than a loop whose end cannot be predicted. The spare ones become zero.
template <class Row, class RowAt>
void set_rows(Lines& rows, int count, RowAt row_at) {
  constexpr int usual = 16;
  static constexpr auto keeps = [] {
    std::array<Row, 2 * usual> all{};
    std::fill_n(all.begin(), usual, static_cast<Row>(-1));
    return all;
  }();
  const Row* keep = &keeps[usual - std::min(count, usual)];
  for (int r = 0; r < usual; ++r) rows[r] = row_at(r) & keep[r];
  for (int r = usual; r < count; ++r) rows[r] = row_at(r);
}

inline void fetch_rows(const Buffer& plane, Size size, std::size_t index, Lines& rows) {
  with_line_type(size, [&]<class Row>(Row) {
    set_rows<Row>(rows, size.rows,
                  [first = plane.as<Row>() + index * size.rows](int r) { return first[r]; });
  });
}

// One board for each record, plane by plane. Rows have the type that `with_line_type` gives for the
// size.
class Boards {
 public:
  // The planes that are not kept follow from these.
  struct Kept {
    bool ones = false;
    bool known = false;
    bool clues = false;
  };

  void reset(Size size, Kept kept);
  // For the grids or the solutions of such records.
  void reset(const Shape& shape) {
    reset(shape.size,
          {.ones = true, .known = shape.has_known(), .clues = shape.kind->codec.has_numbers()});
  }
  void reserve(std::size_t count, std::size_t kept);
  void store(std::size_t index, const Board& board);
  void fetch(std::size_t index, Board& board) const;
  // Writes at `index` those of the others, from `first` on, whose verdicts are not valid.
  void store_faulty(std::size_t index, const Boards& others, std::size_t first,
                    std::span<const Verdict> verdicts);
  // Of a board whose planes the caller writes.
  void add_clues(std::span<const std::uint8_t> numbers);
  void drop_last();
  // The cells with clues if those are kept, and else the known ones. Null if neither is.
  [[nodiscard]] const char* second_plane() const {
    return kept_.clues ? clue_cells.data() : kept_.known ? known.data() : nullptr;
  }
  char* second_plane() { return const_cast<char*>(std::as_const(*this).second_plane()); }

  Buffer ones;
  Buffer known;
  Buffer clue_cells;
  std::vector<std::uint16_t> clues;
  std::vector<std::uint32_t> clue_starts;  // for each board with clue cells, its place in `clues`

 private:
  [[nodiscard]] std::size_t board_bytes() const {
    return std::size_t{1} * size_.rows * line_bytes(size_);
  }

  Size size_;
  Kept kept_;
};

class Batch {
 public:
  void reset(const Shape& new_shape);

  // Makes room for more records, whose rows the caller writes before it raises `count`.
  // `pending` records have been written but not counted.
  void reserve(std::size_t more, std::size_t pending = 0) {
    if (count + pending + more > room_) grow(count + pending + more, count + pending);
  }

  // Writes the rows of one more record; again the caller raises `count`.
  void write_next(const ParsedRecord& parsed);
  // Adds the records from `first` to `end` of another batch of this shape that are not valid.
  void append_faulty(const Batch& other, std::size_t first, std::size_t end);
  void drop_last();
  [[nodiscard]] std::size_t room() const { return room_; }
  void load(std::size_t index, ParsedRecord& parsed) const;

  // The cells of a puzzle that are not blank. In a finished grid with clues, those are the clues.
  [[nodiscard]] std::size_t count_givens(std::size_t index) const;
  // Over so many boards of one of its planes.
  [[nodiscard]] std::size_t count_cells_in(const Buffer& plane, std::size_t first,
                                           std::size_t boards) const;
  // Whether its kind has parts that may be missing, and every record lacks them.
  [[nodiscard]] bool lacks_parts() const;
  // How many puzzles in a row have a blank, from that place on. One without is a grid, of another
  // batch.
  [[nodiscard]] std::size_t count_with_blanks(std::size_t first, std::size_t most) const;
  // How many records in a row have a zero in each of their grids, or no one.
  [[nodiscard]] std::size_t count_with_zeros(std::size_t first, std::size_t most) const;

  Shape shape;
  std::uint32_t number = 0;  // among the batches of its chunk
  std::size_t board_bytes = 0;
  std::size_t count = 0;
  Boards grids;
  Boards solutions;
  // As the kind lists them. Edges are laid out as the cells are, so that kernels can pair them up.
  std::vector<Boards> parts;
  std::vector<Verdict> verdicts;             // once judged
  std::vector<std::optional<Grade>> grades;  // empty unless graded

 private:
  void grow(std::size_t records, std::size_t kept);

  std::size_t room_ = 0;  // in records
};

inline std::size_t count_faults(std::span<const Verdict> verdicts) {
  std::uint32_t faults = 0;
  for (const Verdict verdict : verdicts) faults += verdict.valid() ? 0 : 1;
  return faults;
}

}  // namespace gridsieve
