#include "kinds/answers.hpp"

#include "grid/board_text.hpp"
#include "grid/proof.hpp"
#include "kinds/chunk_proofs.hpp"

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
    if (!verdict_of(proofs[record].count).valid()) return std::nullopt;
    proofs.get_solution(record, only);
    record.load(parsed);
    const Size size = parsed.shape.size;
    const bool may_leave_blanks = parsed.shape.kind->has_open_blanks();
    const bool counts_all_cells = parsed.shape.kind->is_marking();
    int blanks = 0;
    int right = 0;
    for (int r = 0; r < size.rows; ++r) {
      const std::uint64_t open =
          ~(counts_all_cells ? 0 : parsed.grid.known[r]) & low_bits(size.columns);
      const std::uint64_t filled = may_leave_blanks ? open & parsed.solution.known[r] : open;
      blanks += count_bits(open);
      right += count_bits(filled & ~(parsed.solution.ones[r] ^ only[r]));
    }
    return static_cast<double>(right) / std::max(blanks, 1);
  };
  std::vector<std::optional<double>> credits;
  records.for_each([&](const Record& record) { credits.push_back(credit_of(record)); });
  return credits;
}

}  // namespace gridsieve
