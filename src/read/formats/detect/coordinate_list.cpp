// Lists of coordinates are read only on request. Here they are told from grids of three columns.
#include <set>

#include "read/formats/detect/foreign.hpp"
#include "read/spelling/given_list.hpp"
#include "system/io/failure.hpp"

namespace gridsieve {
namespace {

using Numbers = std::vector<int>;

// A spreadsheet may put empty cells behind a list's numbers, but not before one.
bool has_gap(std::string_view line) {
  const std::string_view filled = line.substr(0, line.find_last_not_of(",; \t\r") + 1);
  return filled.starts_with(',') || filled.starts_with(';') || contains(filled, ",,") ||
         contains(filled, ";;");
}

// Nothing unless the line is small numbers alone.
Numbers numbers_in(std::string_view line) {
  constexpr int largest = UINT16_MAX;
  const auto between = [](char c) { return is_separator(c) || c == '(' || c == ')' || c == 'x'; };
  Numbers numbers;
  // Runs of spaces may be empty cells.
  if (std::ranges::count(line, 'x') > 1 || contains(line, "   ") || line.ends_with("  ") ||
      has_gap(line))
    return {};
  for (std::string_view word = take_word(line, between); !word.empty();
       word = take_word(line, between)) {
    const int number = word.size() > 1 && word[0] == '0' ? -1 : parse_number(word).value_or(-1);
    if (number < 0 || number > largest || numbers.size() == 3) return {};
    numbers.push_back(number);
  }
  return numbers;
}

struct List {
  Numbers head;  // from up to two lines of sizes and counts
  std::vector<Numbers> triples;
};

// Whether the triples are distinct places, each with a value before or after it. They must lie
// within the size that `head` starts with, if it has one.
bool are_places(std::span<const Numbers> triples, const Numbers& head, Kind kind) {
  const int side = head.empty() ? max_side : std::max(head[0], head[head.size() > 1 ? 1 : 0]);
  for (const int value_at : {2, 0}) {
    std::set<std::pair<int, int>> places;
    const auto is_new_place = [&](const Numbers& triple) {
      const int other = triple[2 - value_at];
      return (triple[value_at] > 0 || !contains(kind->codec.blanks, '0')) &&
             std::max(triple[1], other) <= side && places.emplace(triple[1], other).second;
    };
    if (std::ranges::all_of(triples, is_new_place)) return true;
  }
  return false;
}

List list_at_top(Sample& sample) {
  List list;
  std::size_t index = sample.next_filled(0);
  const auto numbers_here = [&] { return numbers_in(sample.line(index).value_or("")); };
  const std::string_view top = sample.line(index).value_or("");
  const auto is_of_names = [](char c) { return is_letter(c) || is_separator(c); };
  if (std::ranges::all_of(top, is_of_names) && split_row(top, sample.options).width() == 3) ++index;
  for (int lines = 0; lines < 2 && numbers_here().size() % 3 != 0; ++lines, ++index) {
    const Numbers numbers = numbers_here();
    // Packed cells, such as 1001, are no size.
    if (numbers[0] > max_side * max_side / 4 || (numbers[0] > max_side && lines == 0)) return {};
    list.head.insert(list.head.end(), numbers.begin(), numbers.end());
  }
  const bool is_no_grid = !list.head.empty() && std::ranges::count(list.head, 3) == 0;
  while (numbers_here().size() == 3 && !contains(sample.line(index).value_or(""), 'x')) {
    list.triples.push_back(numbers_here());
    ++index;
    while (is_no_grid && sample.line(index).value_or("").starts_with("# ")) ++index;
  }
  // Anything but another list's head below them makes them rows of something else.
  if (!is_blank_row(sample.line(index).value_or(""), sample.options) && numbers_here().empty())
    return {};
  // "ROWS COLUMNS COUNT"
  if (list.head.empty() && list.triples.size() > 1 &&
      list.triples[0][2] + 1 == std::ssize(list.triples) &&
      are_places(std::span(list.triples).subspan(1), list.triples[0], sample.options.kind)) {
    list.head = list.triples[0];
    list.triples.erase(list.triples.begin());
  }
  return list;
}

bool is_valid_grid(const List& list, Kind kind) {
  if (kind->is_likely_puzzle == nullptr || list.triples.size() > max_side) return false;
  Board board{{static_cast<int>(list.triples.size()), 3}};
  for (int r = 0; r < board.size.rows; ++r) {
    for (int c = 0; c < 3; ++c) {
      if (list.triples[r][c] == 0) continue;
      board.clue_cells[r] |= bit_at(c);
      board.clues.push_back(static_cast<std::uint16_t>(list.triples[r][c]));
    }
  }
  return kind->is_likely_puzzle(board);
}

}  // namespace

void refuse_coordinate_list(Sample& sample) {
  const Kind kind = sample.options.kind;
  if (!kind->has_puzzles() || sample.options.alphabet.has_space()) return;
  const List list = list_at_top(sample);
  const auto count = static_cast<int>(list.triples.size());
  if (count == 0 || list.head == Numbers{count, 3} || (list.head == Numbers{3} && count == 3) ||
      !are_places(list.triples, {}, kind))
    return;
  const bool head_agrees = std::ranges::count(list.head, count) > 0 ||
                           (!list.head.empty() && are_places(list.triples, list.head, kind));
  if (head_agrees || count > 1 || is_valid_grid(list, kind))
    throw Failure(words_on_list_without_origin(sample.options) + " If it is a grid, pass " +
                  in_message({Setting::size}) + ".");
}

}  // namespace gridsieve
