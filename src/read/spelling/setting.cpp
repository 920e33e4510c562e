#include "read/spelling/setting.hpp"

#include <array>
#include "system/io/escape.hpp"
#include "system/io/option_names.hpp"
#include "system/io/text.hpp"

namespace gridsieve {

std::string in_message(const Setting& setting, bool is_for_references) {
  constexpr std::size_t longest_value = 200;
  constexpr std::array names{
      "kind",      "symbols",  "words",   "in_play",    "format",       "size",
      "allow_odd", "origin",   "records", "where",      "puzzle_field", "solution_field",
      "field",     "id_field", "stars",   "rows_first", "only"};
  const auto spell = []<class Type>(const Type& value) -> std::string {
    if constexpr (std::is_same_v<Type, Kind>) return std::string(value->name);
    if constexpr (std::is_same_v<Type, std::string>)
      return for_terminal(shortened(value, longest_value));
    if constexpr (std::is_same_v<Type, Size>)
      return value.rows == value.columns ? std::to_string(value.rows) : to_string(value);
    return {};
  };
  const bool is_against = is_for_references && (setting.option == Setting::puzzle_field ||
                                                setting.option == Setting::solution_field);
  return marked_option(std::string(is_against ? "against_" : "") + names[setting.option],
                       std::visit(spell, setting.value));
}

}  // namespace gridsieve
