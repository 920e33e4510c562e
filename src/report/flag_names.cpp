#include "report/flag_names.hpp"

#include <algorithm>
#include "io/option_names.hpp"

namespace gridsieve {

std::string with_flags(std::string_view message) {
  return spell_options(message, [](std::string_view name, std::string_view value) {
    std::string flag = "--" + std::string(name);
    std::replace(flag.begin(), flag.end(), '_', '-');
    return value.empty() ? flag : flag + " " + std::string(value);
  });
}

}  // namespace gridsieve
