#include "read/spelling/puzzlink_bodies.hpp"

#include <fmt/format.h>

#include "kinds/marking/regions.hpp"
#include "kinds/nurikabe/kind.hpp"
#include "read/spelling/outer_clues.hpp"
#include "read/spelling/spell.hpp"

namespace gridsieve {
namespace {

// A clue above 15 starts with a sign, which says how many hex digits follow and what to add.
struct Lead {
  char sign;
  std::size_t digits;
  int offset;
};
constexpr std::array<Lead, 4> leads{{{'-', 2, 0}, {'+', 3, 0}, {'=', 3, 0x1000}, {'%', 3, 0x2000}}};

constexpr std::string_view link_digits = "0123456789abcdefghijklmnopqrstuvwxyz";

// The letters past hex are 1 to 20 empty places.
template <int base, char zero = '0'>
constexpr RunCode number_code = [] {
  RunCode code;
  code.define(zero, {Symbol::clue});
  code.define_clues(link_digits.substr(1, base - 1), 1);
  if (base == 16) code.define_gaps('g');
  return code;
}();

constexpr const RunCode& nurikabe_code = number_code<16, '.'>;

// A cell without a number is a dot, or has a question mark.
constexpr RunCode hitori_code = [] {
  RunCode code = number_code<link_digits.size()>;
  for (const char c : {'@', '%', '.'}) code.define(c, {Symbol::blank});
  return code;
}();

// A digit below 15 is a wall's number, plus five for each open cell behind it. Those may be past
// the last cell.
constexpr RunCode akari_code = [] {
  RunCode code;
  for (int digit = 0; digit < 15; ++digit)
    code.define(link_digits[digit], {Symbol::clue, static_cast<std::uint16_t>(digit % 5)}, 0,
                digit / 5);
  code.define('.', {Symbol::clue, solid});
  code.define_gaps('g');
  code.overrun = 2;
  return code;
}();

// 0 to h is a tree with 0 to 17 empty cells behind it.
constexpr RunCode tents_code = [] {
  RunCode code;
  for (int digit = 0; link_digits[digit] <= 'h'; ++digit)
    code.define(link_digits[digit], {Symbol::clue, solid}, 0, digit);
  code.define_gaps('i');
  return code;
}();

// -1 if it is none in that base.
int digit_in_link(char c, int base) {
  const CellValue digit = hitori_code.table.cell_of(c);
  return digit.symbol == Symbol::clue && digit.clue < base ? digit.clue : -1;
}

// Takes a digit, or two behind a minus, off the front of the body. -1 if there is neither.
int take_link_number(std::string_view& body, int base) {
  const char first = body[0];
  body.remove_prefix(1);
  if (first != '-') return digit_in_link(first, base);
  if (body.size() < 2) return -1;
  const int high = digit_in_link(body[0], base);
  const int low = digit_in_link(body[1], base);
  body.remove_prefix(2);
  return (high | low) < 0 ? -1 : high * base + low;
}

// Takes one clue or one run of empty cells off the front of `body`.
bool take_nurikabe_cells(BoardBuilder& builder, std::string_view& body) {
  const char* at = body.data();
  if (nurikabe_code.has(*at)) {
    body.remove_prefix(1);
    return builder.add_blanks(nurikabe_code.step_of(*at).before) &&
           builder.add(nurikabe_code.table.cell_of(*at));
  }
  const auto* lead = std::ranges::find(leads, *at, &Lead::sign);
  const auto [sign, digits, offset] = lead != leads.end() ? *lead : Lead{};
  const std::string_view hex = digits > 0 ? body.substr(1, digits) : body.substr(0, 1);
  body.remove_prefix(std::min(body.size(), digits + 1));

  const auto clue = hex.size() < digits || std::ranges::any_of(hex, is_upper)
                        ? std::nullopt
                        : parse_number<unsigned>(hex, 16);
  if (!clue)
    return builder.fail("a URL's body has hex clues, dots, and g to z for empty cells.", at);
  if (*clue + offset == 0) return builder.fail("no island has the size 0. Mend the clue.", at);
  return builder.add(Symbol::clue, static_cast<int>(*clue) + offset);
}

bool read_nurikabe_body(BoardBuilder& builder, std::string_view body, Size /*size*/) {
  if (builder.add_runs(body, nurikabe_code).stop == nullptr) return true;
  while (!body.empty()) {
    if (!take_nurikabe_cells(builder, body)) return false;
  }
  return true;
}

bool read_hitori_body(BoardBuilder& builder, std::string_view body, Size /*size*/) {
  if (builder.add_runs(body, hitori_code).stop == nullptr) return true;
  while (!body.empty()) {
    const char* at = body.data();
    const int number = take_link_number(body, link_digits.size());
    if (number < 0 && !hitori_code.has(*at))
      return builder.fail("a Hitori link has numbers in base 36, and dots for cells without one.",
                          at);
    if (!builder.add(number < 0 ? Symbol::blank : Symbol::clue, number)) return false;
  }
  return true;
}

bool read_akari_body(BoardBuilder& builder, std::string_view body, Size /*size*/) {
  const char* stop = builder.add_runs(body, akari_code).stop;
  if (stop == nullptr) return true;
  return akari_code.has(*stop)
             ? builder.refuse_more()
             : builder.fail(
                   "an Akari link has 0 to e and dots for walls, and g to z for open cells.", stop);
}

// The stars, a slash, and then five borders to a digit: those right of cells, then those below.
bool read_star_body(BoardBuilder& builder, std::string_view body, Size size) {
  const std::string_view stars = take_until(body, '/');
  const int first_below = (size.rows * (size.columns - 1) + 4) / 5;
  if (std::ssize(body) != first_below + ((size.rows - 1) * size.columns + 4) / 5 ||
      std::ranges::any_of(body, [](char c) { return digit_in_link(c, 32) < 0; }))
    return builder.fail("the link's borders do not fit its size. Is it cut off?");
  std::array<bool, 2 * (max_side * max_side + 4)> is_open;
  for (bool* next = is_open.data(); const char c : body) {
    for (int bit = 4; bit >= 0; --bit) *next++ = !has_bit(digit_in_link(c, 32), bit);
  }
  // Each cell points at an earlier one of its region, or at itself.
  std::array<std::uint16_t, max_side * max_side> regions;
  const auto root_of = [&](std::uint16_t cell) {
    while (regions[cell] != cell) cell = regions[cell] = regions[regions[cell]];
    return cell;
  };
  const bool* is_open_on_right = is_open.data();
  for (int cell = 0; cell < size.cells();) {
    regions[cell] = static_cast<std::uint16_t>(cell);
    for (const int end = cell++ + size.columns; cell < end; ++cell)
      regions[cell] = static_cast<std::uint16_t>(*is_open_on_right++ ? regions[cell - 1] : cell);
  }
  for (int cell = 0; cell + size.columns < size.cells(); ++cell) {
    if (!is_open[5 * first_below + cell]) continue;
    const std::uint16_t above = root_of(cell);
    const std::uint16_t below = root_of(cell + size.columns);
    regions[std::max(above, below)] = std::min(above, below);
  }
  for (int cell = 0, count = 0; cell < size.cells(); ++cell) {
    const bool is_first = regions[cell] == cell;
    count += is_first ? 1 : 0;
    regions[cell] = static_cast<std::uint16_t>(is_first ? count : regions[regions[cell]]);
    builder.add(Symbol::clue, regions[cell]);
  }
  return builder.add_part(stars);
}

// Takes them off the front of the body.
template <int base>
bool take_outer_clues(BoardBuilder& builder, std::string_view& body, std::span<int> places) {
  std::size_t place = 0;
  while (place < places.size() && !body.empty()) {
    const char* at = body.data();
    places[place] = take_link_number(body, base);
    const bool is_gap = places[place] < 0;
    if (is_gap && !number_code<base>.has(*at))
      return builder.fail("this is no clue of such a link.", at);
    place += is_gap ? number_code<base>.step_of(*at).before + 1 : 1;
  }
  return place == places.size() ||
         builder.fail("the link's clues do not fit its size. Is it cut off?");
}

template <int base>
bool read_clues_alone(BoardBuilder& builder, std::string_view body, Size size) {
  OuterClues clues(builder.options.kind, size);
  return take_outer_clues<base>(builder, body, clues.places()) &&
         (body.empty() || builder.fail("the link goes on after its last clue.", body.data())) &&
         builder.add_blanks(size.cells()) && clues.add_to(builder);
}

// The counts, and then the trees.
bool read_tents_body(BoardBuilder& builder, std::string_view body, Size size) {
  OuterClues clues(builder.options.kind, size);
  if (!take_outer_clues<16>(builder, body, clues.places())) return false;
  const auto [stop, cells] = builder.add_runs(body, tents_code);
  if (stop != nullptr && !tents_code.has(*stop))
    return builder.fail("a Tents link has 0 to h for trees, and i to z for empty cells.", stop);
  if (stop != nullptr || cells > size.cells()) return builder.refuse_more();
  return builder.finish() && clues.add_to(builder);
}

void require_clue_below(int limit, int clue) {
  if (clue >= limit)
    throw CannotHold(fmt::format("a URL holds clues up to {}. Use lines.", limit - 1));
}

void write_two_digits(int number, int base, std::string& out) {
  require_clue_below(base * base, number);
  out.append({'-', link_digits[number / base], link_digits[number % base]});
}

void write_nurikabe_body(const Board& puzzle, std::string& out) {
  spell_runs(puzzle, nurikabe_code, out, [&](int clue) {
    require_clue_below(0x1000, clue);
    out += fmt::format("{}{:x}", clue > 0xFF ? '+' : '-', clue);
  });
}

template <const RunCode& code>
void write_linked_cells(const Board& puzzle, std::string& out) {
  spell_runs(puzzle, code, out, [&](int clue) { write_two_digits(clue, link_digits.size(), out); });
}

void write_star_body(const Board& puzzle, std::string& out) {
  require_plain_regions(puzzle);
  const int columns = puzzle.size.columns;
  out.append(std::to_string(puzzle.parts[0].clues[0])) += '/';
  for (const int step : {1, columns}) {
    std::vector<bool> borders;
    for (int cell = 0; cell + step < std::ssize(puzzle.clues); ++cell) {
      if (step == columns || cell % columns + 1 < columns)
        borders.push_back(puzzle.clues[cell] != puzzle.clues[cell + step]);
    }
    borders.resize((borders.size() + 4) / 5 * 5);
    for (int digit = 0, place = 0; const bool is_border : borders) {
      digit = 2 * digit + (is_border ? 1 : 0);
      if (++place % 5 == 0) out += link_digits[std::exchange(digit, 0)];
    }
  }
}

template <const marking::Genre& genre, int base>
void write_outer_clues(const Board& puzzle, std::string& out) {
  OuterClues clues(&genre.traits, puzzle);
  RunWriter writer(number_code<base>, out);
  int place = 0;
  for (const int number : clues.places()) {
    if (number != OuterClues::empty && !writer.add(place, number))
      write_two_digits(number, base, out);
    ++place;
  }
  writer.end(place);
}

void write_box_body(const Board& puzzle, std::string& out) {
  require_every_clue(puzzle, "puzz.link");
  write_outer_clues<marking::kakurasu, 32>(puzzle, out);
}

void write_tents_body(const Board& puzzle, std::string& out) {
  write_outer_clues<marking::tents, 16>(puzzle, out);
  write_linked_cells<tents_code>(puzzle, out);
}

constexpr LinkedGenre akari_genre(std::string_view name) {
  return {
      name, &marking::akari.traits,      read_akari_body, write_linked_cells<akari_code>, "lightup",
      {},   LinkedGenre::Notes::on_cells};
}

constexpr std::array<LinkedGenre, 8> genres_of_links{
    {{"nurikabe", nurikabe::kind, read_nurikabe_body, write_nurikabe_body},
     {"hitori",
      &marking::hitori.traits,
      read_hitori_body,
      write_linked_cells<hitori_code>,
      "hitori",
      {},
      LinkedGenre::Notes::on_edges},
     {"starbattle", &marking::star_battle.traits, read_star_body, write_star_body},
     akari_genre("akari"),
     akari_genre("lightup"),
     {"nonogram", &marking::nonogram.traits, read_clues_alone<16>,
      write_outer_clues<marking::nonogram, 16>},
     {"box", &marking::kakurasu.traits, read_clues_alone<32>, write_box_body},
     {"tents",
      &marking::tents.traits,
      read_tents_body,
      write_tents_body,
      "tents",
      {'1', 'A', '-'},
      LinkedGenre::Notes::on_edges}}};

}  // namespace

std::span<const LinkedGenre> linked_genres() { return genres_of_links; }

const LinkedGenre* genre_named(std::string_view name) {
  const auto* found = std::ranges::find(genres_of_links, name, &LinkedGenre::name);
  return found != genres_of_links.end() ? found : nullptr;
}

const LinkedGenre* linked_genre_of(Kind kind) {
  const auto* found = std::ranges::find(genres_of_links, kind, &LinkedGenre::kind);
  return found != genres_of_links.end() ? found : nullptr;
}

void require_plain_regions(const Board& puzzle) {
  if (puzzle.has_blank() || std::ranges::count(puzzle.clues, solid) > 0 ||
      marking::has_region_in_pieces(puzzle))
    throw CannotHold(
        "puzz.link has every cell in a region, and each region in one piece. Use lines.");
}

}  // namespace gridsieve
