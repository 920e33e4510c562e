#include "read/replies/words.hpp"

#include "read/spelling/cell_words.hpp"

namespace gridsieve {
namespace {

bool is_of_cell_words(std::string_view letters, const Alphabet& alphabet) {
  while (!letters.empty()) {
    if (alphabet.meaning_of(alphabet.take_cell(letters)) == Symbol::none) return false;
  }
  return true;
}

}  // namespace

bool is_word(std::string_view letters, const Alphabet& alphabet) {
  static constexpr CharacterSet is_usual_cell("xowbXOWB");
  // Most words start with three different letters, the first of which starts no cell.
  if (letters.size() >= 3 && ((letters[0] | letters[1] | letters[2]) & 0x80) == 0) {
    const int first = letters[0] | ' ';
    const int second = letters[1] | ' ';
    const int third = letters[2] | ' ';
    if (first != second && second != third && first != third && !alphabet.is_cell(letters[0]) &&
        !contains("xowbntf", static_cast<char>(first)))
      return true;
  }
  if (alphabet.is_of_words() && is_of_cell_words(letters, alphabet)) return false;
  std::array<std::uint32_t, 2> first_two{};
  std::size_t count = 0;
  bool has_third = false;
  bool are_cells = true;
  for (std::string_view rest = letters; !rest.empty() && (are_cells || !has_third); ++count) {
    const std::string_view letter = rest.substr(0, std::max<std::size_t>(letter_length(rest), 1));
    rest.remove_prefix(letter.size());
    std::uint32_t code = 0;
    for (const char byte : letter) code = code << 8 | static_cast<unsigned char>(to_lower(byte));
    std::uint32_t& seen = first_two[first_two[0] == 0 || first_two[0] == code ? 0 : 1];
    if (seen == 0) seen = code;
    has_third = has_third || seen != code;
    are_cells =
        are_cells && (alphabet.meaning_of(letter) != Symbol::none || is_usual_cell(letter[0]));
  }
  const bool is_pattern = count > 3 && !has_third;
  if (count <= 1 || are_cells || is_pattern) return false;
  return !contains("ntf", to_lower(letters[0])) || letters.size() > 5 || !is_cell_word(letters);
}

std::string_view first_word(std::string_view text, const Alphabet& alphabet) {
  while (!text.empty()) {
    const std::string_view letters = leading_letters(text);
    if (letters.size() > 1 && is_word(letters, alphabet)) return letters;
    text.remove_prefix(std::max<std::size_t>(letters.size(), 1));
  }
  return text;
}

}  // namespace gridsieve
