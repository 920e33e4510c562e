// Each command declares itself, with its flags and its body, in the file of its name.
#pragma once

#include "front/cli/shared_flags.hpp"

namespace gridsieve {

void add_audit(const Flags& program);
void add_check(const Flags& program);
void add_split(const Flags& program);
void add_score(const Flags& program);
void add_filter(const Flags& program);
void add_repair(const Flags& program);
void add_dedupe(const Flags& program);
void add_convert(const Flags& program);
void add_solve(const Flags& program);
void add_generate(const Flags& program);
void add_show(const Flags& program);
void add_classic(const Flags& program);
void add_hidden_cell(const Flags& program);
void add_info(const Flags& program);

// Whether the inputs had no record at all, which it then says.
bool lacks_records(const Summary& summary, const Config& config, Observer& observer);

// For `add_classic`.
ExitStatus classic_nurikabe(SharedFlags& shared);

}  // namespace gridsieve
