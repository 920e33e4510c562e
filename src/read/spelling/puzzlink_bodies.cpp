#include "read/spelling/puzzlink_bodies.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "kinds/marking/genre.hpp"

namespace gridsieve {
namespace {

constexpr int link_digits = 36;

constexpr char link_digit(int digit) {
  return static_cast<char>(digit < 10 ? '0' + digit : 'a' + digit - 10);
}

constexpr RunCode hitori_code = [] {
  RunCode code;
  for (std::uint16_t digit = 0; digit < link_digits; ++digit)
    code.define(link_digit(digit), {Symbol::clue, digit});
  code.define('.', {Symbol::blank});
  return code;
}();

// A digit below 15 is a wall's number, plus five for each open cell behind it. Those may be past
// the last cell.
constexpr RunCode akari_code = [] {
  RunCode code;
  for (int digit = 0; digit < 15; ++digit)
    code.define(link_digit(digit), {Symbol::clue, static_cast<std::uint16_t>(digit % 5)}, 0,
                digit / 5);
  code.define('.', {Symbol::clue, solid});
  code.define_gaps('g');
  return code;
}();

// 0 to h is a tree with 0 to 17 empty cells behind it.
constexpr RunCode tents_code = [] {
  RunCode code;
  for (int digit = 0; link_digit(digit) <= 'h'; ++digit)
    code.define(link_digit(digit), {Symbol::clue, solid}, 0, digit);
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

bool read_hitori_body(BoardBuilder& builder, std::string_view body, Size /*size*/) {
  if (builder.add_runs(body, hitori_code).stop == nullptr) return true;
  while (!body.empty()) {
    const char* at = body.data();
    const int number = take_link_number(body, link_digits);
    if (number < 0 && *at != '.')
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

// The numbers beside the grid. The columns' come first, and each line has `depth` places, from the
// grid outwards.
class LinkedClues {
 public:
  LinkedClues(Size size, Size depth) : size_(size), depth_(depth) {}

  // Takes them off the front of the body. In hex, g to z are 1 to 20 empty places.
  bool take(BoardBuilder& builder, std::string_view& body, int base) {
    const int count = first_of_rows() + size_.rows * depth_.rows;
    std::fill_n(places_.begin(), count, empty);
    int place = 0;
    while (place < count && !body.empty()) {
      const char* at = body.data();
      const int number = take_link_number(body, base);
      const bool is_gap = base == 16 && *at >= 'g' && *at <= 'z';
      if (number < 0 && !is_gap) return builder.fail("this is no clue of such a link.", at);
      places_[place] = static_cast<std::int16_t>(number);
      place += is_gap ? *at - 'g' + 1 : 1;
    }
    return place == count || builder.fail("the link's clues do not fit its size. Is it cut off?");
  }

  bool add_to(BoardBuilder& builder) const {
    return add_part(builder, first_of_rows(), size_.rows, depth_.rows) &&
           add_part(builder, 0, size_.columns, depth_.columns);
  }

 private:
  static constexpr std::int16_t empty = -1;

  [[nodiscard]] int first_of_rows() const { return size_.columns * depth_.columns; }

  bool add_part(BoardBuilder& builder, int first, int lines, int depth) const {
    const CellTable& table = builder.options.kind->parts[0].written;
    return builder.add_part_by([&](CellReader& reader) {
      for (; reader.rows() < lines; reader.close_row(), first += depth) {
        for (int place = first + depth - 1; place >= first; --place) {
          if (places_[place] != empty) reader.put(table.cell_with_digits(places_[place]));
        }
        if (!reader.is_line()) return false;
      }
      return true;
    });
  }

  Size size_;
  Size depth_;
  std::array<std::int16_t, max_side * max_side> places_;
};

bool read_clues_alone(BoardBuilder& builder, std::string_view body, Size size, Size depth,
                      int base) {
  LinkedClues clues(size, depth);
  return clues.take(builder, body, base) &&
         (body.empty() || builder.fail("the link goes on after its last clue.", body.data())) &&
         builder.add_blanks(size.cells()) && clues.add_to(builder);
}

// A line has a place for each run that it has room for.
bool read_nonogram_body(BoardBuilder& builder, std::string_view body, Size size) {
  return read_clues_alone(builder, body, size, {(size.columns + 1) / 2, (size.rows + 1) / 2}, 16);
}

bool read_box_body(BoardBuilder& builder, std::string_view body, Size size) {
  return read_clues_alone(builder, body, size, {1, 1}, 32);
}

// The counts, and then the trees.
bool read_tents_body(BoardBuilder& builder, std::string_view body, Size size) {
  LinkedClues clues(size, {1, 1});
  if (!clues.take(builder, body, 16)) return false;
  const auto [stop, cells] = builder.add_runs(body, tents_code);
  if (stop != nullptr && !tents_code.has(*stop))
    return builder.fail("a Tents link has 0 to h for trees, and i to z for empty cells.", stop);
  if (stop != nullptr || cells > size.cells()) return builder.refuse_more();
  return builder.finish() && clues.add_to(builder);
}

void write_link_number(int number, int base, std::string& out) {
  if (number >= base) (out += '-') += link_digit(number / base);
  out += link_digit(number % base);
}

// Each character stands for as many of the next cells as any can.
template <const RunCode& code>
void write_runs(const Board& puzzle, std::string& out) {
  const std::vector<CellValue> cells = values_of(puzzle);
  for (std::span<const CellValue> left = cells; !left.empty();) {
    const auto cells_of = [&](char c) -> std::size_t {
      const auto [before, after] = code.step_of(c);
      if (!code.has(c) || before + after > std::ssize(left)) return 0;
      for (int i = 0; i < before + after; ++i) {
        if (left[i] != (i == before ? code.table.cell_of(c) : CellValue{Symbol::blank})) return 0;
      }
      return before + after;
    };
    const char best =
        std::ranges::max(std::string_view(".0123456789abcdefghijklmnopqrstuvwxyz"), {}, cells_of);
    cells_of(best) > 0 ? out.push_back(best) : write_link_number(left[0].clue, link_digits, out);
    left = left.subspan(std::max<std::size_t>(cells_of(best), 1));
  }
}

void write_star_body(const Board& puzzle, std::string& out) {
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
      if (++place % 5 == 0) out += link_digit(std::exchange(digit, 0));
    }
  }
}

void write_tents_body(const Board& puzzle, std::string& out) {
  bool is_in_gap = false;
  for (const Board* part : {&puzzle.parts[1], &puzzle.parts[0]}) {
    for (int line = 0, next = 0; line < part->size.rows; ++line) {
      const bool goes_on = std::exchange(is_in_gap, part->clue_cells[line] == 0);
      if (!is_in_gap) {
        write_link_number(part->clues[next++], 16, out);
      } else if (goes_on && out.back() < 'z') {
        ++out.back();
      } else {
        out += 'g';
      }
    }
  }
  write_runs<tents_code>(puzzle, out);
}

}  // namespace

std::span<const LinkedGenre> linked_genres() {
  static const std::array<LinkedGenre, 7> genres{
      {{"hitori", &marking::hitori.traits, read_hitori_body, write_runs<hitori_code>},
       {"starbattle", &marking::star_battle.traits, read_star_body, write_star_body},
       {"akari", &marking::akari.traits, read_akari_body, write_runs<akari_code>},
       {"lightup", &marking::akari.traits, read_akari_body, write_runs<akari_code>},
       {"nonogram", &marking::nonogram.traits, read_nonogram_body},
       {"box", &marking::kakurasu.traits, read_box_body},
       {"tents", &marking::tents.traits, read_tents_body, write_tents_body}}};
  return genres;
}

}  // namespace gridsieve
