#include "run/judging/answers.hpp"

#include "core/board/board_text.hpp"
#include "core/board/proof.hpp"
#include "run/judging/chunk_proofs.hpp"

namespace gridsieve {

std::string answer_of(const Record& record) {
  if (record.malformed()) return {};
  const Shape& shape = record.batch().shape;
  if (!shape.has_solution())
    return std::string(shape.other_size != Size{} ? record.kept_text() : "");
  const ParsedRecord parsed = record.parsed();
  Board answer = parsed.solution_with_own_clues();
  answer.parts.clear();
  // A clue would hide the mark on its cell.
  for (int r = 0; r < shape.size.rows; ++r) {
    if ((answer.ones[r] & answer.clue_cells[r]) != 0) answer = parsed.solution;
  }
  std::string text;
  spell_line_grid(answer, shape.kind, text);
  return text;
}

namespace {

// The cells that an answer fills in, as against those that it leaves as the puzzle has them.
std::uint64_t filled_in(const ParsedRecord& parsed, int row) {
  const bool has_colours = parsed.shape.kind->has_open_blanks();
  return has_colours ? parsed.solution.known[row] & ~parsed.grid.known[row]
                     : parsed.solution.ones[row];
}

double credit_for_blanks(const ParsedRecord& parsed, const Lines& only) {
  const Size size = parsed.shape.size;
  int right = 0;
  int all = 0;
  for (int r = 0; r < size.rows; ++r) {
    const std::uint64_t agree = parsed.solution.known[r] & ~(parsed.solution.ones[r] ^ only[r]);
    right += count_bits(agree & filled_in(parsed, r));
    all += size.columns - count_bits(agree & parsed.grid.known[r]);
  }
  return static_cast<double>(right) / std::max(all, 1);
}

double credit_for_marks(const ParsedRecord& parsed, const Lines& only) {
  const Board& puzzle = parsed.grid;
  int shared = 0;
  int all = 0;
  for_each_clue(parsed.solution, [&](Cell cell, std::uint16_t clue) {
    const bool is_restated = !parsed.shape.kind->is_marking() &&
                             has_bit(puzzle.clue_cells[cell.row], cell.column) &&
                             puzzle.clues[clue_index(puzzle, cell)] == clue;
    all += is_restated || has_bit(only[cell.row], cell.column) ? 0 : 1;
  });
  for (int r = 0; r < parsed.shape.size.rows; ++r) {
    shared += count_bits(parsed.solution.ones[r] & only[r]);
    all += count_bits(parsed.solution.ones[r] | only[r]);
  }
  return static_cast<double>(shared) / std::max(all, 1);
}

}  // namespace

std::vector<std::optional<double>> credits_of(const Records& records, const JudgeOptions& options) {
  using Of = ChunkProofs::Of;
  const ChunkProofs proofs(
      records,
      [](const Batch& batch) { return batch.shape.has_solution() ? Of::faulty : Of::none; },
      {.wants_solutions = true}, options);
  ParsedRecord parsed;
  Lines only{};
  const auto credit_of = [&](const Record& record) -> std::optional<double> {
    if (record.malformed()) return std::nullopt;
    if (record.verdict().valid()) return 1;
    if (!record.batch().shape.has_solution()) return 0;
    record.load(parsed);
    // It has nothing of any solution.
    std::uint64_t filled = 0;
    for (int r = 0; r < parsed.shape.size.rows; ++r) filled |= filled_in(parsed, r);
    if (filled == 0) return 0;
    if (!verdict_of(proofs[record].count).valid()) return std::nullopt;
    proofs.get_solution(record, only);
    return (parsed.shape.kind->has_open_blanks() ? credit_for_blanks : credit_for_marks)(parsed,
                                                                                         only);
  };
  std::vector<std::optional<double>> credits;
  records.for_each([&](const Record& record) { credits.push_back(credit_of(record)); });
  return credits;
}

}  // namespace gridsieve
