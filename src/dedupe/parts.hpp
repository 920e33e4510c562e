#pragma once

#include "kinds/kind_table.hpp"

namespace gridsieve {

// What of a record is compared.
enum class Part : std::uint8_t { puzzle, solution, clues };
inline constexpr std::array<std::string_view, 3> part_names{"puzzle", "solution", "clues"};

// Whether the records, as they are, are that part.
inline bool are_parts_already(Part part, const JudgeOptions& options) {
  return part == Part::puzzle && !options.in_play;
}

// That part of each record, as a record; a malformed one where there is none. A bare puzzle is
// solved for its solution, on all threads, and has none unless there is exactly one.
Records parts_of(const Records& records, Part part, const JudgeOptions& options);

}  // namespace gridsieve
