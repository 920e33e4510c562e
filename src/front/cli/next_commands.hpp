// The commands that an audit suggests, ready to be pasted.
#pragma once

#include "front/cli/shared_flags.hpp"
#include "front/report/assessment.hpp"

namespace gridsieve {

// The flags of the audit that those commands need too.
struct FlagsToRepeat {
  GivenFlags reading, grading, comparing;
};

std::vector<std::string> commands_for(const SharedFlags& shared, const FlagsToRepeat& given,
                                      std::span<const Tool> tools, const AuditSummary& audit);

}  // namespace gridsieve
