#include "read/replies/labels.hpp"

#include "read/replies/words.hpp"

namespace gridsieve {
namespace {

using Names = Label::Names;

constexpr std::size_t longest_label = 48;

// A row's number has one or two digits.
bool skip_number(std::string_view& text) {
  const std::size_t digits = std::ranges::find_if_not(text, is_digit) - text.begin();
  if (digits == 0 || digits > 2) return false;
  text.remove_prefix(digits);
  return true;
}

std::optional<std::string_view> after_row_label(std::string_view text) {
  const bool is_named = !text.empty() && to_lower(text[0]) == 'r';
  if (is_named) text = trim(text.substr(starts_ignoring_case(text, "row") ? 3 : 1));
  if (!skip_number(text)) return std::nullopt;
  text = trim(text);
  const bool has_end = take_start(text, ":") || take_start(text, ")") ||
                       (is_named && (take_start(text, "=") || text.starts_with('|')));
  return has_end ? std::optional(text) : std::nullopt;
}

bool is_column_word(std::string_view word) {
  static constexpr std::array<std::string_view, 8> starts{"col",   "kol",   "spalte", "sütun",
                                                          "Столб", "столб", "Колон",  "колон"};
  return contains(word, "列") || contains(word, "열") ||
         std::ranges::any_of(starts, [&](auto start) { return starts_ignoring_case(word, start); });
}

// The words and the number of a label.
struct Parts {
  void add_word(std::string_view word) {
    ++words;
    names_column |= is_column_word(word);
    // A word of another script may hold the number.
    may_name_row |= equal_ignoring_case(word, "row") || equal_ignoring_case(word, "line") ||
                    !std::ranges::all_of(word, is_letter);
    if (numbers == 0 || numbered_word.empty()) numbered_word = word;
  }

  [[nodiscard]] Names names() const {
    constexpr int most_words = 3;
    if (words == 0 || words > most_words || numbers > 1) return Names::nothing;
    if (names_column || (numbers == 1 && to_lower(numbered_word[0]) == 'c')) return Names::column;
    return numbers == 1 ? Names::numbered : may_name_row ? Names::loosely : Names::nothing;
  }

  int words = 0;
  int numbers = 0;
  std::string_view numbered_word;  // the last before the number, or else the first
  bool names_column = false;
  bool may_name_row = false;
};

Names names_in(std::string_view label) {
  static constexpr CharacterSet is_filler(" \t_#.\"'{}[]");
  Parts parts;
  while (!label.empty()) {
    if (const std::string_view word = leading_letters(label); !word.empty()) {
      parts.add_word(word);
      label.remove_prefix(word.size());
    } else if (is_digit(label[0])) {
      if (!skip_number(label)) return Names::nothing;
      ++parts.numbers;
    } else if (label[0] == '(' && parts.words > 0) {
      take_until(label, ')');
    } else if (is_filler(label[0])) {
      label.remove_prefix(1);
    } else {
      return Names::nothing;
    }
  }
  return parts.names();
}

// "Zeile 3 0 1 1 0", "第3行 0110" or "Row 3 is 0110".
Label label_without_colon(std::string_view text, const Alphabet& alphabet) {
  std::string_view rest = text.substr(leading_letters(text).size());
  while (!rest.empty() && contains(" _#", rest[0])) rest.remove_prefix(1);
  if (!skip_number(rest)) return {};
  if (!rest.empty() && !is_letter(rest[0])) rest.remove_prefix(leading_letters(rest).size());
  const Names names = names_in({text.data(), rest.data()});
  if (!take_start(rest, ".") && !take_start(rest, ")") && !rest.starts_with(' ')) return {};
  rest = trim(rest);
  for (const std::string_view arrow : {"->", "→", "–", "—"}) take_start(rest, arrow);
  if (const std::string_view verb = leading_letters(rest);
      names == Names::numbered && verb.size() == 2 && is_word(verb, alphabet))
    return {Names::loosely, rest.substr(verb.size()), false};
  return {names, rest, false};
}

}  // namespace

Label label_of(std::string_view line, const Alphabet& alphabet) {
  static constexpr CharacterSet leads_label(" \t-*>|\"'{");
  std::string_view text = line;
  take_start(text, "•");
  while (!text.empty() && leads_label(text[0])) text.remove_prefix(1);
  if (const auto rest = after_row_label(text)) return {Names::row, *rest};

  // Letters that are cells start no label.
  const std::string_view letters = leading_letters(text);
  const bool starts_with_cell =
      !letters.empty() && alphabet.are_cells(letters) && !is_word(letters, alphabet);
  Label label;
  const std::string_view start = text.substr(0, longest_label);
  if (const std::size_t colon = std::min(start.find(':'), start.find('='));
      colon != npos && !starts_with_cell && colon + 1 < text.size())
    label = {names_in(text.substr(0, colon)), text.substr(colon + 1)};
  if (label.names == Names::nothing && !letters.empty() && !starts_with_cell)
    label = label_without_colon(text, alphabet);
  return label.names == Names::nothing ? Label{.rest = line} : label;
}

}  // namespace gridsieve
