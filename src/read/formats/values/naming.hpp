// Values as the names of records, and as what a condition asks for.
#pragma once

#include "read/formats/values/value.hpp"
#include "read/records/parsed_record.hpp"

namespace gridsieve {

// Different values give different texts. The text may lie in `storage`.
Id id_of(const Value& value, std::string& storage);

// Whether `wanted` is a spelling of the value.
bool has_value(const Value& value, std::string_view wanted);

}  // namespace gridsieve
