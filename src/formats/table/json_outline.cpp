#include "formats/table/json_outline.hpp"
#include "io/json_text.hpp"

#include <fmt/format.h>

#include <set>

namespace gridsieve {
namespace {

// Finds where the values are, which simdjson does not tell. The text is known to be JSON.
class JsonOutliner {
 public:
  JsonOutliner(std::string_view line, const FieldRoles& roles)
      : roles_(roles), rest_(line), outline_{.text = line, .facts = roles.facts} {}

  std::optional<Outline> outline() {
    skip_space();
    const bool is_whole =
        rest_.starts_with('{') && add_object("", 0) && grids_ == (roles_.solution.empty() ? 1 : 2);
    return is_whole ? std::optional(std::move(outline_)) : std::nullopt;
  }

 private:
  void skip_space() { rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(" \t"))); }

  bool take(std::string_view text) {
    skip_space();
    const bool found = rest_.starts_with(text);
    if (found) rest_.remove_prefix(text.size());
    return found;
  }

  // Takes a string, and returns it with its quotes. Within a string, a quote has a backslash.
  std::string_view take_string() {
    const int depth = static_cast<int>(quote_.size()) - 1;
    const std::string_view text = rest_.substr(0, end_of_string(rest_, depth, depth) + 1);
    rest_.remove_prefix(text.size());
    return text;
  }

  // Takes any value, and counts the scalars in it.
  std::string_view take_value(int& scalars) {
    const char* begin = rest_.data();
    int depth = 0;
    do {
      if (rest_.starts_with(quote_)) {
        take_string();
        ++scalars;
      } else if (contains("[]{},: \t", rest_[0])) {
        depth += contains("[{", rest_[0]) ? 1 : contains("]}", rest_[0]) ? -1 : 0;
        rest_.remove_prefix(1);
      } else {
        rest_.remove_prefix(
            std::clamp<std::size_t>(rest_.find_first_of("[]{},: \t\r\n\\\""), 1, rest_.size()));
        ++scalars;
      }
    } while (depth > 0 && !rest_.empty());
    return {begin, rest_.data()};
  }

  [[nodiscard]] bool leads_to_a_role(const std::string& path) const {
    const std::string prefix = path + ".";
    return roles_.puzzle.starts_with(prefix) || roles_.solution.starts_with(prefix) ||
           roles_.id.starts_with(prefix);
  }

  void add_grid(std::string_view text, Hole hole, const std::string& path) {
    outline_.add(text, {hole});
    // A layout that was learnt outside a string does not hold within one.
    outline_.pieces.back().place = fmt::format("{} {}{}", static_cast<int>(hole), quote_, path);
    grids_ += hole == Hole::ignored_grid ? 0 : 1;
  }

  bool add_object(const std::string& path, int depth) {
    std::set<std::string_view> keys;
    take("{");
    for (bool more = !take("}"); more; more = !take("}")) {
      take(",");
      skip_space();
      if (!rest_.starts_with(quote_)) return false;
      const char* begin = rest_.data();
      const std::size_t first_piece = outline_.pieces.size();
      const std::string_view quoted = take_string();
      const std::string_view key = quoted.substr(quote_.size(), quoted.size() - 2 * quote_.size());
      if (key.empty() || key.find_first_of("\\.") != npos || !keys.insert(key).second ||
          (depth > 0 && is_rule_name(key)) || !take(":"))
        return false;
      if (!add_value(path + std::string(key), depth, false)) return false;
      if (depth == 0) end_member(begin, first_piece);
    }
    return true;
  }

  // After the same members, in any order, a record is in the same state.
  void end_member(const char* begin, std::size_t first_piece) {
    std::string member;
    for (const Outline::Piece& piece : std::span(outline_.pieces).subspan(first_piece)) {
      member.append(begin, piece.text.data())
          .append({'\r', static_cast<char>(piece.rule.hole), static_cast<char>(piece.rule.doubt)});
      begin = piece.text.data() + piece.text.size();
    }
    if (begin != rest_.data()) outline_.add(rest_.substr(0, 0), {Hole::none});
    members_.insert(member.append(begin, rest_.data()));
    for (const std::string& each : members_) outline_.pieces.back().state += each + '\n';
  }

  bool add_list(const std::string& path, int depth) {
    take("[");
    for (int index = 0; !take("]"); ++index) {
      take(",");
      if (!add_value(path + "." + std::to_string(index), depth, true)) return false;
    }
    return true;
  }

  bool add_string(const std::string& path, int depth, bool in_list) {
    if (leads_to_a_role(path)) {
      if (quote_.size() > 1 || !take("\"") || !rest_.starts_with('{')) return false;
      quote_ = "\\\"";
      const bool added = add_object(path + ".", depth + 1);
      quote_ = "\"";
      return added && take("\"");
    }
    const std::string_view text = take_string();
    HoleRule rule{.hole = Hole::json_string,
                  .doubt = in_list ? Doubt::row : roles_.others,
                  .is_id = path == roles_.id};
    if (quote_.size() > 1) rule.hole = Hole::inner_string;
    outline_.add(quote_.size() > 1 ? text.substr(2, text.size() - 4) : text, rule);
    return true;
  }

  bool add_value(const std::string& path, int depth, bool in_list) {
    constexpr int deepest = 4;
    constexpr int fewest_cells = 16;
    skip_space();
    if (rest_.empty() || depth > deepest) return false;
    const std::string_view before = rest_;
    int scalars = 0;
    const std::string_view value = take_value(scalars);
    if (path == roles_.puzzle || path == roles_.solution) {
      add_grid(value, path == roles_.puzzle ? Hole::puzzle : Hole::solution, path);
      return true;
    }
    // It stays fixed text.
    if (path == roles_.facts.empty_solution) return true;
    if (value[0] == '-' || is_digit(value[0])) {
      outline_.add(value, {.hole = Hole::json_number, .is_id = path == roles_.id});
      return true;
    }
    if (path == roles_.id && !value.starts_with(quote_)) return false;
    if (is_lower(value[0])) return true;
    if (value[0] == '[' && scalars >= fewest_cells && !leads_to_a_role(path)) {
      add_grid(value, Hole::ignored_grid, path);
      return roles_.others == Doubt::json;
    }
    rest_ = before;
    if (value.starts_with(quote_)) return add_string(path, depth, in_list);
    // Where any grid would be taken for the puzzle, only plain values are let through.
    if (roles_.others == Doubt::any_grid) return false;
    return value[0] == '[' ? add_list(path, depth + 1)
                           : value[0] == '{' && add_object(path + ".", depth + 1);
  }

  const FieldRoles& roles_;
  std::string_view rest_;
  std::string_view quote_ = "\"";
  Outline outline_;
  std::set<std::string> members_;  // so far, each as its text without what fills its holes
  int grids_ = 0;
};

}  // namespace

std::optional<Outline> outline_of_json(std::string_view line, const FieldRoles& roles) {
  return JsonOutliner(line, roles).outline();
}

}  // namespace gridsieve
