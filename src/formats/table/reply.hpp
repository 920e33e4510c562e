// The reply in a field's value, which may be a message, a conversation or an API's response.
#pragma once

#include "formats/table/value.hpp"

namespace gridsieve {

class ValueReader;

struct Reply {
  std::string_view text;
  bool is_one_of_several = false;
};

// Its text may lie in `storage`.
Reply reply_in(const Value& value, ValueReader& values, std::string& storage);

}  // namespace gridsieve
