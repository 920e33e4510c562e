#include "core/board/codec.hpp"

#include <algorithm>
#include <charconv>

namespace gridsieve {

std::string Codec::text_of(CellValue cell) const {
  if (const char character = character_of(cell); character != '\0') return {character};
  return cell.symbol == Symbol::clue ? std::to_string(cell.clue) : "";
}

int Codec::number_of(CellValue cell) const {
  const auto own = std::ranges::find(numbered, cell, &Numbered::cell);
  return own != numbered.end() ? own->number : cell.symbol == Symbol::one ? 1 : cell.clue;
}

CellValue Codec::cell_written_as(std::string_view text) const {
  for (const Symbol symbol : {Symbol::blank, Symbol::zero, Symbol::one}) {
    if (text.size() == 1 && text[0] != '\0' && text[0] == character_of({symbol})) return {symbol};
  }
  for (const auto [name, clue] : named_clues) {
    if (text == std::string_view(&name, 1)) return {Symbol::clue, clue};
  }
  std::uint16_t clue = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), clue);
  const bool is_clue = has_numbers() && error == std::errc{} && end == text.end() &&
                       clue >= digits[0] - '0' && clue <= largest_clue;
  return is_clue ? CellValue{Symbol::clue, clue} : CellValue{};
}

CellValue Codec::cell_numbered(std::int64_t number) const {
  const auto own = std::ranges::find(numbered, number, &Numbered::number);
  return own != numbered.end() ? own->cell : CellValue{};
}

}  // namespace gridsieve
