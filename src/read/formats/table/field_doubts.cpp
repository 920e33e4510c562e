// Whether the general reader would have a warning about a string or a list in another field.
#include "read/formats/fast/fast_parser.hpp"
#include "read/formats/table/field_holes.hpp"
#include "read/formats/values/loose_json.hpp"
#include "read/spelling/cell_words.hpp"
#include "read/spelling/drawing.hpp"
#include "read/spelling/spellings.hpp"
#include "read/spelling/stray_grids.hpp"
#include "system/io/json_text.hpp"

namespace gridsieve {
namespace {

// Of a grid that could be taken for a record's puzzle, and of one that the fast path takes.
Size smallest_in(Doubt doubt) {
  const int side = doubt == Doubt::any_grid ? 2 : shortest_side;
  return {side, side};
}

bool may_be_any_grid(std::string_view text, const ReadOptions& options) {
  // Of several lines, the first is a row, a size, a comment or part of a drawing.
  const std::string_view first = trim(line_at(trim(text), 0));
  const bool may_head_rows =
      first.size() < text.size() && !first.empty() &&
      (is_digit(first[0]) || first.starts_with(byte_order_mark) || may_start_drawing(first));
  return may_hold_json(text) || may_head_rows || contains(first, '#') || contains(first, "e-") ||
         (!first.empty() &&
          might_be_grid(first, text.size(), smallest_in(Doubt::any_grid), options)) ||
         looks_like_task(trim(text), options) || looks_like_unruly(trim(text), options);
}

// Whether one of the first items of a list, or of its first row, is a number that is surely no
// cell.
bool starts_with_other_number(std::string_view list, const ReadOptions& options) {
  static constexpr CharacterSet is_between("[], ");
  for (int left = 4; left > 0; --left) {
    const std::string_view word = take_word(list, is_between);
    if (word.empty() || !is_digit(word[0]) || word.find_first_of("eE") != npos) return false;
    if (contains(word, '.') ? !whole_number_in(word)
                            : word.size() < digits_of_64_bits &&
                                  options.alphabet.cell_in(word).symbol == Symbol::none)
      return true;
  }
  return false;
}

// The text of a string of JSON, with its escapes.
bool may_be_sign(std::string_view word) {
  constexpr std::size_t longest = 90;  // such as "not-equals", with each of its characters escaped
  static constexpr CharacterSet starts_sign("=!xXeEsSdDoOnN-_ \xC3\xE2");
  if (word.empty() || word.size() > longest) return false;
  if (const std::optional<unsigned> unit = code_unit_at(word))
    return *unit < 0x80 || *unit == U'×' || *unit == U'≠';
  return starts_sign(word[0]) && (sign_named(word) != Symbol::none || contains(word, '\\'));
}

// The first item of a list, if that is a list or an object with digits in it.
struct FirstItem {
  explicit FirstItem(std::string_view list) {
    list = trim(list.substr(1));
    bool has_digit = false;
    std::size_t at = 0;
    for (int depth = 0; at < list.size() && (depth > 0 || (at == 0 && contains("[{", list[0])));
         ++at) {
      const char c = list[at];
      if (c != '"') {
        has_digit |= is_digit(c);
        may_name_a_sign |= c == 'e' || c == 'E';
        depth += int{(c | ' ') == '{'} - int{(c | ' ') == '}'};
        continue;
      }
      const std::size_t end = end_of_string(list, at);
      const std::string_view word = list.substr(at + 1, end - at - 1);
      at = end;
      if (at + 1 < list.size() && list[at + 1] == ':') continue;
      // An end may be text too.
      has_digit |= !word.empty() && (is_digit(word.back()) || !is_letter(word[0]));
      may_name_a_sign |= may_be_sign(word);
    }
    if (has_digit) text = list.substr(0, at);
  }

