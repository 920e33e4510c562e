// What must hold for any input at all.
#pragma once

#include <string>
#include <string_view>

namespace gridsieve {

// The first four bytes choose the format, the kind, the flags, and the back end and chunk size; the
// rest is the input. `formats` narrows the choice to a list of names, among which "detect" may be.
// If it is "replies", the input is searched for an answer instead. If it is "tango", the kind is
// that. Returns the property that is broken, or nothing.
std::string broken_property(std::string_view bytes, std::string_view formats = {});

// From this value on, the second byte also chooses conditions, named fields and replies.
inline constexpr std::size_t first_choice_of_fields = 128;

// With one value in each of the first two bytes, so many values reach every format in every kind.
std::size_t format_and_kind_choices();

}  // namespace gridsieve
