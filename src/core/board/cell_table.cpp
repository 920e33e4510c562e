#include "core/board/cell_table.hpp"

#include <algorithm>
#include <charconv>

namespace gridsieve {

CellValue CellTable::cell_in(std::string_view text) const {
  if (text.size() == 1) return cell_of(text[0]);
  std::uint16_t clue = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), clue);
  const bool is_clue = error == std::errc{} && end == text.end() && has_number(clue);
  return is_clue ? CellValue{Symbol::clue, clue} : CellValue{};
}

// No branch depends on the cells' colours.
PackedCells CellTable::pack(std::string_view text, char separator, std::size_t most) const {
  const std::size_t step = separator == '\0' ? 1 : 2;
  most = std::min(most, (text.size() + step - 1) / step);
  const auto is_set_off = [&](std::size_t cell) {
    return step == 1 || 2 * cell + 1 == text.size() || text[2 * cell + 1] == separator;
  };
  PackedCells packed;
  std::uint64_t all = 0;
  for (std::size_t first = 0, count = 0; count == first && first < most; first += 16) {
    std::uint64_t sum = 0;
    for (const std::size_t end = std::min(most, first + 16); count < end; ++count) {
      const std::uint64_t own = lanes(text[count * step]);
      if ((own >> flags_at & is_no_cell) != 0 || !is_set_off(count)) break;
      sum |= own << (count - first);
      all |= own;
    }
    packed.add(sum, static_cast<int>(count - first));
  }
  packed.flags = all >> flags_at;
  return packed;
}

}  // namespace gridsieve
