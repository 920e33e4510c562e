#include "spelling/marks.hpp"

#include "io/text.hpp"

namespace gridsieve {
namespace {

// Nothing unless every cell is written as 0 or 1.
std::optional<Lines> marks_of_mask(const Board& board, const Alphabet& alphabet) {
  const auto value_of = [&](char digit) {
    return CellValue{alphabet[digit],
                     alphabet[digit] == Symbol::clue ? alphabet.clue_of(digit) : std::uint16_t{0}};
  };
  const CellValue zero = value_of('0');
  const CellValue one = value_of('1');
  if (one.symbol != Symbol::clue || alphabet.meaning_in_solution(one.clue) == Symbol::blank)
    return std::nullopt;
  Lines marks{};
  bool is_of_digits = true;
  for_each_cell(board, [&](Cell cell, CellValue value) {
    marks[cell.row] |= std::uint64_t{value == one} << cell.column;
    is_of_digits = is_of_digits && (value == one || value == zero);
  });
  return is_of_digits ? std::optional(marks) : std::nullopt;
}

// Reads from the front of a text. Each call that fails may leave it anywhere.
class CellList {
 public:
  explicit CellList(std::string_view text) : rest(text) {}

  bool take_whole() { return take_object() || take_list(); }

  std::string_view rest;
  std::vector<std::array<int, 2>> cells;

 private:
  bool take(std::string_view any_of) {
    while (!rest.empty() && is_space(rest[0])) rest.remove_prefix(1);
    if (rest.empty() || !contains(any_of, rest[0])) return false;
    rest.remove_prefix(1);
    return true;
  }

  // One that no board has becomes -1.
  bool take_number(int& number) {
    const bool is_negative = take("-");
    const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
    rest.remove_prefix(digits.size());
    number = is_negative ? -1 : parse_number(digits).value_or(-1);
    return !digits.empty();
  }

  template <class TakeItem>
  bool take_items(std::string_view openers, std::string_view closers, TakeItem take_item) {
    if (!take(openers)) return false;
    while (!take(closers)) {
      if (!take_item()) return false;
      if (!take(",")) return take(closers);
    }
    return true;
  }

  bool take_pair() {
    auto& [row, column] = cells.emplace_back();
    return take("[(") && take_number(row) && take(",") && take_number(column) && take("])");
  }

  bool take_list() {
    return take_items("[({", "])}", [&] { return take_pair(); });
  }

  bool take_object() {
    const std::string_view start = rest;
    const bool is_object = take_items("{", "}", [&] {
      constexpr std::size_t longest_key = 80;
      const std::size_t end = rest.substr(0, longest_key).find_first_of(":[]{}()");
      rest.remove_prefix(end != npos ? end : 0);
      return take(":") && take_list();
    });
    if (!is_object) rest = start;
    if (!is_object) cells.clear();
    return is_object;
  }
};

}  // namespace

void settle_marks(ParsedRecord& parsed, const Alphabet& alphabet) {
  Board& solution = parsed.solution;
  const Board& puzzle = parsed.grid;
  if (const std::optional<Lines> marks = marks_of_mask(solution, alphabet))
    return solution.set_finished(solution.size, *marks);
  Board settled{solution.size, solution.ones};
  for_each_clue(solution, [&](Cell cell, std::uint16_t clue) {
    const bool has_clue = has_bit(puzzle.clue_cells[cell.row], cell.column);
    const bool is_bare_wall = clue == solid && parsed.shape.kind->cells == CellsAre::clues;
    if (has_clue && (is_bare_wall || puzzle.clues[clue_index(puzzle, cell)] == clue)) return;
    const Symbol meaning = alphabet.meaning_in_solution(clue);
    if (meaning == Symbol::one) settled.ones[cell.row] |= bit_at(cell.column);
    if (meaning != Symbol::none) return;
    settled.clue_cells[cell.row] |= bit_at(cell.column);
    // Regions are renamed when they are written, and none becomes 0.
    settled.clues.push_back(parsed.shape.kind->cells == CellsAre::regions ? 0 : clue);
  });
  settled.know_ones_and_clues();
  solution = settled;
  if (solution.clues.empty()) solution.set_finished(settled.size, settled.ones);
}

std::optional<std::string_view> last_list_of_cells(std::string_view text) {
  std::optional<std::string_view> last;
  for (std::size_t at = 0; (at = text.find_first_of("[({", at)) != npos;) {
    CellList list(text.substr(at));
    const bool is_list = list.take_whole();
    const std::size_t end = text.size() - list.rest.size();
    // Empty braces are common in prose and in TeX.
    if (is_list && (!list.cells.empty() || text[at] == '[')) {
      last = text.substr(at, end - at);
    } else if (list.cells.size() > 1) {
      // An earlier draft must not stand in for a list that is damaged or cut off.
      last.reset();
    }
    at = is_list || list.cells.size() > 1 ? end : at + 1;
  }
  return last;
}

bool read_list_of_cells(std::string_view list, int origin, Size size, Board& board) {
  CellList read(list);
  read.take_whole();
  Lines marks{};
  for (const auto [row, column] : read.cells) {
    if (!size.contains({row - origin, column - origin})) return false;
    marks[row - origin] |= bit_at(column - origin);
  }
  board.set_finished(size, marks);
  return true;
}

}  // namespace gridsieve
