#include "read/formats/table/field_holes.hpp"

#include <utility>
#include "core/simd/dispatch.hpp"
#include "read/formats/table/csv_row.hpp"
#include "read/formats/values/loose_json.hpp"
#include "read/formats/values/naming.hpp"
#include "read/replies/reply.hpp"
#include "system/io/json_text.hpp"

namespace gridsieve {
namespace {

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
    names.insert(names.end(), usual_puzzle_fields.begin(), usual_puzzle_fields.end());
    names.insert(names.end(), solution_names.begin(), solution_names.end());
    for (const Part& part : options_.kind->parts)
      names.insert(names.end(), part.fields.begin(), part.fields.end());
    for (const std::string* path :
         {&options_.puzzle_field, &options_.solution_field, &options_.id_field})
      add_steps(*path, names);
  }
  for (const std::string& path : options_.join_fields) add_steps(path, names);
  if (2 * names.size() > KeyNames::slots) return nullptr;
  table.emplace();
  const auto add = [&](std::string_view name, KeyNames::Is sort) {
    const std::uint64_t tag = tag_of_key(name.data(), name.size());
    const std::string_view bare = trim(name, parts_name);
    for (const char first : {'_', '-', ' ', bare.empty() ? ' ' : bare[0]}) {
      for (const char spelt : {to_lower(first), to_upper(first)})
        table->may_start[static_cast<std::uint8_t>(spelt)] = true;
    }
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
  if (!value || !replies_.read(*value, parsed)) return false;
  if (replies_.lacked_an_origin()) records.sight(Sight::list_of_marks);
  return true;
}

}  // namespace gridsieve
