// A record's verdict as a line, and in words.
#pragma once

#include <string>

#include "run/judging/kind_table.hpp"
#include "run/ops/summary.hpp"

namespace gridsieve {

// The fault in words, with its options still to be spelt. The record is not valid.
std::string fault_in_words(const Record& record, const JudgeOptions& options);

void append_verdict_line(Verdict verdict, std::string& out);

}  // namespace gridsieve
