#include "formats/read_options.hpp"

#include <fmt/format.h>

#include "records/entry.hpp"

namespace gridsieve {

std::string size_problem(Size size, Kind kind, binario::Rules rules) {
  const int least = kind == Kind::binario ? binario::min_side : 1;
  if (std::min(size.rows, size.columns) < least || std::max(size.rows, size.columns) > max_side) {
    return fmt::format("the grid is {}, but a {} grid's sides are from {} to {}.", to_string(size),
                       name(kind), least, max_side);
  }
  if (kind == Kind::binario && !binario::supported(size, rules)) {
    return fmt::format("the grid is {}, with an odd side. If that is meant, pass --allow-odd.",
                       to_string(size));
  }
  return {};
}

}  // namespace gridsieve
