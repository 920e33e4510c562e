// What an object from an API or a framework says about the text within it.
#pragma once

#include "read/formats/values/value.hpp"
#include "read/replies/aside_marks.hpp"

namespace gridsieve {

// The keys under which a reply may lie. Only the first that an object has is read.
inline constexpr std::array<std::string_view, 12> envelope_keys{
    "choices", "candidates", "outputs", "output", "message", "response",
    "body",    "result",     "content", "parts",  "value",   "text"};

struct Wrapping {
  // Anything but an object says nothing.
  explicit Wrapping(const Value& value);

  [[nodiscard]] bool is_from_model() const { return !speaker || is_the_model(*speaker); }
  // As an item of a list.
  [[nodiscard]] bool has_type_of_speech() const;

  std::string_view key;  // among those above, as it is spelt; empty if it has none
  std::size_t rank = envelope_keys.size();
  Value inside;
  std::string_view answer_key;  // `answer` or `solution`, if it has one
  std::optional<std::string_view> speaker;
  std::string_view type;
  bool is_thought = false;      // or in a channel that is not the final one
  bool marks_thoughts = false;  // it says whether it is one
  bool is_cut_off = false;      // at the limit of tokens
};

}  // namespace gridsieve
