#pragma once

#include <string>
#include <string_view>

namespace gridsieve {

// In quotes, unless a shell needs none.
std::string for_shell(std::string_view value);

// A message of the engine, with its options spelt as flags.
std::string with_flags(std::string_view message);

}  // namespace gridsieve
