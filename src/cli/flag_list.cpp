#include "cli/flag_list.hpp"

#include "io/failure.hpp"

namespace gridsieve {

FlagList FlagList::under(std::string heading) const {
  FlagList flags = *this;
  flags.heading_ = std::move(heading);
  return flags;
}

void FlagList::flag(const std::string& names, bool& value, const std::string& help) const {
  declare_({.names = names, .help = help, .heading = heading_, .is_on = &value});
}

void FlagList::option(const std::string& names, const std::string& value_name,
                      const std::string& help, Setter set, bool required) const {
  declare_({.names = names,
            .help = help,
            .heading = heading_,
            .value_name = value_name,
            .set = std::move(set),
            .required = required});
}

void FlagList::text(const std::string& names, const std::string& value_name, std::string& value,
                    const std::string& help) const {
  option(names, value_name, help, [&value](const std::string& given) {
    if (given.empty()) throw Failure("the value is empty. Give one, or leave it out.");
    value = given;
  });
}

}  // namespace gridsieve
