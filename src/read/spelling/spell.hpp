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

}  // namespace gridsieve
