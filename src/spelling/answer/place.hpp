// The part of a reply in which its answer counts.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include "spelling/read_options.hpp"

namespace gridsieve {

// The reply without its thinking, narrowed to its last answer tags and then to what `within`
// demands. Nothing if that is not there. The result may lie in `storage`.
std::optional<std::string_view> place_of_answer(std::string_view reply, Within within,
                                                std::string& storage);

}  // namespace gridsieve
