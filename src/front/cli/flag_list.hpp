#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>
#include "system/io/failure.hpp"

namespace gridsieve {

// Flags as they are declared, for a front end to set: from a command line, or from keywords.
class FlagList {
 public:
  // It may throw Failure, which gets the flag's name in front.
  using Setter = std::function<void(const std::string& value)>;

  struct Flag {
    const std::string& names;  // such as "-o,--output"
    const std::string& help;
    const std::string& heading;
    bool* is_on = nullptr;  // for one that takes no value; the rest are for the others
    std::string value_name;
    Setter set;
    bool required = false;
  };

  explicit FlagList(std::function<void(const Flag&)> declare) : declare_(std::move(declare)) {}

  // The same list, with further flags under this heading.
  [[nodiscard]] FlagList under(std::string heading) const {
    FlagList flags = *this;
    flags.heading_ = std::move(heading);
    return flags;
  }

  void flag(const std::string& names, bool& value, const std::string& help) const {
    declare_({.names = names, .help = help, .heading = heading_, .is_on = &value});
  }
  // The setter is called for each time that the option is given.
  void option(const std::string& names, const std::string& value_name, const std::string& help,
              Setter set, bool required = false) const {
    declare_({.names = names,
              .help = help,
              .heading = heading_,
              .value_name = value_name,
              .set = std::move(set),
              .required = required});
  }
  // The target gets what `parse` makes of the value and the rest of the arguments.
  template <class Target, class Parse, class... Rest>
  void value(const std::string& names, const std::string& value_name, const std::string& help,
             Target& target, Parse parse, Rest... rest) const {
    option(names, value_name, help,
           [=, &target](const std::string& given) { target = parse(given, rest...); });
  }

  void text(const std::string& names, const std::string& value_name, std::string& value,
            const std::string& help) const {
    option(names, value_name, help, [&value](const std::string& given) {
      if (given.empty()) throw Failure("the value is empty. Give one, or leave it out.");
      value = given;
    });
  }

 private:
  friend class GivenFlags;

  std::function<void(const Flag&)> declare_;
  std::string heading_ = "Options";
};

// Remembers which flags were given, and how.
class GivenFlags {
 public:
  using List = std::vector<std::pair<std::string, std::optional<std::string>>>;

  // The same list, but this takes note of the flags that are added to it.
  FlagList noting(const FlagList& flags) {
    return FlagList([this, flags](FlagList::Flag flag) {
      if (flag.is_on != nullptr) switches_.emplace_back(flag.names, flag.is_on);
      flag.set = [this, name = flag.names, set = flag.set](const std::string& value) {
        set(value);
        values_.emplace_back(name, value);
      };
      flags.declare_(flag);
    });
  }

  [[nodiscard]] List list() const {
    List given = values_;
    for (const auto& [name, is_on] : switches_) {
      if (*is_on) given.emplace_back(name, std::nullopt);
    }
    return given;
  }

 private:
  List values_;
  std::vector<std::pair<std::string, const bool*>> switches_;
};

}  // namespace gridsieve
