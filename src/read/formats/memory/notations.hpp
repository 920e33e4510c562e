// Dates, times, long decimals and bytes as text. They are spelt as Python's `str` spells them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gridsieve {

struct Moment {
  std::int64_t seconds = 0;  // since 1970 began, or for a time of day since midnight
  std::int64_t nanoseconds = 0;

  static Moment of(std::int64_t ticks, std::int64_t ticks_in_a_second);
  friend bool operator==(Moment, Moment) = default;
};

inline constexpr std::int64_t seconds_in_a_day = 86'400;

std::string spell_date(Moment moment);
std::string spell_time(Moment moment);
// A date, a time or both, as in ISO 8601. Without an offset it is in UTC.
std::optional<Moment> moment_in(std::string_view text);

// Equal numbers have equal parts.
struct Decimal {
  bool is_negative = false;
  std::string digits;  // with no zero at either end
  int exponent = 0;

  // From a little-endian integer in two's complement.
  static Decimal of(std::string_view bytes, int scale);
  friend bool operator==(const Decimal&, const Decimal&) = default;
};

std::string spell(const Decimal& number);
std::optional<Decimal> decimal_in(std::string_view text);

inline constexpr std::size_t uuid_bytes = 16;

// In hex, and with the dashes of a UUID if they are as many as one has.
std::string spell_bytes(std::string_view bytes);

}  // namespace gridsieve
