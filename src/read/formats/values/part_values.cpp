#include "read/formats/values/part_values.hpp"

#include "core/board/written_text.hpp"
#include "read/formats/values/lists.hpp"
#include "read/spelling/cell_words.hpp"
#include "read/spelling/run_lists.hpp"
#include "system/io/text.hpp"

namespace gridsieve {
namespace {

// In an array, whose rows have one length, any filler may follow a line's runs.
bool is_padded_list(const Value& list, const Part& part) {
  const Value first = list.item(0);
  return part.follows_its_line && list.all_items([&](const auto& line) {
    return Value(line).is_list() && Value(line).size() == first.size();
  });
}

// -1 where it is missing, and less for what is no whole number.
std::int64_t number_beside_line(const Value& cell) {
  return !cell.present ? -1 : cell.is_text() ? -2 : integer_in(cell).value_or(-2);
}
std::int64_t number_beside_line(const Datum& cell) { return number_beside_line(Value(cell)); }
std::int64_t number_beside_line(Json cell) {
  return integer_in(cell).value_or(cell.is_null() ? -1 : -2);
}

// False unless it is whole numbers, and none is missing. Then only its text can tell.
[[gnu::flatten]] bool read_number_lines(const Value& list, const Part& part, CellReader& reader) {
  std::optional<bool> is_padded;
  const auto add = [&](const auto& item) {
    const std::int64_t number = number_beside_line(item);
    if (number < -1 || number > UINT16_MAX || !reader.has_room()) return false;
    if (number == -1 && part.follows_its_line) {
      if (!is_padded) is_padded = is_padded_list(list, part);
      return *is_padded && reader.column() > 0;
    }
    const CellValue value = number == -1
                                ? part.written.cell_of(part.codec.character_of({Symbol::blank}))
                                : part.written.cell_with_digits(number);
    // Lists of runs are often padded with zeros to one length.
    if (number != 0 || value.symbol != Symbol::blank) reader.put(value);
    return value.symbol != Symbol::none;
  };
  const auto add_line = [&](const auto& item) {
    if (!reader.has_room() || !(Value(item).is_list() ? Value(item).all_items(add) : add(item)) ||
        !reader.is_line())
      return false;
    reader.close_row();
    return true;
  };
  if (part.lies == Part::Lies::apart) return list.present && !list.is_list() && add_line(list);
  return !part.is_of_edges() && list.is_list() && list.all_items(add_line);
}

// As it is written on a line.
std::string text_of_part(const Value& list, const Part& part) {
  std::string storage;
  if (!list.is_list()) {
    const std::string_view spelt = trim(list.spelt(storage));
    const auto count = part.lies == Part::Lies::apart ? whole_number_in(spelt) : std::nullopt;
    return count ? std::to_string(*count) : std::string(spelt);
  }
  std::string text;
  std::size_t before = 0;
  const bool is_padded = is_padded_list(list, part);
  const auto add = [&](const auto& cell) {
    const Value its(cell);
    std::string_view spelt = its.present ? its.spelt(storage) : "-";
    if (spelt.empty()) spelt = part.codec.blanks.substr(0, 1);
    if (spelt == "-" || spelt == "-1" || spelt == "-1.0") {
      if (is_padded && text.size() > before) return true;
      spelt = part.follows_its_line ? missing_clue : part.codec.blanks.substr(0, 1);
    }
    if (spelt.ends_with(".0") && !part.is_of_edges()) spelt.remove_suffix(2);
    // Lists of runs are often padded with zeros to one length.
    if (spelt == "0" && spelt == part.codec.blanks) return true;
    do {
      text.append(take_word(spelt)) += ',';
    } while (!trim(spelt).empty());
    return true;
  };
  list.all_items([&](const auto& line) {
    const Value its(line);
    before = text.size();
    its.is_list() ? its.all_items(add) : add(line);
    if (text.size() == before) text.append(part.codec.blanks.substr(0, 1)) += ',';
    if (part.lies != Part::Lies::apart) text.back() = '/';
    return true;
  });
  return text;
}

// If it returns false, the board has the parts that it had.
bool add_number_lines(BoardBuilder& builder, const Value& value, Board& board) {
  const std::size_t count = board.parts.size();
  const auto fill = [&](CellReader& reader) {
    return read_number_lines(value, builder.options.kind->parts[count], reader);
  };
  if (value.is_text() || builder.options.cell_by_cell) return false;
  if (builder.add_part_by(fill)) return true;
  board.parts.resize(count);
  return false;
}

}  // namespace

bool add_part(BoardBuilder& builder, const Value& value, Board& board) {
  const Part& part = builder.options.kind->parts[board.parts.size()];
  if (value.is_text() && part.lies != Part::Lies::apart) return builder.add_part(trim(value.text));
  return add_number_lines(builder, value, board) || builder.add_part(text_of_part(value, part));
}

bool start_between(BoardBuilder& builder, const Value& rows, const Value& columns, Board& board) {
  if (rows.is_text() && columns.is_text())
    return builder.start_between(board, trim(rows.text), trim(columns.text));
  const auto lines_in = [](const Value& list) {
    return list.is_list() && list.size() <= max_side ? static_cast<int>(list.size()) : 0;
  };
  if (const Size size{lines_in(rows), lines_in(columns)}; size.cells() > 0) {
    builder.start(board);
    board.set_blank(size);
    if (add_number_lines(builder, rows, board) && add_number_lines(builder, columns, board))
      return true;
  }
  const std::span<const Part> parts = builder.options.kind->parts;
  return builder.start_between(board, text_of_part(rows, parts[0]),
                               text_of_part(columns, parts[1]));
}

bool may_hold_clues(const Value& value, Size cells) {
  bool found = false;
  value.for_each_member([&](std::string_view, const Value& member) {
    found = found || may_hold_clues(member, cells);
  });
  if (value.is_object() || !value.present) return found;
  std::string storage;
  std::string_view text = value.spelt(storage);
  int numbers = 0;
  // Those in a date or a name do not stand by themselves.
  static constexpr CharacterSet is_between(" \t\r\n,;/|[]():\"'");
  while (!text.empty()) numbers += Runs(take_word(text, is_between)).is_clue ? 1 : 0;
  return numbers >= std::max(std::min(cells.rows, cells.columns), 3) ||
         (value.is_list() && numbers > 0 && Value(value.item(0)).is_list());
}

bool repeats_part(const Value& value, const Part& part, Size cells, const Board& own,
                  Board& scratch) {
  CellReader reader;
  reader.start(scratch);
  const std::string fault = read_number_lines(value, part, reader)
                                ? fit_part(part, cells, scratch)
                                : read_part(text_of_part(value, part), part, cells, scratch);
  return fault.empty() && have_same_clues(scratch, own);
}

}  // namespace gridsieve
