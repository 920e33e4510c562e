#pragma once

#include "cli/shared_flags.hpp"

namespace gridsieve {

ExitStatus classic_nurikabe(SharedFlags& shared);

}  // namespace gridsieve
