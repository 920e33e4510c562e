#include "read/spelling/spell.hpp"

#include <fmt/format.h>

#include "read/spelling/setting.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {
void require_line_spelling(const ParsedRecord& parsed) {
  const Codec& codec = parsed.shape.kind->codec;
  const bool long_clue = has_long_clue(parsed.grid, codec) ||
                         (parsed.shape.has_solution() && has_long_clue(parsed.solution, codec));
  if (parsed.shape.size.columns == 1 && long_clue) {
    throw CannotHold(
        "in a single column, a clue from 10 up would read as several cells. Use blocks, puzzlink "
        "or pzprv3.");
  }
}

void append_json_id(std::string& out, Id id) {
  if (id.is_json) {
    out += id.text;
  } else {
    append_json_string(out, id.text);
  }
}

void require_no_solution(const ParsedRecord& parsed, std::string_view format) {
  if (parsed.shape.form != Form::pair) return;
  throw CannotHold(fmt::format(
      "{} holds one grid to a record, and this is a puzzle with its solution. "
      "Pass {} or {}, or use lines.",
      format, in_message({Setting::only, "puzzle"}), in_message({Setting::only, "solution"})));
}

const Lines* marks_to_write(const ParsedRecord& parsed, std::string_view format) {
  if (parsed.shape.form != Form::pair) return nullptr;
  if (parsed.shape.has_solution() && parsed.solution.clues.empty()) return &parsed.solution.ones;
  throw CannotHold(fmt::format(
      "{} cannot hold a solution that is not just marks on its grid. Use jsonl, or pass {}.",
      format, in_message({Setting::only, "puzzle"})));
}

void require_every_clue(const Board& puzzle, std::string_view holder) {
  if (std::ssize(puzzle.parts[0].clues) < puzzle.size.rows ||
      std::ssize(puzzle.parts[1].clues) < puzzle.size.columns)
    throw CannotHold(fmt::format("{} needs a clue for every line. Use lines.", holder));
}

std::string spell_clue(const Board& part, Kind kind, int line, char between) {
  std::string numbers = spell_numbers(part, kind->parts[0].codec, line);
  std::ranges::replace(numbers, ',', between);
  return numbers;
}

}  // namespace gridsieve
