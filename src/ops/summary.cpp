#include "ops/summary.hpp"

#include <fmt/format.h>
#include "io/escape.hpp"

namespace gridsieve {

std::string place_of(std::string_view file, const Record& record) {
  return fmt::format("{}:{}: ", for_terminal(file), record.line());
}

}  // namespace gridsieve
