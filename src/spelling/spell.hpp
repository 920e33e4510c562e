// Grids as text, for every writer.
#pragma once

#include <string>

#include "io/failure.hpp"
#include "records/parsed_record.hpp"

namespace gridsieve {

// A format has no way to write a record. The message says why, and what to do.
struct CannotHold : Failure {
  using Failure::Failure;
};

struct RowStyle {
  char between_cells = '\0';  // none
  char after_row = '\n';      // likewise
  std::string_view blank = ".";
  std::string_view any_clue = "?";
};

void spell_rows(const Board& board, Kind kind, const RowStyle& style, std::string& out);

// Whether a Nurikabe board has a clue that is more than one digit.
bool has_long_clue(const Board& board);

// As `lines` has it: rows joined by slashes, unless it is a square Binario from 6x6 up.
void spell_line_grid(const Board& board, Kind kind, std::string& out, bool always_slashes = false);

// Throws CannotHold for the one board that `spell_line_grid` would turn into another.
void require_line_spelling(const ParsedRecord& parsed);

// A pair's faulty solution. A missing one must not turn the record into a bare puzzle.
inline std::string_view faulty_solution_text(const ParsedRecord& parsed) {
  return parsed.faulty_solution.empty() ? "missing" : parsed.faulty_solution;
}

void append_json_id(std::string& out, Id id);

// Throws CannotHold if the record has a solution, or a blank.
void require_no_solution(const ParsedRecord& parsed, std::string_view format);
void require_no_blank(const ParsedRecord& parsed, std::string_view format);

}  // namespace gridsieve
