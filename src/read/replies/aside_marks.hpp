// The tags and words that start and end what a reply says aside.
#pragma once

#include <string>

#include "system/io/text.hpp"

namespace gridsieve {

struct AsideMark {
  enum class Of : std::uint8_t {
    nothing,
    thought,
    tool,
    turn,        // it opens that of another speaker, and that of the model closes it
    plain_turn,  // the same in words, such as "User:"
  };

  Of of = Of::nothing;
  bool closes = false;
  std::string name;             // what the two marks of a pair have in common
  bool may_be_heading = false;  // as [Reasoning] may
  std::size_t begin = npos;
  std::size_t end = npos;
};

// The first from the byte `at` on. A model's name in plain words is looked for only on request.
AsideMark next_aside_mark(std::string_view reply, std::size_t at, bool seeks_plain_model = false);

// The first that could close what `open` has opened.
AsideMark next_mark_like(const AsideMark& open, std::string_view reply, std::size_t at);

// Whether a role names the model, in any letter case.
bool is_the_model(std::string_view role);

// The name of the thoughts that a channel holds.
inline constexpr std::string_view channel_mark = "channel";

}  // namespace gridsieve
