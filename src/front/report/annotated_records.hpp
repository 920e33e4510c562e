// The report `records`: each record as it came, with its facts added.
#pragma once

#include "front/report/facts.hpp"
#include "run/ops/check.hpp"

namespace gridsieve {

Reporter annotated_records(const JudgeOptions& rules, WantedFacts wanted);

}  // namespace gridsieve
