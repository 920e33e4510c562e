#include "spelling/alphabet.hpp"

#include "io/escape.hpp"
#include "io/failure.hpp"
#include "io/option_names.hpp"
#include "io/text.hpp"

namespace gridsieve {
namespace {

void check_symbols(std::string_view symbols, Kind kind) {
  const auto refuse = [&](const std::string& why) {
    throw Failure(OPTION(symbols) " " + in_quotes(symbols) + ": " + why);
  };
  if (traits(kind).has_clues) refuse("Nurikabe's cells are fixed. Leave the flag out.");
  if (symbols.size() < 2) refuse("give the zero, the one, then any blanks, as in 012.");
  if (!traits(kind).has_puzzles && symbols.size() > 2)
    refuse("a path has no blanks. Give two symbols.");
  for (const char c : symbols) {
    if (c <= ' ' || c > '~' || contains(",;|/\"'", c)) {
      refuse("use ASCII characters other than spaces, quotes and the separators , ; | /");
    }
    if (symbols.find(c) != symbols.rfind(c)) refuse("give each symbol once.");
  }
}

}  // namespace

Alphabet::Alphabet(Kind kind, std::string_view symbols, bool in_play) : custom_(!symbols.empty()) {
  const auto mark = [&](std::string_view characters, Symbol symbol) {
    for (const char c : characters) symbols_[index(c)] = symbol;
  };
  const KindTraits& own = traits(kind);
  mark(own.blanks, Symbol::blank);
  mark(own.blacks, Symbol::one);
  mark(own.clues, Symbol::clue);
  if (in_play) mark(own.whites, Symbol::zero);
  if (custom_) {
    check_symbols(symbols, kind);
    add_custom(symbols);
  }
  for (std::size_t at = 0; at < own.colours.size() && !custom_; at += 2) {
    add_pair(own.colours[at], own.colours[at + 1], 1U << at / 2);
    add_pair(to_upper(own.colours[at]), to_upper(own.colours[at + 1]), 1U << at / 2);
  }
}

void Alphabet::add_pair(char zero, char one, unsigned pair) {
  symbols_[index(zero)] = Symbol::zero;
  symbols_[index(one)] = Symbol::one;
  pairs_[index(zero)] = pairs_[index(one)] = static_cast<std::uint8_t>(pair);
}

void Alphabet::add_custom(std::string_view symbols) {
  // Letters count in either case; the spelling that was given goes last, so that it wins.
  using Spelling = char (*)(char);
  for (const Spelling spell :
       {Spelling{to_lower}, Spelling{to_upper}, Spelling{[](char c) { return c; }}}) {
    add_pair(spell(symbols[0]), spell(symbols[1]), 1);
    for (const char blank : symbols.substr(2)) symbols_[index(spell(blank))] = Symbol::blank;
  }
}

}  // namespace gridsieve
