#include "formats/table/field_holes.hpp"

#include <utility>
#include "formats/fast/fast_parser.hpp"
#include "formats/table/csv_row.hpp"
#include "formats/table/loose_json.hpp"
#include "formats/table/naming.hpp"
#include "formats/table/reply.hpp"
#include "io/json_text.hpp"
#include "simd/dispatch.hpp"
#include "spelling/cell_words.hpp"
#include "spelling/drawing.hpp"
#include "spelling/spellings.hpp"
#include "spelling/stray_grids.hpp"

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
                            : !options.codec().has_numbers() && word.size() < digits_of_64_bits &&
                                  (word.size() > 1 || !options.alphabet.is_cell(word[0])))
      return true;
  }
  return false;
}

// A key may have dots of its own, so any steps in a row may be one.
void add_steps(std::string_view path, std::vector<std::string_view>& names) {
  for (; !path.empty(); take_until(path, '.')) {
    for (std::size_t dot = path.find('.'); dot != npos; dot = path.find('.', dot + 1))
      names.push_back(path.substr(0, dot));
    names.push_back(path);
  }
}

bool may_underflow(std::string_view json) {
  const auto has = [&](std::string_view exponent) {
    for (std::size_t at = json.find(exponent); at != npos; at = json.find(exponent, at + 1)) {
      const std::string_view digits = json.substr(at + exponent.size(), 3);
      if (digits.size() == 3 && std::ranges::all_of(digits, is_digit)) return true;
    }
    return false;
  };
  return has("e-") || has("E-") || contains(json, std::string(200, '0'));
}

std::string_view with_quotes(const HoleText& hole) {
  const int quote =
      hole.written == Written::as_json_string || hole.written == Written::as_quoted_csv_field ? 1
                                                                                              : 0;
  return {hole.begin - quote, hole.end + quote};
}

}  // namespace

FieldHoles::FieldHoles(const ReadOptions& options)
    : options_(options), kernels_(simd::pick<PatternKernels>(options.isa)) {}

const KeyNames* FieldHoles::names_for(Doubt doubt) {
  const bool is_skipped = doubt == Doubt::nothing;
  const auto [known, is_new] = names_.try_emplace(is_skipped);
  std::optional<KeyNames>& table = known->second;
  if (!is_new) return table ? &*table : nullptr;
  std::vector<std::string_view> names;
  for (const Condition& condition : options_.conditions) add_steps(condition.path, names);
  if (!is_skipped) {
    names.insert(names.end(), puzzle_names.begin(), puzzle_names.end());
    names.insert(names.end(), solution_names.begin(), solution_names.end());
    for (const std::string* path :
         {&options_.puzzle_field, &options_.solution_field, &options_.id_field})
      add_steps(*path, names);
  }
  if (2 * names.size() > KeyNames::slots) return nullptr;
  table.emplace();
  const auto add = [&](std::string_view name, KeyNames::Is sort) {
    const std::uint64_t tag = tag_of_key(std::string(name).append(8, ' ').data(), name.size());
    const unsigned slot = slot_of_tag(*table, tag);
    table->sorts[slot] |= sort;
    table->tags[slot] = tag;
    table->has_odd_name |= std::ranges::any_of(
        name, [](unsigned char c) { return c < ' ' || c >= high_byte || contains("\"\\/", c); });
  };
  for (const std::string_view name : names) add(name, KeyNames::named);
  for (const std::string_view name : rule_names) add(name, KeyNames::rule);
  static_assert(rule_names.size() == std::size(KeyNames{}.rule_lengths));
  std::ranges::transform(rule_names, table->rule_lengths, &std::string_view::size);
  return &*table;
}

bool FieldHoles::can_scan(std::string_view line) {
  Watch watch{.doubt = Doubt::nothing};
  set_up(watch);
  inner_doubts_.reserve((most_doubts + 1) * sizeof(HoleText));
  Doubts doubts{inner_doubts_.as<HoleText>(), 0};
  const std::string_view json = trim(line);
  return (json.starts_with('{') || json.starts_with('[')) &&
         kernels_.scan_json(json.begin(), line.end(), doubts, watch) == json.end();
}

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
  watches_[watch.doubt] = watch;
}

// At least `enough` bytes of it, if it has them.
std::string_view FieldHoles::text_of(const HoleText& hole, Buffer& storage,
                                     std::size_t enough) const {
  std::string_view text = view_of(hole);
  if (hole.written == Written::as_csv_field)
    return without_guard(trim(text, [](char c) { return c == ' '; }));
  if (hole.written == Written::plainly) return text;
  const bool is_json = hole.written == Written::as_json_string;
  if (!is_json) text = without_guard(text);
  const char escape = is_json ? '\\' : '"';
  if (!contains(text.substr(0, enough), escape)) return text.substr(0, enough);
  storage.reserve(text.size());
  char* out = storage.data();
  for (const char* at = text.begin(); at < text.end();) {
    const std::size_t written = out - storage.data();
    if (written >= enough) break;
    kernels_.unescape(at, at + std::min<std::size_t>(text.end() - at, enough - written), escape,
                      out);
    std::string_view rest(at, text.end());
    while (is_json && rest.starts_with(escape) && std::cmp_less(out - storage.data(), enough))
      out = decode_escape(rest, out);
    at = rest.begin();
  }
  return {storage.data(), out};
}

