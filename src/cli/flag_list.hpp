#pragma once

#include <functional>
#include <string>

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
  [[nodiscard]] FlagList under(std::string heading) const;

  void flag(const std::string& names, bool& value, const std::string& help) const;
  // The setter is called for each time that the option is given.
  void option(const std::string& names, const std::string& value_name, const std::string& help,
              Setter set, bool required = false) const;
  void text(const std::string& names, const std::string& value_name, std::string& value,
            const std::string& help) const;

 private:
  std::function<void(const Flag&)> declare_;
  std::string heading_ = "Options";
};

}  // namespace gridsieve
