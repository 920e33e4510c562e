#include "ops/doubts.hpp"

#include "io/text.hpp"
#include "kinds/kind_table.hpp"

namespace gridsieve {
namespace {

bool may_have_x_as_clue(const Shape& shape) { return shape.black_is_x && shape.form == Form::grid; }
bool may_be_list(const Shape& shape) {
  return shape.has_clue_cells() && shape.size.columns == 3 && shape.size.rows > 2;
}

// About half of a finished grid is black, and far fewer of its cells are clues.
bool has_x_as_clue(const ParsedRecord& parsed) {
  if (4 * count_cells(parsed.grid.ones, parsed.shape.size.rows) > parsed.shape.size.cells())
    return false;
  Batch alone;
  alone.reset(parsed.shape);
  alone.write_next(parsed);
  alone.verdicts.resize(++alone.count);
  rules_of(parsed.shape.kind).judge(alone, {});
  return !alone.verdicts[0].valid();
}

// Under a size such as 5x5, the first or last column is all values.
bool is_list(const Board& board) {
  std::uint64_t all_clues = 0b101;
  for (int r = 1; r < board.size.rows; ++r)
    all_clues &= board.ones[r] == 0 ? board.clue_cells[r] : 0;
  return all_clues != 0 && (board.clue_cells[0] & all_clues) != 0 && (board.ones[0] & 0b101) == 0;
}

}  // namespace

void note_doubtful_grids(Records& records) {
  const auto is_doubtful = [](const Batch& batch) {
    return may_have_x_as_clue(batch.shape) || may_be_list(batch.shape);
  };
  if (std::ranges::none_of(records.batches(), is_doubtful)) return;
  ParsedRecord parsed;
  records.for_each_in(Shard{}, [&](const Record& record) {
    if (record.skipped() || record.malformed() || !is_doubtful(record.batch())) return;
    record.load(parsed);
    const std::uint64_t line = record.line() - records.lines_before - 1;
    if (may_be_list(parsed.shape) && contains(content(record.bytes()), '\n') &&
        is_list(parsed.grid)) {
      records.sightings.add(Sight::maybe_list, line);
    } else if (may_have_x_as_clue(parsed.shape) && has_x_as_clue(parsed)) {
      records.sightings.add(Sight::x_as_clue, line);
    }
  });
}

}  // namespace gridsieve
