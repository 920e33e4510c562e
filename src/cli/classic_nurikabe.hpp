#pragma once

#include "cli/settings.hpp"

namespace gridsieve {

ExitStatus classic_nurikabe(Settings& settings);

}  // namespace gridsieve
