#include "read/spelling/run_code.hpp"

#include <algorithm>

namespace gridsieve {

// Spells the blanks before that place, but for those that the byte of `next` can take with it.
int RunWriter::pass_blanks(int place, int next) {
  int blanks = place - std::exchange(place_, place + 1);
  const auto most_with = [&](int row) { return std::min(blanks, code_.most[row]); };
  if (const int last = std::exchange(last_row_, next);
      last > 0 && code_.most[last] > 0 && !code_.skips_before_cells) {
    const int behind = most_with(last);
    out_.back() = code_.bytes[last][behind];
    blanks -= behind;
  }
  while (blanks > (code_.skips_before_cells ? most_with(next) : 0)) {
    const int gap = most_with(0);
    out_ += code_.bytes[0][gap];
    blanks -= gap;
  }
  return blanks;
}

[[gnu::flatten]] bool RunWriter::add(int place, int clue) {
  const int row = RunCode::row_of(clue);
  const bool has_byte = row < std::ssize(code_.bytes) && code_.bytes[row][0] != '\0';
  const int blanks = pass_blanks(place, has_byte ? row : 0);
  if (has_byte) out_ += code_.bytes[row][blanks];
  return has_byte;
}

void RunWriter::end(int count) {
  if (code_.spare_cells > 0 && add(count, solid)) return;
  const bool overruns = last_row_ > 0 && code_.most[last_row_] >= code_.overrun;
  pass_blanks(overruns ? std::max(count, place_ + code_.overrun) : count, 0);
}

}  // namespace gridsieve
