#pragma once

#include <string>
#include <string_view>

namespace gridsieve {

// A message of the engine, with its options spelt as flags.
std::string with_flags(std::string_view message);

}  // namespace gridsieve
