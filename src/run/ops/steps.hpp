#pragma once

#include "run/judging/kind_table.hpp"

namespace gridsieve {

// Appends a line of JSON with the steps that solve the record's puzzle, or the verdict that says
// why there are none. Returns the count of its solutions, up to two.
Count append_steps(const Record& record, const JudgeOptions& options, std::string& out);

}  // namespace gridsieve
