#include "core/board/codec.hpp"

#include <algorithm>

namespace gridsieve {

std::string Codec::text_of(CellValue cell) const {
  if (const char character = character_of(cell); character != '\0') return {character};
  return cell.symbol == Symbol::clue ? std::to_string(cell.clue) : "";
}

int Codec::number_of(CellValue cell) const {
  const auto own = std::ranges::find(numbered, cell, &Numbered::cell);
  return own != numbered.end() ? own->number : cell.symbol == Symbol::one ? 1 : cell.clue;
}

CellValue Codec::cell_numbered(std::int64_t number) const {
  const auto own = std::ranges::find(numbered, number, &Numbered::number);
  return own != numbered.end() ? own->cell : CellValue{};
}

}  // namespace gridsieve
