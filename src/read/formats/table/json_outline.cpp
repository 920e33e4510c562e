#include "read/formats/table/json_outline.hpp"

#include <fmt/format.h>

#include <set>
#include "read/formats/fast/graph.hpp"
#include "read/formats/table/other_fields.hpp"
#include "read/formats/values/lists.hpp"
#include "system/io/json_text.hpp"

namespace gridsieve {
namespace {

// Finds where the values are, which simdjson does not tell. The members that have a say in how the
// record is read become fixed text and holes, and any others between them are one hole.
class JsonOutliner {
 public:
  JsonOutliner(std::string_view line, const FieldRoles& roles)
      : roles_(roles),
        rest_(line),
        outline_{.text = line, .facts = roles.facts, .has_fields = true},
        missing_(roles.paths()) {}

  std::optional<Outline> outline() {
    if (!add_object("", 0)) return std::nullopt;
    missing_.erase(roles_.id);
    const bool lacks_a_condition = roles_.is_skipped() && !missing_.empty();
    if (lacks_a_condition ? roles_.options.conditions_may_lack : !missing_.empty())
      return std::nullopt;
    constexpr std::size_t few = 6;
    if (outline_.usual_keys.size() > few || outline_.comma.empty()) outline_.usual_keys.clear();
    outline_.facts.lacks_a_condition = lacks_a_condition;
    return std::move(outline_);
  }

 private:
  [[nodiscard]] bool is_in_string() const { return quote_.size() > 1; }

  [[nodiscard]] bool leads_to_a_role(const std::string& path) const {
    return std::ranges::any_of(roles_.paths(),
                               [&](std::string_view role) { return role.starts_with(path + "."); });
  }

  void skip_space() { rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(" \t"))); }

  bool take(std::string_view text) {
    skip_space();
    return take_start(rest_, text);
  }

  // Takes a string, and returns it with its quotes. Within a string, a quote has a backslash.
  std::string_view take_string() {
    const int depth = static_cast<int>(quote_.size()) - 1;
    const std::string_view text = rest_.substr(0, end_of_string(rest_, depth, depth) + 1);
    rest_.remove_prefix(text.size());
    return text;
  }

  std::string_view take_value() {
    skip_space();
    const char* begin = rest_.data();
    for (int depth = 0; !rest_.empty() && (depth > 0 || begin == rest_.data());) {
      if (rest_.starts_with(quote_)) {
        take_string();
      } else if (contains("[]{},: \t", rest_[0])) {
        depth += contains("[{", rest_[0]) ? 1 : contains("]}", rest_[0]) ? -1 : 0;
        rest_.remove_prefix(1);
      } else {
        rest_.remove_prefix(
            std::clamp<std::size_t>(rest_.find_first_of("[]{},: \t\r\n\\\""), 1, rest_.size()));
      }
    }
    return {begin, rest_.data()};
  }

  // With its colon. Nothing if something else is there.
  std::optional<std::string_view> take_key() {
    skip_space();
    if (!rest_.starts_with(quote_)) return std::nullopt;
    const std::string_view quoted = take_string();
    if (!take(":")) return std::nullopt;
    return quoted.substr(quote_.size(), quoted.size() - 2 * quote_.size());
  }

  // Those that the walk would take as one hole.
  void add_other_members(bool is_first) {
    const char* const begin = rest_.data();
    for (std::string_view before = rest_;; before = rest_) {
      const bool has_comma = (is_first && begin == rest_.data()) || take(",");
      skip_space();
      const char* const member = rest_.data();
      const std::optional<std::string_view> key = has_comma ? take_key() : std::nullopt;
      if (key && contains({before.data(), member}, ',')) outline_.comma = {before.data(), member};
      const unsigned sort = key ? sort_of_key(roles_.names, key->begin(), key->end(), true) : 0;
      if (!key || (sort & KeyNames::named) != 0) {
        rest_ = before;
        break;
      }
      const std::string_view value = take_value();
      if (sort == 0) outline_.usual_keys.emplace_back(member, value.data());
    }
    if (is_first && begin == rest_.data()) return;
    if (is_first) outline_.add({begin, rest_.data()}, {Hole::first_members, roles_.others});
    outline_.add({is_first ? rest_.data() : begin, rest_.data()},
                 {Hole::more_members, roles_.others});
  }

