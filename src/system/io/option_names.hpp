// A message below the front ends never spells an option. It marks the option's name, and each front
// end spells that in its own way. The marks are control characters, which text from the input
// cannot bring into a message, because it is escaped first.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace gridsieve {

// String literals, to stand beside others: "pass " OPTION_SET(format, "lines") "."
#define OPTION(name) "\x01" #name "\x02\x03"
#define OPTION_SET(name, value) "\x01" #name "\x02" value "\x03"

// The same, for an option that is known only at run time.
std::string marked_option(std::string_view name, std::string_view value);

// Whether it names an option with its value, and so needs no further advice.
bool settles_an_option(std::string_view message);

// `name` is in snake_case, and `value` is empty where the message gives none.
using OptionSpeller = std::function<std::string(std::string_view name, std::string_view value)>;

// `joint` takes the place of a space between two options.
std::string spell_options(std::string_view message, const OptionSpeller& spell,
                          std::string_view joint = " ");

}  // namespace gridsieve
