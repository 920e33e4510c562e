// Keeps text from the input as text, wherever it goes.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace gridsieve {

// How many bytes the UTF-8 character at the start of `text` takes, or 0 if it is not one.
std::size_t utf8_length(std::string_view text);

// Control characters, direction overrides and broken UTF-8 become \xNN.
std::string for_terminal(std::string_view text);

// A short piece of the input for a message, in quotes.
std::string in_quotes(std::string_view text, std::size_t longest = 40);

// A record's name, as in " ('easy-7')". Nothing for none.
inline std::string in_brackets(std::string_view name) {
  constexpr std::size_t longest = 80;
  return name.empty() ? "" : std::string(" (").append(in_quotes(name, longest)).append(")");
}

// With its quotes. Broken UTF-8 becomes U+FFFD.
void append_json_string(std::string& out, std::string_view text);

// Broken UTF-8 becomes U+FFFD.
std::string as_utf8(std::string_view text);

std::string for_xml(std::string_view text);

// Whether a spreadsheet would run the text as a formula, or would once leading apostrophes go.
bool reads_as_formula(std::string_view text);

// Quoted where RFC 4180 needs it, and behind an apostrophe if it reads as a formula.
void append_csv_field(std::string& out, std::string_view text);

// Takes one UTF-8 character, or one byte that starts none, off the front of `text`.
inline std::string_view take_character(std::string_view& text) {
  const std::string_view character = text.substr(0, std::max<std::size_t>(utf8_length(text), 1));
  text.remove_prefix(character.size());
  return character;
}

}  // namespace gridsieve
