#pragma once

#include "read/formats/table/csv_header.hpp"
#include "read/formats/table/field_roles.hpp"

namespace gridsieve {

// `texts` are the row's fields as they stand in it. Nothing if the fast path cannot take the like.
std::optional<Outline> outline_of_csv(std::string_view row, std::span<const std::string_view> texts,
                                      const CsvHeader& header, const FieldRoles& roles);

}  // namespace gridsieve