  bool add_object(const std::string& path, int depth) {
    std::set<std::string> keys;
    if (!take("{")) return false;
    skip_space();
    if (!is_in_string()) add_other_members(true);
    while (!take("}")) {
      take(",");
      skip_space();
      const char* begin = rest_.data();
      const std::size_t first_piece = outline_.pieces.size();
      const std::optional<std::string_view> spelt = take_key();
      if (!spelt || (is_in_string() && contains(*spelt, '\\'))) return false;
      const std::string key = decoded(*spelt);
      // Below the top, a key with dots is only ever the whole rest of a path.
      if (depth > 0 && contains(key, '.') && leads_to_a_role(path + key)) return false;
      // Of two with one name the last counts, so their order would matter.
      if (!keys.insert(plain_name(key, npos)).second || is_rule_name(key) ||
          !add_value(path + key, depth))
        return false;
      if (depth == 0) end_member(begin, first_piece);
      if (!is_in_string()) add_other_members(false);
    }
    return true;
  }

  static std::string decoded(std::string_view text) {
    std::string key(text.size() + 2, '\0');
    char* out = key.data();
    while (!text.empty()) {
      if (text[0] == '\\') {
        out = decode_escape(text, out);
      } else {
        *out++ = text[0];
        text.remove_prefix(1);
      }
    }
    return {key.data(), out};
  }

  // After the same members, in any order, a record is in the same state.
  void end_member(const char* begin, std::size_t first_piece) {
    std::string member;
    for (const Outline::Piece& piece : std::span(outline_.pieces).subspan(first_piece)) {
      member.append(begin, piece.text.data()).append({'\r', static_cast<char>(piece.rule.hole)});
      begin = piece.text.data() + piece.text.size();
    }
    if (begin != rest_.data()) outline_.add(rest_.substr(0, 0), {Hole::none});
    members_.insert(member.append(begin, rest_.data()));
    std::string& state = outline_.pieces.back().state;
    state = static_cast<char>('0' + static_cast<int>(roles_.others));
    for (const std::string& each : members_) state += each + '\n';
  }

  // A longer list could itself be a grid, unless one is among its items.
  bool add_list(const std::string& path, int depth) {
    const std::string prefix = path + ".";
    const bool holds_a_grid =
        roles_.puzzle.starts_with(prefix) || roles_.solution.starts_with(prefix);
    take("[");
    for (int index = 0; !take("]"); ++index) {
      take(",");
      if ((!holds_a_grid && !roles_.is_skipped() && index + 1 == shortest_side) ||
          !add_value(prefix + std::to_string(index), depth))
        return false;
    }
    return true;
  }

  bool add_within(const std::string& path, int depth) {
    constexpr int deepest = 4;
    // Where any grid would be taken for the puzzle, only whole values are let through.
    if (depth > deepest || roles_.others == Doubt::any_grid) return false;
    if (rest_.starts_with('[')) return add_list(path, depth + 1);
    if (rest_.starts_with('{')) return add_object(path + ".", depth + 1);
    if (is_in_string() || !take("\"") || !rest_.starts_with('{')) return false;
    quote_ = "\\\"";
    const bool added = add_object(path + ".", depth + 1);
    quote_ = "\"";
    return added && take("\"");
  }

  bool add_value(const std::string& path, int depth) {
    skip_space();
    if (rest_.empty()) return false;
    const std::optional<HoleRule> rule = roles_.rule_for(path);
    const bool has_role = roles_.paths().contains(path);
    const bool leads_on = leads_to_a_role(path);
    // A path that two ways lead to has the value of the last.
    if (!rule || (has_role && (leads_on || missing_.erase(path) == 0))) return false;
    if (leads_on || (is_in_string() && !has_role && contains("[{", rest_[0])))
      return add_within(path, depth);

    const std::string_view value = take_value();
    // It stays fixed text.
    if (!path.empty() && path == roles_.facts.empty_solution) return true;
    if (rule->hole != Hole::none) {
      // A long number is read as its digits, but other digits may not be a number.
      if (!value.starts_with(quote_) && !value.starts_with('[')) return false;
      outline_.add(value, *rule);
      // A layout that was learnt outside a string does not hold within one.
      outline_.pieces.back().place = fmt::format("{}{}", quote_, path);
      return true;
    }
    return add_plain_value(value, *rule);
  }

  bool add_plain_value(std::string_view value, HoleRule rule) {
    if (is_in_string() && value.starts_with(quote_) && value.size() >= 4) {
      rule.hole = Hole::inner_string;
      value = value.substr(2, value.size() - 4);
    } else {
      rule.hole = is_in_string() ? Hole::inner_number : Hole::json_value;
    }
    outline_.add(value, rule);
    return !is_in_string() || !rule.is_reply;
  }

  const FieldRoles& roles_;
  std::string_view rest_;
  std::string_view quote_ = "\"";
  Outline outline_;
  std::set<std::string_view> missing_;  // the paths with a role that have not come
  std::set<std::string> members_;       // so far, each as its text without what fills its holes
};

}  // namespace

std::optional<Outline> outline_of_json(std::string_view line, const FieldRoles& roles) {
  return JsonOutliner(line, roles).outline();
}

}  // namespace gridsieve
