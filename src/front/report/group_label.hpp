#pragma once

#include <cmath>
#include <tuple>
#include "read/records/records.hpp"

namespace gridsieve {

// The value by which a record falls into a group of `score`. Numbers come first and in their own
// order, then texts, and last the lack of a value.
class GroupLabel {
 public:
  GroupLabel() = default;
  explicit GroupLabel(const KeptValue& value);
  // One of our own words, at a place in their order.
  GroupLabel(std::string_view word, int place)
      : class_(Class::number), number_(place), text_(word) {}

  // Safe for a terminal.
  [[nodiscard]] std::string in_words() const;
  [[nodiscard]] std::string as_json() const;

  friend bool operator<(const GroupLabel& a, const GroupLabel& b) { return a.order() < b.order(); }

 private:
  enum class Class : std::uint8_t { number, text, none };

  // 1 and 1.0 are one number, but long integers that are equal as doubles need not be.
  [[nodiscard]] std::tuple<Class, double, bool, std::string_view> order() const {
    const bool is_exact = class_ == Class::number && is_json_ && std::abs(number_) < 0x1p53;
    return {class_, number_, is_json_, is_exact ? std::string_view() : text_};
  }

  Class class_ = Class::none;
  double number_ = 0;
  std::string text_;
  bool is_json_ = false;
};

}  // namespace gridsieve
