#pragma once

#include <fmt/format.h>
#include <simdjson.h>
#include <cmath>
#include <optional>
#include <string>
#include "read/formats/memory/datum.hpp"

namespace gridsieve {

using Json = simdjson::dom::element;

// A field's value: text, some other value of JSON or in memory, or nothing.
struct Value {
  Value() = default;
  explicit Value(std::string_view string) : text(string), present(true), exists(true) {}
  explicit Value(Json element) : present(!element.is_null()), exists(true) {
    if (element.get(text) != simdjson::SUCCESS) json = element;
  }
  // To pandas, NaN is a missing value.
  explicit Value(const Datum& its) : datum(its), exists(true) {
    const double* real = std::get_if<double>(&its.number);
    present = its.type != Datum::Type::null && (real == nullptr || !std::isnan(*real));
    may_be_binary = is_text();
    if (is_text()) text = its.text;
  }

  // So is a value that does not exist.
  [[nodiscard]] bool is_text() const { return !json && datum.type == Datum::Type::text; }
  [[nodiscard]] bool is_list() const {
    return json ? json->is_array() : datum.type == Datum::Type::list;
  }
  [[nodiscard]] bool is_object() const {
    return json ? json->is_object() : datum.type == Datum::Type::object;
  }

  // Of a list.
  [[nodiscard]] std::size_t size() const {
    return json ? json->get_array().value_unsafe().size() : datum.size;
  }
  // It does not exist unless this is a list that has it.
  [[nodiscard]] Value item(std::size_t index) const {
    if (Json found; json && json->at(index).get(found) == simdjson::SUCCESS) return Value(found);
    return is_list() && index < datum.size ? Value(datum.item(index)) : Value();
  }

  // For a list. Calls `use` with each item, as a Json or a Datum, until it returns false.
  template <class Use>
  bool all_items(Use use) const {
    if (json) {
      const simdjson::dom::array items = json->get_array().value_unsafe();
      for (const Json each : items) {
        if (!use(each)) return false;
      }
    }
    for (std::size_t i = 0; i < datum.size; ++i) {
      if (!use(datum.item(i))) return false;
    }
    return true;
  }

  // Calls `use(name, value)` for each, if this is an object.
  template <class Use>
  void for_each_member(Use use) const {
    if (simdjson::dom::object object; json && json->get(object) == simdjson::SUCCESS) {
      for (const auto member : object) use(member.key, Value(member.value));
    }
    for (std::size_t i = 0; is_object() && i < datum.size; ++i) {
      const auto [name, value] = datum.member(i);
      use(name, Value(value));
    }
  }

  // It does not exist unless this is an object that has it. Of two with one name, the last counts.
  [[nodiscard]] Value member(std::string_view wanted) const {
    Value found;
    for_each_member([&](std::string_view name, const Value& value) {
      if (name == wanted) found = value;
    });
    return found;
  }

  // Its text, or else its JSON, which is kept in `storage`.
  std::string_view spelt(std::string& storage) const {
    if (is_text()) return text;
    if (std::int64_t whole = 0; json && json->get(whole) == simdjson::SUCCESS)
      return storage = fmt::format_int(whole).c_str();
    storage = json ? simdjson::minify(*json) : "";
    if (!json) append_json(storage, datum);
    return storage;
  }

  std::string_view text;
  std::optional<Json> json;                // unless it is text
  Datum datum{.type = Datum::Type::text};  // for a value in memory
  bool present = false;
  bool exists = false;         // even as null
  bool may_be_binary = false;  // in memory, bytes are text too
};

}  // namespace gridsieve
