// The values of flags. Each parser throws Failure, saying what it takes.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string_view>

#include "gridsieve/isa.hpp"
#include "read/records/records.hpp"
#include "run/judging/kind_table.hpp"

namespace gridsieve {

std::uint64_t parse_count(std::string_view text, std::uint64_t least);
int parse_int(std::string_view text, int least, int most);
double parse_real(std::string_view text, double least, double most);

// The place of `text` among `choices`.
std::size_t parse_choice(std::string_view text, std::span<const std::string_view> choices);

template <class Enum>
Enum parse_enum(std::string_view text, std::span<const std::string_view> names) {
  return static_cast<Enum>(parse_choice(text, names));
}
// Of a rule that some kind can do without.
Reason parse_reason(std::string_view text);
Size parse_size(std::string_view text);
Cell parse_cell(std::string_view text);
Shard parse_shard(std::string_view text);

// Refuses what the processor lacks.
Isa parse_isa(std::string_view text);
std::string available_isas();

// A rung or a level, or two of those with .. between.
NamedRange parse_difficulty(std::string_view text);

// As in " Did you mean check?", if one of the names is a slip of the finger away. Otherwise
// nothing.
std::string suggest_name(std::string_view typed, std::span<const std::string> names);

// The two sides of the equals sign at `at`. `form` is for the message.
std::pair<std::string, std::string> parse_assignment(const std::string& value, std::size_t at,
                                                     std::string_view form);

}  // namespace gridsieve
