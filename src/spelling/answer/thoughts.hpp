// What a model thinks aloud, which is no part of its answer.
#pragma once

#include <string>
#include <string_view>

namespace gridsieve {

// What the reply says outside its thoughts, from the byte `from` on. It may lie in `storage`.
std::string_view without_thoughts(std::string_view reply, std::size_t from, std::string& storage);

// A line that keeps the rows above it from joining those below.
inline constexpr std::string_view parting_line = "\n:\n";

}  // namespace gridsieve
