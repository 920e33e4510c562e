#pragma once

#include "read/formats/table/field_roles.hpp"

namespace gridsieve {

// The outline of a line that simdjson has parsed as an object. Nothing if it has more than the fast
// path can verify.
std::optional<Outline> outline_of_json(std::string_view line, const FieldRoles& roles);

}  // namespace gridsieve
