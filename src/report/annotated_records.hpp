// The report `records`: each record as it came, with its facts added.
#pragma once

#include "ops/check.hpp"
#include "report/facts.hpp"

namespace gridsieve {

Reporter annotated_records(const JudgeOptions& rules, WantedFacts wanted);

}  // namespace gridsieve