std::optional<Value> FieldHoles::value_of(const HoleText& hole) {
  values_.next_record();
  if (hole.written != Written::as_json_list && hole.written != Written::as_other_json)
    return Value(text_of(hole, text_));
  // Python's words elsewhere in the line turn a number that is too small for a double into text.
  if (hole.written == Written::as_other_json && may_underflow(view_of(hole))) return std::nullopt;
  const ParsedJson parsed = parse_json(parser_, view_of(hole), true);
  return parsed.error == simdjson::SUCCESS ? std::optional(Value(parsed.value)) : std::nullopt;
}

bool FieldHoles::passes_over(const HoleText& hole, FastParser& record) {
  return passes(hole, record, false);
}

// The scan has listed what is within a list too, so only the list as a whole is in doubt.
bool FieldHoles::passes(const HoleText& hole, FastParser& record, bool is_in_text) {
  if (hole.written != Written::as_json_list) return passes_text(hole, record, is_in_text);
  const Size size = record.shape().size;
  const bool may_have_rows = contains("[\"", trim(view_of(hole).substr(1))[0]);
  const auto items = static_cast<int>(hole.items);
  const bool may_be_grid =
      hole.doubt == Doubt::any_grid
          ? (may_have_rows && items <= max_side) || square_side(items) > 0 || options_.size
          : (items == size.cells() || (may_have_rows && items == size.rows)) &&
                search_.seeks_grids(record.sightings());
  if (!may_be_grid) return true;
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
  if (!is_of_any_size) {
    const std::string_view start = text_of(hole, text_, telling_bytes).substr(0, telling_bytes);
    const std::size_t length = start.size() < telling_bytes ? start.size() : spelt.size();
    if (!might_be_grid(start, length, size, options_)) return true;
    // Then only JSON in it could name a rule.
    if (!search_.seeks_grids(record.sightings()) &&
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
  return !may_be_grid || passes_search(hole, Value(text), record);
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
  return grid != nullptr ? std::optional(!is_another_grid(*grid, record.parsed())) : std::nullopt;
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
  return found.firsts == before;
}

Meets FieldHoles::weigh(const HoleText& value, unsigned condition) {
  const auto is_filler = [](char c) { return is_separator(c) || c == '"'; };
  // A row of such fields is no record.
  if (value.written >= Written::as_csv_field && std::ranges::all_of(view_of(value), is_filler))
    return Meets::unknown;
  const std::string& path = options_.conditions[condition - 1].path;
  const auto meets_all = [&](const Value& found) {
    return std::ranges::all_of(options_.conditions, [&](const Condition& each) {
      return each.path != path || has_value(found, each.value);
    });
  };
  const std::optional<Value> found = value_of(value);
  return !found ? Meets::unknown : meets_all(*found) ? Meets::yes : Meets::no;
}

Meets FieldHoles::meets(const HoleText& value, unsigned condition) {
  constexpr int slot_bits = 8;
  const std::string_view text = view_of(value);
  std::array<std::uint64_t, 4> key{};
  if (text.size() > 3 * sizeof(key[0])) return weigh(value, condition);
  std::memcpy(key.data(), text.data(), 3 * sizeof(key[0]));
  key[3] = (text.size() * 256 + static_cast<unsigned>(value.written)) * 256 + condition;
  std::uint64_t hash = key[3];
  for (int i = 0; i < 3; ++i) {
    key[i] &= low_bits(8 * std::clamp(static_cast<int>(text.size()) - 8 * i, 0, 8));
    hash = (hash ^ key[i]) * 0x9E3779B97F4A7C15;
  }
  answered_.resize(1 << slot_bits);
  Answered& answered = answered_[hash >> (64 - slot_bits)];
  if (answered.key != key) answered = {key, weigh(value, condition)};
  return answered.meets;
}

std::optional<Id> FieldHoles::id_in(const HoleText& value) {
  const std::optional<Value> found = value_of(value);
  return found ? std::optional(id_of(*found, id_)) : std::nullopt;
}

bool FieldHoles::read_reply(const HoleText& reply, ParsedRecord& parsed, Records& records) {
  const std::optional<Value> value = value_of(reply);
  if (!value) return false;
  const Reply found = reply_in(*value, values_, reply_);
  if (found.is_one_of_several) records.sight(Sight::several_replies, options_.solution_field);
  answers_.read(found.text, parsed);
  return true;
}

}  // namespace gridsieve
