// Words in any language, as told from letters that are cells.
#pragma once

#include <string_view>
#include "read/spelling/alphabet.hpp"
#include "system/io/text.hpp"

namespace gridsieve {

// The bytes of the letter at the start of a text that is not empty, or 0. Symbols, punctuation and
// emoji are no letters.
inline std::size_t letter_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0xC3) return is_letter(text[0]) ? 1 : 0;
  const bool is_symbol = lead == 0xE2 || lead >= 0xEE || text.starts_with("\xE3\x80") ||
                         text.starts_with("×") || text.starts_with("÷");
  return is_symbol ? 0 : std::min<std::size_t>(lead < 0xE0 ? 2 : 3, text.size());
}

// The letters at the start of the text.
inline std::string_view leading_letters(std::string_view text) {
  std::size_t end = 0;
  for (std::size_t length = 1; end < text.size() && length > 0; end += length)
    length = letter_length(text.substr(end));
  return text.substr(0, end);
}

// Whether a run of letters is a word, and not cells such as xoxo, ABBA or None.
bool is_word(std::string_view letters, const Alphabet& alphabet);

// The first word, as a part of the text. If there is none, it is empty and at the end.
std::string_view first_word(std::string_view text, const Alphabet& alphabet);

}  // namespace gridsieve