  std::string_view text;
  bool may_name_a_sign = false;  // by a word, or by true or false
};

// The list is within JSON that starts before it.
bool may_be_under_a_sign(const char* list) {
  const char* at = list - 1;
  while (is_space(*at)) --at;
  if (*at != ':') return false;
  constexpr char quote = '"';
  while (*at != quote) --at;
  const char* const end = at--;
  while (*at != quote && *at != '\\') --at;
  return *at == '\\' || may_be_sign({at + 1, end});
}

std::string_view with_quotes(const HoleText& hole) {
  const int quote =
      hole.written == Written::as_json_string || hole.written == Written::as_quoted_csv_field ? 1
                                                                                              : 0;
  return {hole.begin - quote, hole.end + quote};
}

}  // namespace

// What the walk passes at a glance is what `might_be_grid` rules out by one byte and a length.
void FieldHoles::set_up(Watch& watch) {
  const Size size = smallest_in(watch.doubt);
  watch.names = names_for(watch.doubt);
  watch.fewest_rows = watch.doubt == Doubt::nothing ? UINT16_MAX : size.rows;
  std::ranges::fill(watch.shortest_grid, watch.doubt == Doubt::any_grid ? 1 : UINT32_MAX);
  for (int byte = 0; byte < 256 && watch.doubt == Doubt::own_size_grid; ++byte) {
    // The walk looks for the x of a game ID itself. A backslash may stand for white space.
    const auto first = static_cast<char>(byte);
    const std::string start(is_digit(first) ? 3 : 1, first == '\\' ? '\n' : first);
    for (int length = size.cells();
         length > std::ssize(start) && might_be_grid(start, length, size, options_);)
      watch.shortest_grid[byte] = length--;
  }
  watch.seeks_signs = watch.doubt != Doubt::nothing && options_.kind->has_open_blanks();
  constexpr std::uint32_t shortest_sign = std::string_view("[[0,1,'=']]").size();
  for (const char first : watch.seeks_signs ? std::string_view("[(") : std::string_view()) {
    std::uint32_t& shortest = watch.shortest_grid[static_cast<std::uint8_t>(first)];
    shortest = std::min(shortest, shortest_sign);
  }
  watches_[watch.doubt] = watch;
}

bool FieldHoles::passes_over(const HoleText& hole, FastParser& record) {
  return passes(hole, record, false);
}

bool FieldHoles::may_be_part_of_signs(const HoleText& list, Size size) {
  if (std::cmp_equal(list.items, size.rows - 1) &&
      !trim(view_of(list).substr(1)).starts_with('{')) {
    const std::optional<Value> value = value_of(list);
    if (!value || signs_.is_matrix_below_cells(*value, size)) return true;
  }
  const FirstItem first(view_of(list));
  if (first.text.empty()) return false;
  if (!first.may_name_a_sign &&
      (list.begin == inner_json_.data() || !may_be_under_a_sign(list.begin)))
    return false;
  const ParsedJson item = parse_json(parser_, first.text, true);
  return item.error != simdjson::SUCCESS || signs_.is_two_ends(Value(item.value), size);
}

// The scan has listed what is within a list too, so only the list as a whole is in doubt.
bool FieldHoles::passes(const HoleText& hole, FastParser& record, bool is_in_text) {
  if (hole.written != Written::as_json_list) return passes_text(hole, record, is_in_text);
  const Size size = record.shape().size;
  if (search_.seeks_signs(record.sightings()) && may_be_part_of_signs(hole, size)) return false;
  const bool may_have_rows = contains("[\"", trim(view_of(hole).substr(1))[0]);
  const auto items = static_cast<int>(hole.items);
  const bool may_be_own = (items == size.cells() || (may_have_rows && items == size.rows)) &&
                          search_.seeks_grids(record.sightings());
  const bool may_be_any = hole.doubt == Doubt::any_grid &&
                          ((may_have_rows && items <= max_side) || square_side(items) > 0);
  if (!may_be_own && !may_be_any) return true;
  if (const std::optional<bool> is_own = passes_known_grid(hole, record)) return *is_own;
  if (starts_with_other_number(view_of(hole), options_)) return true;
  const std::optional<Value> value = value_of(hole);
  return value && passes_search(hole, *value, record);
}

bool FieldHoles::passes_text(const HoleText& hole, FastParser& record, bool is_in_text) {
  constexpr std::size_t telling_bytes = 12;
  const Size size = record.shape().size;
  const std::string_view spelt = view_of(hole);
  const bool is_of_any_size = hole.doubt == Doubt::any_grid;
  const bool wants_signs = search_.seeks_signs(record.sightings());
  if (!is_of_any_size) {
    const std::string_view start = text_of(hole, text_, telling_bytes).substr(0, telling_bytes);
    const std::size_t length = start.size() < telling_bytes ? start.size() : spelt.size();
    const bool may_be_signs = wants_signs && might_be_list_of_signs(start);
    if (!may_be_signs && !might_be_grid(start, length, size, options_)) return true;
    // Then only JSON in it could name a rule.
    if (!search_.seeks_grids(record.sightings()) && !(wants_signs && may_hold_json(start)) &&
        (record.sightings()[Sight::unapplied_rules] ||
         (!contains(spelt, '{') && !contains(spelt, "\\u"))))
      return true;
    if (const std::optional<bool> is_own = passes_known_grid(hole, record)) return *is_own;
  }
  values_.next_record();
  const std::string_view text = text_of(hole, text_);
  if (const auto passes = is_in_text ? std::nullopt : passes_json(text, hole.doubt, record))
    return *passes;
  const bool may_be_grid = is_of_any_size ? may_be_any_grid(text, options_)
                                          : might_be_grid(text, text.size(), size, options_);
  return !(may_be_grid || (wants_signs && might_be_list_of_signs(text))) ||
         passes_search(hole, Value(text), record);
}

std::optional<bool> FieldHoles::passes_json(std::string_view text, Doubt doubt,
                                            FastParser& record) {
  if (!text.starts_with('{') && !text.starts_with('[')) return std::nullopt;
  inner_json_.reserve(text.size() + 1);
  inner_doubts_.reserve((most_doubts + 1) * sizeof(HoleText));
  char* const json = inner_json_.data();
  // Python's quotes are JSON's, unless one stands within the other.
  text.copy(json, text.size());
  json[text.size()] = '\n';
  if (!contains(text, '"') && !contains(text, '\\'))
    std::transform(json, json + text.size(), json, [](char c) { return c == '\'' ? '"' : c; });
  Watch& watch = watches_[doubt];
  watch.stops_at_rules = !record.sightings()[Sight::unapplied_rules];
  Doubts doubts{inner_doubts_.as<HoleText>(), 0};
  if (kernels_.scan_json(json, json + text.size() + 1, doubts, watch) != json + text.size() ||
      doubts.count > most_doubts)
    return std::nullopt;
  return std::all_of(doubts.texts, doubts.texts + doubts.count,
                     [&](const HoleText& inner) { return passes(inner, record, true); });
}

std::optional<bool> FieldHoles::passes_known_grid(const HoleText& hole, FastParser& record) const {
  const Board* grid = hole.doubt == Doubt::own_size_grid && search_.seeks_grids(record.sightings())
                          ? record.read_other_grid(with_quotes(hole), hole.written)
                          : nullptr;
  // Packed cells may be read in several sizes.
  return grid != nullptr && grid->size == record.shape().size
             ? std::optional(!is_another_grid(*grid, record.parsed(), options_.alphabet))
             : std::nullopt;
}

bool FieldHoles::passes_search(const HoleText& hole, const Value& value, FastParser& record) {
  if (hole.doubt == Doubt::any_grid) {
    std::vector<std::string> paths;
    values_.find_grids("", value, paths);
    if (!paths.empty()) return false;
    values_.next_record();
  }
  Sightings found;
  for (const Sight sight : {Sight::grid_in_field, Sight::unapplied_rules}) {
    if (record.sightings()[sight]) found.add(sight, 0);
  }
  const auto before = found.firsts;
  // No path to a puzzle or a solution starts with that name.
  const Board* grid = search_.look_at({"\n", value}, record.parsed(), 0, found);
  if (grid != nullptr && hole.written != Written::plainly)
    record.learn_other_grid(with_quotes(hole), hole.written, *grid);
  return search_.take_doubt().empty() && found.firsts == before;
}

}  // namespace gridsieve
