#include "read/spelling/puzzlink_bodies.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "kinds/marking/genre.hpp"

namespace gridsieve {
namespace {

// -1 unless it is in lower case.
int number_in_link(std::string_view digits, int base) {
  const auto number = parse_number<std::uint16_t>(digits, base);
  return number && std::ranges::none_of(digits, is_upper) ? *number : -1;
}

// A number in base 36. One of two digits is behind a minus.
bool read_hitori_body(BoardBuilder& builder, std::string_view body, Size /*size*/) {
  while (!body.empty()) {
    const char* at = body.data();
    const std::size_t length = take_start(body, "-") ? 2 : 1;
    const int number = body.size() < length ? -1 : number_in_link(body.substr(0, length), 36);
    if (number < 0 && *at != '.')
      return builder.fail("a Hitori link has numbers in base 36, and dots for cells without one.",
                          at);
    body.remove_prefix(length);
    if (!builder.add(number < 0 ? Symbol::blank : Symbol::clue, number)) return false;
  }
  return true;
}

// A digit below 15 is a wall's number, plus five for each open cell behind it. Those may be past
// the last cell.
bool read_akari_body(BoardBuilder& builder, std::string_view body, Size size) {
  int left = size.cells();
  for (const char& c : body) {
    const int digit = number_in_link({&c, 1}, 36);
    if ((digit < 0 && c != '.') || digit == 15)
      return builder.fail("an Akari link has 0 to e and dots for walls, and g to z for open cells.",
                          &c);
    const bool is_wall = digit < 15;
    if (is_wall && !builder.add(Symbol::clue, digit < 0 ? solid : digit % 5)) return false;
    left -= is_wall ? 1 : 0;
    const int open = is_wall ? std::clamp(digit / 5, 0, left) : digit - 15;
    if (!builder.add_many(Symbol::blank, open)) return false;
    left -= open;
  }
  return true;
}

// The stars, a slash, and then five borders to a digit: those right of cells, then those below.
bool read_star_body(BoardBuilder& builder, std::string_view body, Size size) {
  const std::string_view stars = take_until(body, '/');
  const int first_below = (size.rows * (size.columns - 1) + 4) / 5;
  if (std::ssize(body) != first_below + ((size.rows - 1) * size.columns + 4) / 5 ||
      std::ranges::any_of(body, [](const char& c) {
        return number_in_link({&c, 1}, 32) < 0;
      }))
    return builder.fail("the link's borders do not fit its size. Is it cut off?");
  const auto is_open = [&](Cell cell, Cell other) {
    const int r = std::min(cell.row, other.row);
    const int c = std::min(cell.column, other.column);
    const int border =
        cell.row == other.row ? r * (size.columns - 1) + c : 5 * first_below + r * size.columns + c;
    return !has_bit(number_in_link(body.substr(border / 5, 1), 32), 4 - border % 5);
  };
  std::vector<int> regions(size.cells());
  for (int start = 0, count = 0; start < size.cells(); ++start) {
    std::vector<Cell> reached;
    if (regions[start] == 0) reached.push_back({start / size.columns, start % size.columns});
    if (regions[start] == 0) regions[start] = ++count;
    while (!reached.empty()) {
      const Cell cell = reached.back();
      reached.pop_back();
      for (const Cell other : marking::cells_beside(cell)) {
        if (!size.contains(other) || regions[marking::index_of(other, size)] != 0 ||
            !is_open(cell, other))
          continue;
        regions[marking::index_of(other, size)] = count;
        reached.push_back(other);
      }
    }
    builder.add(Symbol::clue, regions[start]);
  }
  return builder.add_part(stars);
}

constexpr int empty_place = -1;

// Takes `count` places beside the grid off the front of the body. A number is a digit in that base,
// or two behind a minus. In hex, g to z are 1 to 20 empty places.
bool take_places(BoardBuilder& builder, std::string_view& body, int count, int base,
                 std::vector<int>& places) {
  while (std::ssize(places) < count && !body.empty()) {
    const char* at = body.data();
    const std::size_t length = take_start(body, "-") ? 2 : 1;
    const int number = body.size() < length ? -1 : number_in_link(body.substr(0, length), base);
    const bool is_gap = base == 16 && *at >= 'g' && *at <= 'z';
    if (number < 0 && !is_gap) return builder.fail("this is no clue of such a link.", at);
    places.insert(places.end(), is_gap ? *at - 'g' + 1 : 1, is_gap ? empty_place : number);
    body.remove_prefix(length);
  }
  return std::ssize(places) == count ||
         builder.fail("the link's clues do not fit its size. Is it cut off?");
}

// The rows' and the columns' clues, as a line spells them. In a link the columns come first. Each
// line has `depth` places, from the grid outwards.
bool take_line_clues(BoardBuilder& builder, std::string_view& body, Size size, Size depth, int base,
                     std::array<std::string, 2>& texts) {
  const int first_of_rows = size.columns * depth.columns;
  std::vector<int> places;
  if (!take_places(builder, body, first_of_rows + size.rows * depth.rows, base, places))
    return false;
  const std::string_view none = builder.options.kind->parts[0].codec.blanks;
  const auto spell = [&](int first, int lines, int each) {
    std::string text;
    for (auto line = places.begin() + first; lines-- > 0; line += each) {
      std::vector<int> numbers(line, line + each);
      std::erase(numbers, empty_place);
      text.append(numbers.empty()
                      ? std::string(none)
                      : fmt::to_string(fmt::join(numbers.rbegin(), numbers.rend(), ",")));
      text += '/';
    }
    return text;
  };
  texts = {spell(first_of_rows, size.rows, depth.rows), spell(0, size.columns, depth.columns)};
  return true;
}

bool read_clues_alone(BoardBuilder& builder, std::string_view body, Size size, Size depth,
                      int base) {
  std::array<std::string, 2> texts;
  return take_line_clues(builder, body, size, depth, base, texts) &&
         (body.empty() || builder.fail("the link goes on after its last clue.", body.data())) &&
         builder.add_many(Symbol::blank, size.cells()) && builder.add_part(texts[0]) &&
         builder.add_part(texts[1]);
}

// A line has a place for each run that it has room for.
bool read_nonogram_body(BoardBuilder& builder, std::string_view body, Size size) {
  return read_clues_alone(builder, body, size, {(size.columns + 1) / 2, (size.rows + 1) / 2}, 16);
}

bool read_box_body(BoardBuilder& builder, std::string_view body, Size size) {
  return read_clues_alone(builder, body, size, {1, 1}, 32);
}

// After the counts, 0 to h is a tree with 0 to 17 empty cells behind it, and i to z is 1 to 18 of
// those alone.
bool read_tents_body(BoardBuilder& builder, std::string_view body, Size size) {
  constexpr int first_gap = 18;
  std::array<std::string, 2> texts;
  if (!take_line_clues(builder, body, size, {1, 1}, 16, texts)) return false;
  for (const char& c : body) {
    const int digit = number_in_link({&c, 1}, 36);
    if (digit < 0)
      return builder.fail("a Tents link has 0 to h for trees, and i to z for empty cells.", &c);
    if (!builder.add(digit < first_gap ? Symbol::clue : Symbol::blank, solid) ||
        !builder.add_many(Symbol::blank, digit % first_gap))
      return false;
  }
  return builder.finish() && builder.add_part(texts[0]) && builder.add_part(texts[1]);
}

}  // namespace

std::span<const LinkedGenre> linked_genres() {
  static const std::array<LinkedGenre, 7> genres{
      {{"hitori", &marking::hitori.traits, read_hitori_body},
       {"starbattle", &marking::star_battle.traits, read_star_body},
       {"akari", &marking::akari.traits, read_akari_body},
       {"lightup", &marking::akari.traits, read_akari_body},
       {"nonogram", &marking::nonogram.traits, read_nonogram_body},
       {"box", &marking::kakurasu.traits, read_box_body},
       {"tents", &marking::tents.traits, read_tents_body}}};
  return genres;
}

}  // namespace gridsieve
