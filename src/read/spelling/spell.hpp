// Grids as text, for every writer.
#pragma once

#include <string>

#include "core/board/board_text.hpp"
#include "read/records/parsed_record.hpp"
#include "system/io/failure.hpp"

namespace gridsieve {

// A format has no way to write a record. The message says why, and what to do.
struct CannotHold : Failure {
  using Failure::Failure;
};

// Throws CannotHold for the one board that `spell_line_grid` would turn into another.
void require_line_spelling(const ParsedRecord& parsed);

// A pair's faulty solution. A missing one must not turn the record into a bare puzzle.
inline std::string_view faulty_solution_text(const ParsedRecord& parsed) {
  return parsed.faulty_solution.empty() ? "missing" : parsed.faulty_solution;
}

void append_json_id(std::string& out, Id id);

// Throws CannotHold if the record has a solution.
void require_no_solution(const ParsedRecord& parsed, std::string_view format);
// Null unless it has a solution. Throws CannotHold if that is more than marks on its grid.
const Lines* marks_to_write(const ParsedRecord& parsed, std::string_view format);
// Of a kind with one number beside each line.
void require_every_clue(const Board& puzzle, std::string_view holder);

// The numbers beside one line.
std::string spell_clue(const Board& part, Kind kind, int line, char between);

}  // namespace gridsieve
