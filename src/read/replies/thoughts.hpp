// What in a reply is not the model's speech: its thoughts, its tools, and the turns of others.
#pragma once

#include <string>
#include <string_view>

namespace gridsieve {

struct Spoken {
  std::string_view text;
  std::size_t after_thought = std::string_view::npos;  // where in it the first thought has closed
};

// What the reply says outside all that, from the byte `from` on. It may lie in `storage`.
Spoken without_thoughts(std::string_view reply, std::size_t from, std::string& storage);

// A line that keeps the rows above it from joining those below.
inline constexpr std::string_view parting_line = "\n:\n";

}  // namespace gridsieve
