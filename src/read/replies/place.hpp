// The parts of a reply in which its answer may be demanded.
#pragma once

#include <optional>
#include <string_view>
#include "read/spelling/read_options.hpp"

namespace gridsieve {

struct Places {
  std::optional<std::string_view> pair;      // within the last pair of answer tags
  std::optional<std::string_view> unclosed;  // from an answer tag behind that, to the end
};

Places answer_tags_in(std::string_view text);

// The last fence or box, if `within` asks for one. Nothing if it is not there.
std::optional<std::string_view> narrowed(std::string_view text, Within within);

}  // namespace gridsieve
