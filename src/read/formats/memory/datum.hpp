// Values that lie in memory in their own form, and not as text: in an array, in Arrow's columns, or
// in a copy of a program's objects.
//
// A datum is a view, and no length, offset or index in Arrow's data is trusted. A field's `Value`
// is text, JSON or a datum, so tables are read by the same code as jsonl.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include "read/formats/array/numbers.hpp"

namespace gridsieve {

class Container;

// A view of one value.
struct Datum {
  enum class Type : std::uint8_t { null, number, text, list, object, foreign };

  static Datum of(Number number) { return {.type = Type::number, .number = number}; }
  static Datum of(std::string_view text) { return {.type = Type::text, .text = text}; }
  // A value that is none of the others, such as a date. It can only be named.
  static Datum foreign(std::string_view name) { return {.type = Type::foreign, .text = name}; }
  [[nodiscard]] std::string name() const;

  // For a list, an object and a list again.
  [[nodiscard]] Datum item(std::size_t index) const;
  [[nodiscard]] std::pair<std::string_view, Datum> member(std::size_t index) const;
  [[nodiscard]] Datum part(std::size_t first, std::size_t length) const {
    return {.type = type, .container = container, .place = place + first, .size = length};
  }

  // The same as an array, if it is a list of numbers, or of lists of them that are equally long.
  [[nodiscard]] std::optional<NumberArray> array() const;

  Type type = Type::null;
  Number number;
  std::string_view text;
  // Of a list or an object, or of a foreign value that is named on demand.
  const Container* container = nullptr;
  std::size_t place = 0;  // in the container
  std::size_t size = 0;
};

// What holds the items of lists or the members of objects. Any thread may read it.
class Container {
 public:
  [[nodiscard]] virtual Datum item(std::size_t place) const = 0;
  [[nodiscard]] virtual std::pair<std::string_view, Datum> member(std::size_t /*place*/,
                                                                  std::size_t /*index*/) const {
    return {};
  }
  // Of `count` items from that place on.
  [[nodiscard]] virtual std::optional<NumberArray> array(std::size_t /*place*/,
                                                         std::size_t /*count*/) const {
    return std::nullopt;
  }
  [[nodiscard]] virtual std::string name(std::size_t /*place*/) const { return {}; }

 protected:
  ~Container() = default;
};

inline std::string Datum::name() const {
  return container != nullptr ? container->name(place) : std::string(text);
}
inline Datum Datum::item(std::size_t index) const { return container->item(place + index); }
inline std::pair<std::string_view, Datum> Datum::member(std::size_t index) const {
  return container->member(place, index);
}
inline std::optional<NumberArray> Datum::array() const {
  return type == Type::list ? container->array(place, size) : std::nullopt;
}

// A list of records, and what keeps its memory.
struct RecordList {
  Datum list;
  std::shared_ptr<const void> owner;
};

// NaN becomes null. Lists and objects end early once `out` has `enough` bytes.
void append_json(std::string& out, const Datum& datum, std::size_t enough = SIZE_MAX);

}  // namespace gridsieve
