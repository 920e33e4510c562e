#include "spelling/puzzlink_bodies.hpp"

#include "marking/genre.hpp"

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

}  // namespace

std::span<const LinkedGenre> linked_genres() {
  static const std::array<LinkedGenre, 4> genres{
      {{"hitori", &marking::hitori.traits, read_hitori_body},
       {"akari", &marking::akari.traits, read_akari_body},
       {"lightup", &marking::akari.traits, read_akari_body},
       {"starbattle", &marking::star_battle.traits, read_star_body}}};
  return genres;
}

}  // namespace gridsieve
