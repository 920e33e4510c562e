#include "system/io/option_names.hpp"

#include "system/io/text.hpp"

namespace gridsieve {

std::string marked_option(std::string_view name, std::string_view value) {
  return std::string("\x01").append(name).append("\x02").append(value).append("\x03");
}

bool settles_an_option(std::string_view message) {
  for (take_until(message, '\x02'); !message.empty(); take_until(message, '\x02')) {
    if (!message.starts_with('\x03')) return true;
  }
  return false;
}

std::string spell_options(std::string_view message, const OptionSpeller& spell,
                          std::string_view joint) {
  std::string spelt(take_until(message, '\x01'));
  while (!message.empty()) {
    const std::string_view name = take_until(message, '\x02');
    spelt += spell(name, take_until(message, '\x03'));
    const std::string_view words = take_until(message, '\x01');
    spelt += words == " " && !message.empty() ? joint : words;
  }
  return spelt;
}

}  // namespace gridsieve
