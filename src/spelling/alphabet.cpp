#include "spelling/alphabet.hpp"

#include "io/escape.hpp"
#include "io/failure.hpp"
#include "io/option_names.hpp"
#include "io/text.hpp"

namespace gridsieve {
namespace {

std::vector<std::string_view> checked_symbols(std::string_view symbols, Kind kind) {
  const auto refuse = [&](const std::string& why) {
    throw Failure(OPTION(symbols) " " + in_quotes(symbols) + ": " + why);
  };
  std::vector<std::string_view> characters;
  for (std::string_view rest = symbols; !rest.empty();) {
    const std::string_view character = take_character(rest);
    if (!can_be_symbol(character))
      refuse("use printable characters other than quotes and the separators , ; | /");
    if (std::ranges::count(characters, character) > 0) refuse("give each symbol once.");
    characters.push_back(character);
  }
  if (characters.size() < 2 && !traits(kind).has_clues)
    refuse("give the zero, the one, then any blanks, as in 012.");
  if (!traits(kind).has_puzzles && characters.size() > 2)
    refuse("a path has no blanks. Give two symbols.");
  return characters;
}

}  // namespace

bool can_be_symbol(std::string_view character) {
  if (character.size() > 1) return for_terminal(character) == character;
  return character[0] >= ' ' && character[0] <= '~' && !contains(",;|/\"'", character[0]);
}

Alphabet::Alphabet(Kind kind, std::string_view symbols, bool in_play) : custom_(symbols) {
  const auto mark = [&](std::string_view characters, Symbol symbol) {
    for (const char c : characters) symbols_[index(c)] = symbol;
  };
  const KindTraits& own = traits(kind);
  mark(own.blanks, Symbol::blank);
  mark(own.clues, Symbol::clue);
  if (in_play) mark(own.whites, Symbol::zero);
  if (is_custom()) {
    add_custom(kind);
    return;
  }
  mark(own.blacks, Symbol::one);
  for (const char black : own.blacks)
    pairs_[index(black)] = black == '#' ? black_as_hash : black_as_x;
  for (std::size_t at = 0; at < own.colours.size(); at += 2) {
    add_pair(own.colours[at], own.colours[at + 1], 1U << at / 2);
    add_pair(to_upper(own.colours[at]), to_upper(own.colours[at + 1]), 1U << at / 2);
  }
}

void Alphabet::add_pair(char zero, char one, unsigned pair) {
  symbols_[index(zero)] = Symbol::zero;
  symbols_[index(one)] = Symbol::one;
  pairs_[index(zero)] = pairs_[index(one)] = static_cast<std::uint8_t>(pair);
}

void Alphabet::add_custom(Kind kind) {
  const std::vector<std::string_view> characters = checked_symbols(custom_, kind);
  const std::size_t one = traits(kind).has_clues ? 0 : 1;
  const auto meaning = [&](std::size_t place) {
    return place < one ? Symbol::zero : place == one ? Symbol::one : Symbol::blank;
  };
  // Letters count in either case; the spelling that was given goes last, so that it wins.
  using Spelling = char (*)(char);
  for (const Spelling spell :
       {Spelling{to_lower}, Spelling{to_upper}, Spelling{[](char c) { return c; }}}) {
    for (std::size_t place = 0; place < characters.size(); ++place) {
      for (const char byte : characters[place])
        symbols_[index(spell(byte))] = characters[place].size() > 1 ? Symbol::part : meaning(place);
    }
  }
  for (std::size_t place = 0; place < characters.size(); ++place) {
    if (characters[place].size() > 1) long_symbols_.emplace_back(characters[place], meaning(place));
  }
}

Symbol Alphabet::operator[](std::string_view character) const {
  for (const auto& [text, symbol] : long_symbols_) {
    if (text == character) return symbol;
  }
  return Symbol::none;
}

std::size_t Alphabet::length_of(std::string_view text) const {
  return has_long_symbol() ? count_characters(text) : text.size();
}

}  // namespace gridsieve
