#include "read/spelling/alphabet.hpp"

#include <cstring>
#include "read/spelling/setting.hpp"
#include "system/io/escape.hpp"
#include "system/io/failure.hpp"
#include "system/io/text.hpp"
#include "system/io/wording.hpp"

namespace gridsieve {
namespace {

bool can_be_word(std::string_view word) {
  return !word.empty() && for_terminal(word) == word && word.find_first_of(";|/\"'") == npos;
}

std::vector<std::string_view> checked_symbols(std::string_view symbols, bool are_words, Kind kind) {
  const auto refuse = [&](const std::string& why) {
    throw Failure(in_message({are_words ? Setting::words : Setting::symbols}) + " " +
                  in_quotes(symbols) + ": " + why);
  };
  std::vector<std::string_view> cells;
  for (std::string_view rest = symbols; !rest.empty();) {
    const std::string_view cell = are_words ? trim(take_until(rest, ',')) : take_character(rest);
    if (!(are_words ? can_be_word(cell) : can_be_symbol(cell)))
      refuse("use printable characters other than quotes and the separators , ; | /");
    if (std::ranges::count(cells, cell) > 0) refuse("give each symbol once.");
    cells.push_back(cell);
  }
  if (cells.size() < 2 && !kind->codec.colours.empty())
    refuse(std::string("give the zero, the one, then any blanks, as in ") +
           (are_words ? "sun,moon,empty." : "012."));
  if (!kind->has_puzzles() && cells.size() > 2)
    refuse(with_article(kind->name) + " has no blanks. Give two symbols.");
  return cells;
}

// Nothing unless the line is a row of 0 and 1. It has at least eight bytes, which are taken at
// once.
std::optional<std::uint64_t> ones_among_digits(std::string_view line, bool is_spaced) {
  if (line.size() > (is_spaced ? 2 * max_side : max_side) || (is_spaced && line.size() % 2 == 0))
    return std::nullopt;
  const std::uint64_t cell_bits = is_spaced ? 0x0001000100010001 : 0x0101010101010101;
  const std::uint64_t zeros = is_spaced ? 0x2030203020302030 : 0x3030303030303030;
  const std::uint64_t gather = is_spaced ? 0x0100020004000800 : 0x0102040810204080;
  std::uint64_t ones = 0;
  std::uint64_t strays = 0;
  const auto add = [&](std::uint64_t bytes, std::size_t at) {
    strays |= (bytes & ~cell_bits) ^ zeros;
    ones |= (bytes & cell_bits) * gather >> 56 << (at >> int{is_spaced});
  };
  std::uint64_t bytes = 0;
  for (std::size_t at = 0; at + 8 < line.size(); at += 8) {
    std::memcpy(&bytes, &line[at], 8);
    add(bytes, at);
  }
  std::memcpy(&bytes, &line[line.size() - 8], 8);
  is_spaced ? add(bytes >> 8 | std::uint64_t{' '} << 56, line.size() - 7)
            : add(bytes, line.size() - 8);
  return strays == 0 ? std::optional(ones) : std::nullopt;
}

}  // namespace

bool can_be_symbol(std::string_view character) {
  if (character.size() > 1) return for_terminal(character) == character;
  return character[0] >= ' ' && character[0] <= '~' && !contains(",;|/\"'", character[0]);
}

Alphabet::Alphabet(Kind kind, std::string_view symbols, bool in_play, bool are_words)
    : custom_(symbols), is_of_words_(are_words) {
  const Codec& codec = kind->codec;
  for (const char c : codec.digits) {
    // One that is too large for a puzzle is refused later, in better words.
    define_clue(c, c - '0',
                is_not_written | (c - '0' > codec.largest_clue ? may_spoil_a_puzzle : 0U));
    define_numbers(is_custom() ? 10 : codec.digits[0] - '0',
                   std::max(codec.largest_clue, first_name - 1));
  }
  for (const auto [name, clue] : codec.named_clues) {
    define_clue(name, clue, is_not_written);
    has_all_letters_ |= clue == first_name;
  }
  for (std::string_view rest = codec.blanks; !rest.empty();)
    define_cell(take_character(rest), Symbol::blank, kind);
  if (!codec.blanks.empty()) define(codec.blanks[0], Symbol::blank);
  for (const char c : in_play ? codec.unmarked : "") define(c, Symbol::zero, is_not_written);
  if (is_custom()) {
    add_custom(kind);
    return;
  }
  for (std::string_view rest = codec.marks; !rest.empty();)
    define_cell(take_character(rest), Symbol::one, kind, usual_mark);
  for (const char c : codec.doubtful_marks) define(c, Symbol::one, doubtful_mark | is_not_written);
  for (std::size_t at = 0; at < codec.colours.size(); ++at) {
    for (const char c : {to_upper(codec.colours[at]), codec.colours[at]})
      define(c, at % 2 == 0 ? Symbol::zero : Symbol::one,
             1U << at / 2 | (at < 2 ? 0U : is_not_written));
  }
}

[[gnu::flatten]] std::optional<PackedCells> Alphabet::pack_plain_row(std::string_view line) const {
  constexpr std::size_t shortest = 8;  // a shorter line may be a number or a size
  if (line.size() < shortest || !is_cell(line[0])) return std::nullopt;
  const bool is_spaced = line[1] == ' ';
  if (!is_custom() && (*this)['0'] == Symbol::zero && (*this)['1'] == Symbol::one) {
    const auto count = static_cast<int>((line.size() + int{is_spaced}) >> int{is_spaced});
    if (const std::optional<std::uint64_t> ones = ones_among_digits(line, is_spaced))
      return PackedCells{
          .count = count, .ones = *ones, .known = low_bits(count), .flags = flags('0')};
  }
  const PackedCells packed = is_spaced ? pack(line, ' ', max_side) : pack(line, '\0', max_side);
  const bool is_plain = (is_spaced ? 2 * packed.count - 1 : packed.count) == std::ssize(line) &&
                        (packed.flags & is_not_written) == 0;
  return is_plain ? std::optional(packed) : std::nullopt;
}

void Alphabet::define_cell(std::string_view cell, Symbol symbol, Kind kind, unsigned flags) {
  if (cell.size() > 1) {
    for (const char byte : cell) {
      for (const char spelt : {to_lower(byte), to_upper(byte)}) {
        if (!is_cell(spelt) && !is_space(byte)) define(spelt, Symbol::fragment);
      }
    }
    long_symbols_.emplace_back(cell, CellValue{symbol, solid});
    // Writers differ on an emoji's variation selector.
    if (cell.size() > 4 && cell.ends_with("\uFE0F"))
      long_symbols_.emplace_back(cell.substr(0, cell.size() - 3), CellValue{symbol, solid});
  } else if (kind->has_names() && (*this)[cell[0]] == Symbol::clue) {
    in_solutions_.emplace_back(clue_of(cell[0]), symbol);
  } else {
    define_clue(cell[0], solid);
    define(cell[0], symbol,
           flags | is_not_written | (symbol == Symbol::one ? may_spoil_a_puzzle : 0U));
  }
}

void Alphabet::add_custom(Kind kind) {
  const std::vector<std::string_view> cells = checked_symbols(custom_, is_of_words_, kind);
  const std::span<const Symbol> meanings = kind->codec.given_symbols;
  const auto meaning = [&](std::size_t place) {
    return place < meanings.size() ? meanings[place] : Symbol::blank;
  };
  // Letters count in either case; the spelling that was given goes last, so that it wins.
  for (const auto spell :
       {+[](char c) { return to_lower(c); }, +[](char c) { return to_upper(c); }}) {
    for (std::size_t place = 0; place < cells.size(); ++place) {
      if (cells[place].size() == 1)
        define_cell(std::string(1, spell(cells[place][0])), meaning(place), kind);
    }
  }
  for (std::size_t place = 0; place < cells.size(); ++place)
    define_cell(cells[place], meaning(place), kind);
  std::ranges::stable_sort(long_symbols_, std::greater(),
                           [](const auto& each) { return each.first.size(); });
  has_long_words_ =
      is_of_words_ && std::ranges::any_of(cells, [](auto cell) { return cell.size() > 1; });
  if (has_long_words_) define_numbers(0, -1);
}

// Returns the clue that the cell is read as. One that is a clue of puzzles stays that.
std::uint16_t Alphabet::define_as_clue(std::string_view cell, std::uint16_t clue) {
  if (cell.size() > 1) {
    for (const char byte : cell) define(byte, Symbol::fragment);
    std::erase_if(long_symbols_, [&](const auto& each) { return each.first == cell; });
    long_symbols_.emplace_back(cell, CellValue{Symbol::clue, clue});
    return clue;
  }
  if ((*this)[cell[0]] == Symbol::clue) return clue_of(cell[0]);
  define_clue(cell[0], clue, is_not_written);
  return clue;
}

Alphabet Alphabet::for_solutions(Kind kind) const {
  Alphabet wider = *this;
  if (!kind->is_marking()) return wider;
  for (const std::string_view blank : {"·", "⬜"}) {
    if ((*this)[blank] == Symbol::none) wider.define_cell(blank, Symbol::blank, kind);
  }
  if (is_custom()) return wider;
  std::uint16_t next = first_mark;
  for (std::string_view marks : {std::string_view("#*Q■█⬛★♛👑"), kind->codec.marks}) {
    while (!marks.empty())
      wider.in_solutions_.emplace_back(wider.define_as_clue(take_character(marks), next++),
                                       Symbol::one);
  }
  // Where x is a wall or a tree, so are the other crosses.
  const bool is_solid = kind->written.cell_of('x').clue == solid;
  const bool is_hash_solid = kind->written.cell_of('#').clue == solid;
  const std::uint16_t cross = is_solid ? solid - int{is_hash_solid} : next;
  if (is_solid) wider.define_clue('x', cross, is_not_written);
  for (const std::string_view each : {"x", "X", "×"}) {
    const std::uint16_t clue = wider.define_as_clue(each, cross);
    if (!is_solid) wider.in_solutions_.emplace_back(clue, Symbol::zero);
  }
  return wider;
}

void Alphabet::keep_letters_of(std::span<const std::uint16_t> clues) {
  for (char c = 'A'; c <= 'z'; ++c) {
    if (!is_letter(c) || std::ranges::count(clues, clue_of(c)) > 0 ||
        meaning_in_solution(clue_of(c)) != Symbol::none)
      continue;
    define(c, Symbol::none);
  }
}

Symbol Alphabet::meaning_in_solution(std::uint16_t clue) const {
  const auto last = std::find_if(in_solutions_.rbegin(), in_solutions_.rend(),
                                 [&](const auto& each) { return each.first == clue; });
  return last != in_solutions_.rend() ? last->second : Symbol::none;
}

CellValue Alphabet::cell_of(std::string_view character) const {
  CellValue found;
  for (const auto& [text, cell] : long_symbols_) {
    if (text == character) return cell;
    if (is_of_words_ && equal_ignoring_case(text, character)) found = cell;
  }
  return found;
}

std::vector<std::array<std::string, 2>> Alphabet::spellings_of_colours(Kind kind) const {
  if (is_custom()) {
    const std::vector<std::string_view> cells = checked_symbols(custom_, is_of_words_, kind);
    return {{std::string(cells[0]), std::string(cells[1])}};
  }
  std::vector<std::array<std::string, 2>> spellings;
  for (std::string_view rest = kind->codec.colours; !rest.empty(); rest.remove_prefix(2)) {
    spellings.push_back({std::string(1, rest[0]), std::string(1, rest[1])});
    if (is_lower(rest[0]))
      spellings.push_back({std::string(1, to_upper(rest[0])), std::string(1, to_upper(rest[1]))});
  }
  spellings.insert(spellings.end(), {{"false", "true"}, {"False", "True"}, {"FALSE", "TRUE"}});
  return spellings;
}

std::string_view Alphabet::take_cell(std::string_view& text) const {
  for (std::size_t i = 0; is_of_words_ && i < long_symbols_.size(); ++i) {
    const std::string_view cell = text.substr(0, long_symbols_[i].first.size());
    if (!equal_ignoring_case(cell, long_symbols_[i].first)) continue;
    text.remove_prefix(cell.size());
    return cell;
  }
  return take_character(text);
}

std::size_t Alphabet::length_of(std::string_view text) const {
  if (!is_of_words_) return has_long_symbol() ? count_characters(text) : text.size();
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_cell(text);
  return count;
}

}  // namespace gridsieve
