#include "read/formats/values/naming.hpp"

#include <fmt/format.h>
#include <cfloat>
#include "read/formats/memory/notations.hpp"
#include "read/spelling/cell_words.hpp"
#include "system/io/text.hpp"

namespace gridsieve {
namespace {

// CSV has only text, so 4, 4.0 and "4" are the same value, and so are true and "True".
bool is_same_text(std::string_view text, std::string_view wanted) {
  const auto number_in = whole_number_in;
  const bool is_truth = equal_ignoring_case(text, "true") || equal_ignoring_case(text, "false");
  if (is_truth || text == wanted) return equal_ignoring_case(text, wanted);
  return (number_in(text) && std::to_string(*number_in(text)) == wanted) ||
         (number_in(wanted) && !is_letter(wanted[0]) && std::to_string(*number_in(wanted)) == text);
}

std::optional<double> real_in(const Value& value) {
  if (value.json && value.json->type() == simdjson::dom::element_type::DOUBLE)
    return value.json->get_double().value_unsafe();
  const double* real = std::get_if<double>(&value.datum.number);
  return real != nullptr ? std::optional(*real) : std::nullopt;
}

// 0.1 in a column of float32 comes as 0.10000000149, and both are its spellings.
bool is_same_real(double real, std::string_view wanted) {
  double number = 0;
  const auto [end, error] = std::from_chars(wanted.begin(), wanted.end(), number);
  if (error != std::errc{} || end != wanted.end()) return false;
  const bool is_narrow = std::abs(real) <= FLT_MAX && static_cast<float>(real) == real;
  return number == real ||
         (is_narrow && decimal_in(fmt::to_string(static_cast<float>(real))) == decimal_in(wanted));
}

bool is_same_hex(std::string_view text, std::string_view wanted) {
  const auto digits = [](std::string_view spelt) {
    std::string bare(spelt);
    std::erase(bare, '-');
    return bare;
  };
  return equal_ignoring_case(digits(text), digits(wanted));
}

}  // namespace

Id id_of(const Value& value, std::string& storage) {
  if (value.datum.type == Datum::Type::foreign) return {storage = value.datum.name()};
  if (value.may_be_binary && !simdjson::validate_utf8(value.text))
    return {storage = spell_bytes(value.text)};
  return {value.present ? value.spelt(storage) : value.text, value.present && !value.is_text()};
}

bool has_value(const Value& value, std::string_view wanted) {
  std::string storage;
  const std::string_view text = value.present ? id_of(value, storage).text : "null";
  if (is_same_text(text, wanted)) return true;
  if (value.is_text()) {
    // Bytes may happen to be text.
    return value.may_be_binary && wanted.size() >= 2 * value.text.size() &&
           (text != value.text || value.text.size() == uuid_bytes) &&
           is_same_hex(spell_bytes(value.text), wanted);
  }
  if (const std::optional<double> real = real_in(value)) return is_same_real(*real, wanted);
  if (const std::optional<Decimal> number = decimal_in(text)) return number == decimal_in(wanted);
  if (const std::optional<Moment> moment = moment_in(text)) return moment == moment_in(wanted);
  return text.size() == 2 * uuid_bytes + 4 && is_same_hex(text, wanted);
}

}  // namespace gridsieve
