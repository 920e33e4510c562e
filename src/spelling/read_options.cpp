#include "spelling/read_options.hpp"

#include <fmt/format.h>
#include "io/option_names.hpp"

namespace gridsieve {

std::string size_problem(Size size, Kind kind, LineRules rules) {
  const int least = traits(kind).min_side;
  if (std::min(size.rows, size.columns) < least || std::max(size.rows, size.columns) > max_side) {
    return fmt::format("the grid is {}, but a {} grid's sides are from {} to {}.", to_string(size),
                       name(kind), least, max_side);
  }
  if (traits(kind).needs_even_sides && !rules.allow_odd && (size.rows | size.columns) % 2 != 0) {
    return fmt::format(
        "the grid is {}, with an odd side. If that is meant, pass " OPTION(allow_odd) ".",
        to_string(size));
  }
  return {};
}

}  // namespace gridsieve
