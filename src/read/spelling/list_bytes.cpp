#include "read/spelling/list_bytes.hpp"

#include <string>

namespace gridsieve {

CellTable ListBytes::table_for(const ReadOptions& options) {
  const Alphabet& alphabet = options.alphabet;
  CellTable table = static_cast<const CellTable&>(alphabet);
  const auto define = [&](char byte, CellValue cell, unsigned flags) {
    table.define_clue(byte, cell.clue);
    table.define(byte, cell.symbol, flags);
  };
  const auto word = [&](int number) {
    return alphabet.has_long_words() ? alphabet.cell_of(std::to_string(number)) : CellValue{};
  };
  for (int number = least; number < least + numbers; ++number) {
    if (const CellValue cell = word(number); cell.symbol != Symbol::none) {
      define(of(number), cell, CellTable::may_spoil_a_puzzle);
    } else if (number > 9) {
      define(of(number), alphabet.cell_with_digits(number), CellTable::may_spoil_a_puzzle);
    } else if (number < 0) {
      const CellValue own = options.as_read(options.codec().cell_numbered(number));
      define(of(number), own,
             number == -1        ? is_minus_one
             : own.clue == solid ? is_numbered_wall
                                 : 0U);
    }
  }
  const bool is_blank = options.kind->has_puzzles() && alphabet["null"] == Symbol::none;
  define(null, {is_blank ? Symbol::blank : Symbol::none}, 0);
  return table;
}

}  // namespace gridsieve
