#include "read/formats/memory/notations.hpp"

#include <fmt/format.h>
#include <chrono>
#include <utility>
#include "system/io/text.hpp"

namespace gridsieve {
namespace {

constexpr std::int64_t billion = 1'000'000'000;

// Rounded down, and what is left.
std::pair<std::int64_t, std::int64_t> divided(std::int64_t number, std::int64_t by) {
  const std::int64_t left = number % by;
  return left < 0 ? std::pair(number / by - 1, left + by) : std::pair(number / by, left);
}

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits(text.begin(), std::ranges::find_if_not(text, is_digit));
  text.remove_prefix(digits.size());
  return digits;
}

// HH:MM, with any seconds and their fraction.
std::optional<Moment> take_time(std::string_view& text) {
  const auto hours = parse_number<std::uint8_t>(take_digits(text));
  if (!hours || !take_start(text, ":")) return std::nullopt;
  const auto minutes = parse_number<std::uint8_t>(take_digits(text));
  const auto seconds = parse_number<std::uint8_t>(take_start(text, ":") ? take_digits(text) : "0");
  std::string fraction(take_start(text, ".") ? take_digits(text) : "");
  fraction.resize(9, '0');
  if (!minutes || !seconds) return std::nullopt;
  return Moment{(*hours * 60 + *minutes) * 60 + *seconds, parse_number(fraction).value_or(0)};
}

std::optional<std::int64_t> take_days(std::string_view& text) {
  std::array<std::uint16_t, 3> parts{};
  for (std::uint16_t& part : parts) {
    if (&part != parts.data() && !take_start(text, "-")) return std::nullopt;
    part = parse_number<std::uint16_t>(take_digits(text)).value_or(0);
  }
  const std::chrono::year_month_day date = std::chrono::year(parts[0]) / parts[1] / parts[2];
  if (!date.ok()) return std::nullopt;
  return std::chrono::sys_days(date).time_since_epoch().count();
}

Decimal tidied(Decimal number) {
  std::string& digits = number.digits;
  for (; digits.ends_with('0'); ++number.exponent) digits.pop_back();
  digits.erase(0, digits.find_first_not_of('0'));
  return digits.empty() ? Decimal{} : number;
}

}  // namespace

Moment Moment::of(std::int64_t ticks, std::int64_t ticks_in_a_second) {
  const auto [seconds, left] = divided(ticks, ticks_in_a_second);
  return {seconds, left * (billion / ticks_in_a_second)};
}

std::string spell_date(Moment moment) {
  constexpr std::int64_t days_of_the_calendar = 11'000'000;
  const std::int64_t days = divided(moment.seconds, seconds_in_a_day).first;
  if (std::abs(days) > days_of_the_calendar) return fmt::format("day {}", days);
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(days))};
  return fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()},
                     unsigned{date.day()});
}

std::string spell_time(Moment moment) {
  const std::int64_t seconds = divided(moment.seconds, seconds_in_a_day).second;
  std::string text =
      fmt::format("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
  if (moment.nanoseconds == 0) return text;
  return moment.nanoseconds % 1000 == 0 ? fmt::format("{}.{:06}", text, moment.nanoseconds / 1000)
                                        : fmt::format("{}.{:09}", text, moment.nanoseconds);
}

std::optional<Moment> moment_in(std::string_view text) {
  const bool has_date = text.find('-') < text.find(':');
  const std::optional<std::int64_t> days = has_date ? take_days(text) : 0;
  const bool has_time = !has_date || take_start(text, " ") || take_start(text, "T");
  std::optional<Moment> moment = has_time ? take_time(text) : Moment{};
  const int sign = take_start(text, "+") ? 1 : take_start(text, "-") ? -1 : 0;
  const std::optional<Moment> offset = sign != 0 ? take_time(text) : Moment{};
  if (!days || !moment || !offset || (!text.empty() && text != "Z")) return std::nullopt;
  moment->seconds += *days * seconds_in_a_day - sign * offset->seconds;
  return moment;
}

Decimal Decimal::of(std::string_view bytes, int scale) {
  Decimal number{.is_negative = (bytes.back() & 0x80) != 0, .exponent = -scale};
  std::string& digits = number.digits;  // the lowest first, until the end
  const auto multiply_and_add = [&](unsigned factor, unsigned carry) {
    for (char& digit : digits) {
      carry += (digit - '0') * factor;
      digit = static_cast<char>('0' + carry % 10);
      carry /= 10;
    }
    for (; carry != 0; carry /= 10) digits += static_cast<char>('0' + carry % 10);
  };
  std::for_each(bytes.rbegin(), bytes.rend(), [&](char byte) {
    multiply_and_add(256, static_cast<std::uint8_t>(number.is_negative ? ~byte : byte));
  });
  multiply_and_add(1, number.is_negative ? 1 : 0);
  std::ranges::reverse(digits);
  return tidied(number);
}

std::string spell(const Decimal& number) {
  const std::size_t places = std::max(-number.exponent, 0);
  const std::string digits =
      fmt::format("{:0>{}}{:0>{}}", number.digits, places + 1, "", std::max(number.exponent, 0));
  const std::string_view whole(digits.data(), digits.size() - places);
  return fmt::format("{}{}{}{}", number.is_negative ? "-" : "", whole, places > 0 ? "." : "",
                     digits.data() + whole.size());
}

std::optional<Decimal> decimal_in(std::string_view text) {
  Decimal number{.is_negative = take_start(text, "-"), .digits = std::string(take_digits(text))};
  const std::string_view fraction = take_start(text, ".") ? take_digits(text) : "";
  number.digits += fraction;
  std::optional<std::int16_t> exponent = 0;
  if (take_start(text, "e") || take_start(text, "E")) {
    take_start(text, "+");
    exponent = parse_number<std::int16_t>(std::exchange(text, {}));
  }
  if (number.digits.empty() || !text.empty() || !exponent) return std::nullopt;
  number.exponent = *exponent - static_cast<int>(fraction.size());
  return tidied(number);
}

std::string spell_bytes(std::string_view bytes) {
  std::string text;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    if (bytes.size() == uuid_bytes && i >= 4 && i <= 10 && i % 2 == 0) text += '-';
    fmt::format_to(std::back_inserter(text), "{:02x}", static_cast<std::uint8_t>(bytes[i]));
  }
  return text;
}

}  // namespace gridsieve
