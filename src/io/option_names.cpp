#include "io/option_names.hpp"

#include "io/text.hpp"

namespace gridsieve {

std::string spell_options(std::string_view message, const OptionSpeller& spell) {
  std::string spelt(take_until(message, '\x01'));
  while (!message.empty()) {
    const std::string_view name = take_until(message, '\x02');
    spelt += spell(name, take_until(message, '\x03'));
    spelt += take_until(message, '\x01');
  }
  return spelt;
}

}  // namespace gridsieve
