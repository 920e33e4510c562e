#include "read/formats/memory/datum.hpp"

#include <fmt/format.h>
#include <cmath>
#include "system/io/escape.hpp"

namespace gridsieve {

void append_json(std::string& out, const Datum& datum, std::size_t enough) {
  const double* real = std::get_if<double>(&datum.number);
  if (datum.type == Datum::Type::null || (real != nullptr && std::isnan(*real))) {
    out += "null";
  } else if (datum.type == Datum::Type::text) {
    append_json_string(out, datum.text);
  } else if (datum.type == Datum::Type::foreign) {
    // By itself, a long decimal might be rounded to a cell.
    append_json_string(out, "the value " + datum.name());
  } else if (real != nullptr && std::isinf(*real)) {
    out += *real > 0 ? "\"Infinity\"" : "\"-Infinity\"";
  } else if (datum.type == Datum::Type::number) {
    std::visit([&](auto number) { fmt::format_to(std::back_inserter(out), "{}", number); },
               datum.number);
  } else if (datum.type == Datum::Type::list) {
    out += '[';
    for (std::size_t i = 0; i < datum.size && out.size() < enough; ++i)
      append_json(out.append(i > 0 ? "," : ""), datum.item(i), enough);
    out += ']';
  } else {
    out += '{';
    for (std::size_t i = 0; i < datum.size && out.size() < enough; ++i) {
      const auto [name, value] = datum.member(i);
      append_json_string(out.append(i > 0 ? "," : ""), name);
      append_json(out += ':', value, enough);
    }
    out += '}';
  }
}

}  // namespace gridsieve
