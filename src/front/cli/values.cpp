#include "front/cli/values.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/simd/dispatch.hpp"
#include "run/judging/kind_table.hpp"
#include "system/io/escape.hpp"
#include "system/io/failure.hpp"
#include "system/io/text.hpp"

namespace gridsieve {
namespace {

[[noreturn]] void refuse(std::string_view text, std::string_view wanted) {
  throw Failure(fmt::format("{} will not do. Give {}.", in_quotes(text), wanted));
}

template <class Number>
std::optional<std::pair<Number, Number>> parse_two(std::string_view text,
                                                   std::string_view separators) {
  const std::size_t middle = text.find_first_of(separators);
  if (middle == npos) return std::nullopt;
  const auto first = parse_number<Number>(text.substr(0, middle));
  const auto second = parse_number<Number>(text.substr(middle + 1));
  return first && second ? std::optional(std::pair(*first, *second)) : std::nullopt;
}

// How many letters must be added, dropped, changed or swapped with their neighbour.
std::size_t slips_between(std::string_view a, std::string_view b) {
  std::vector slips(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      slips[i][j] = i == 0 || j == 0
                        ? i + j
                        : std::min({slips[i - 1][j] + 1, slips[i][j - 1] + 1,
                                    slips[i - 1][j - 1] + (a[i - 1] != b[j - 1] ? 1 : 0)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        slips[i][j] = std::min(slips[i][j], slips[i - 2][j - 2] + 1);
    }
  }
  return slips[a.size()][b.size()];
}

}  // namespace

std::string suggest_name(std::string_view typed, std::span<const std::string> names) {
  constexpr std::size_t longest = 40;
  const auto is_dash = [](char c) { return c == '-'; };
  const std::string word = in_lower_case(trim(typed.substr(0, longest), is_dash));
  const auto distance = [&](const std::string& name) {
    const std::string_view known = trim(name, is_dash);
    const std::size_t shared = std::ranges::mismatch(word, known).in1 - word.begin();
    const bool starts_alike = shared >= std::clamp<std::size_t>(word.size(), 3, 5) ||
                              (shared >= 3 && shared == known.size());
    const std::size_t slips = slips_between(word, known);
    return std::pair(starts_alike ? std::min<std::size_t>(slips, 1) : slips, slips);
  };
  const auto nearest = std::ranges::min_element(names, {}, distance);
  return nearest != names.end() && distance(*nearest).first <= (word.size() + 1) / 3
             ? fmt::format(" Did you mean {}?", *nearest)
             : "";
}

std::uint64_t parse_count(std::string_view text, std::uint64_t least) {
  if (const auto count = parse_number<std::uint64_t>(text); count >= least) return *count;
  refuse(text, fmt::format("a whole number from {} up", least));
}

std::pair<std::string, std::string> parse_assignment(const std::string& value, std::size_t at,
                                                     std::string_view form) {
  if (at == npos || at == 0) refuse(value, form);
  return {value.substr(0, at), value.substr(at + 1)};
}

NamedRange parse_difficulty(std::string_view text) {
  const std::string_view low = text.substr(0, text.find(".."));
  NamedRange range{std::string(low), std::string(low == text ? low : text.substr(low.size() + 2))};
  if (std::ranges::any_of(all_kinds(),
                          [&](Kind kind) { return range.on(rules_of(kind).ladder).has_value(); }))
    return range;
  std::array<std::string_view, rung_count> names;
  for (int rung = 0; rung < rung_count; ++rung) names[rung] = name(static_cast<Rung>(rung));
  refuse(text, fmt::format("easy, medium, hard, expert, one of {}, or a range such as easy..hard",
                           fmt::join(names, ", ")));
}

int parse_int(std::string_view text, int least, int most) {
  if (const auto number = parse_number(text); number >= least && number <= most) return *number;
  refuse(text, fmt::format("a whole number from {} to {}", least, most));
}

double parse_real(std::string_view text, double least, double most) {
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc{} && end == text.data() + text.size() && value >= least && value <= most)
    return value;
  refuse(text, fmt::format("a number from {} to {}", least, most));
}

std::size_t parse_choice(std::string_view text, std::span<const std::string_view> choices) {
  const auto found = std::ranges::find(choices, text);
  if (found == choices.end()) refuse(text, fmt::format("one of {}", fmt::join(choices, ", ")));
  return static_cast<std::size_t>(found - choices.begin());
}

Reason parse_reason(std::string_view text) {
  if (text == name(Reason::blocked))
    throw Failure("no mark can ever be on a wall, a tree or a hole. Name another rule.");
  std::vector<Reason> reasons;
  std::vector<std::string_view> names;
  for (const Kind kind : all_kinds()) {
    const auto droppable = rules_of(kind).droppable;
    for (const Reason reason : droppable != nullptr ? droppable() : std::vector<Reason>()) {
      if (std::ranges::count(reasons, reason) > 0) continue;
      reasons.push_back(reason);
      names.push_back(name(reason));
    }
  }
  return reasons[parse_choice(text, names)];
}

Size parse_size(std::string_view text) {
  if (const auto side = parse_number(text)) return {*side, *side};
  if (const auto sides = parse_two<int>(text, "xX")) return {sides->first, sides->second};
  refuse(text, "N or ROWSxCOLUMNS, such as 14 or 12x8");
}

Cell parse_cell(std::string_view text) {
  const auto place = parse_two<unsigned>(text, ",");
  if (!place || std::max(place->first, place->second) >= max_side) {
    refuse(text, fmt::format("ROW,COLUMN, each from 0 to {}", max_side - 1));
  }
  return {static_cast<int>(place->first), static_cast<int>(place->second)};
}

Shard parse_shard(std::string_view text) {
  const auto parts = parse_two<std::uint64_t>(text, "/");
  if (!parts || parts->first >= parts->second)
    refuse(text, "I/N with I from 0 to N-1, such as 0/4");
  return {parts->first, parts->second};
}

std::string available_isas() {
  std::vector<std::string_view> names;
  for (const Isa isa : simd::all_isas) {
    if (available(isa)) names.push_back(name(isa));
  }
  return fmt::format("{}", fmt::join(names, " "));
}

Isa parse_isa(std::string_view text) {
  std::array<std::string_view, simd::all_isas.size()> names;
  std::transform(simd::all_isas.begin(), simd::all_isas.end(), names.begin(),
                 [](Isa isa) { return name(isa); });
  const Isa isa = simd::all_isas[parse_choice(text, names)];
  if (!available(isa))
    throw Failure(fmt::format("this processor cannot run {}. It has: {}.", text, available_isas()));
  return isa;
}

}  // namespace gridsieve
