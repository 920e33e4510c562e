// The reports of `audit`.
#pragma once

#include "front/report/assessment.hpp"
#include "front/report/text_table.hpp"

namespace gridsieve {

std::string audit_text(const AuditSummary& audit, const JudgeOptions& rules,
                       const Dialect& dialect);
std::string audit_json(const AuditSummary& audit, const JudgeOptions& rules);
// One page, which needs no network and no script. It is under 2 MB.
std::string audit_page(const AuditSummary& audit, const JudgeOptions& rules,
                       const Dialect& dialect);

// What those share.

using SizeAudits = std::vector<std::pair<Size, const SizeAudit*>>;
// Up to `most` of them, in the order of their sizes.
SizeAudits commonest_sizes(const AuditSummary& audit, std::size_t most);
// A header, and a row for each.
TextTable table_of_sizes(const SizeAudits& sizes, const AuditSummary& audit);

std::array<std::uint64_t, grade_levels.size()> counts_by_level(const Tally& tally);

struct GivenCounts {
  explicit GivenCounts(const SizeAudit& size);

  std::size_t fewest = SIZE_MAX;
  std::size_t most = 0;
  double mean = 0;
};

}  // namespace gridsieve
