// Binario's and Tango's generators, as the program takes them.
#pragma once

#include "run/judging/kind_table.hpp"

namespace gridsieve {

Maker binario_maker(const GenerateOptions& generate, const JudgeOptions& options);
Maker tango_maker(const GenerateOptions& generate, const JudgeOptions& options);

}  // namespace gridsieve
