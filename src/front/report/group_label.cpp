#include "front/report/group_label.hpp"

#include <charconv>
#include "read/spelling/spell.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {

GroupLabel::GroupLabel(const KeptValue& value) : text_(value.text), is_json_(value.is_json) {
  if (text_.empty()) return;
  double number = 0;
  const auto [end, error] = std::from_chars(text_.data(), text_.data() + text_.size(), number);
  const bool is_number =
      error == std::errc{} && end == text_.data() + text_.size() && std::isfinite(number);
  class_ = is_number ? Class::number : Class::text;
  number_ = is_number ? number : 0;
}

std::string GroupLabel::in_words() const {
  return class_ == Class::none ? "-" : for_terminal(text_);
}

std::string GroupLabel::as_json() const {
  if (class_ == Class::none) return "null";
  std::string json;
  append_json_id(json, {text_, is_json_});
  return json;
}

}  // namespace gridsieve
