#include "read/spelling/cell_lists.hpp"

#include <functional>
#include "system/io/text.hpp"

namespace gridsieve {
namespace {

// Each of these takes from the front of `text`, and leaves it as it was if it fails.

// Markdown and TeX may wrap each pair.
bool take_one_of(std::string_view& text, std::string_view characters) {
  const std::size_t at = text.find_first_not_of(" \t\r\n`$");
  if (at == npos || !contains(characters, text[at])) return false;
  text.remove_prefix(at + 1);
  return true;
}

// One that no board has becomes -1.
std::optional<std::int64_t> take_coordinate(std::string_view& text) {
  std::string_view rest = text;
  take_one_of(rest, "\"'");
  const bool is_negative = take_one_of(rest, "-");
  while (rest.starts_with(' ') || rest.starts_with('\n') || rest.starts_with('\r') ||
         rest.starts_with('\t'))
    rest.remove_prefix(1);
  const std::string_view digits(rest.begin(), std::ranges::find_if_not(rest, is_digit));
  if (digits.empty()) return std::nullopt;
  text = rest.substr(digits.size());
  take_one_of(text, "\"'");
  return is_negative ? -1 : parse_number(digits).value_or(-1);
}

// Such as {"row": 0, "col": 4}, perhaps with further members.
std::optional<Coordinates> take_pair_object(std::string_view& text) {
  constexpr std::size_t longest = 200;
  constexpr std::array<std::string_view, 2> rows{"row", "r"};
  constexpr std::array<std::string_view, 3> columns{"col", "column", "c"};
  std::string_view rest = text;
  if (!take_one_of(rest, "{")) return std::nullopt;
  const std::size_t end = rest.substr(0, longest).find_first_of("{}[(");
  if (end == npos || rest[end] != '}') return std::nullopt;
  std::optional<std::int64_t> row;
  std::optional<std::int64_t> column;
  for (std::string_view members = rest.substr(0, end); !members.empty();) {
    std::string_view member = take_until(members, ',');
    const std::string_view key = unquote(trim(take_until(member, ':')));
    if (is_any_name(key, rows)) row = take_coordinate(member);
    if (is_any_name(key, columns)) column = take_coordinate(member);
  }
  if (!row || !column) return std::nullopt;
  text = rest.substr(end + 1);
  return Coordinates{*row, *column};
}

std::optional<Coordinates> take_pair(std::string_view& text) {
  std::string_view rest = text;
  if (!take_one_of(rest, "[(")) return take_pair_object(text);
  const std::optional<std::int64_t> row = take_coordinate(rest);
  const auto column = row && take_one_of(rest, ",") ? take_coordinate(rest) : std::nullopt;
  if (!column || !take_one_of(rest, "])")) return std::nullopt;
  text = rest;
  return Coordinates{*row, *column};
}

// With the comma, the bullet or the "and" before it.
std::optional<Coordinates> take_next_pair(std::string_view& text) {
  std::string_view rest = text;
  take_one_of(rest, ",;");
  const std::size_t gap = std::min(rest.find_first_not_of(" \t\r\n"), rest.size());
  const bool starts_line = contains(rest.substr(0, gap), '\n');
  rest.remove_prefix(gap);
  if (starts_line && !take_start(rest, "•") && !take_one_of(rest, "-*+") && take_coordinate(rest) &&
      !take_one_of(rest, ".)"))
    return std::nullopt;
  if (take_one_of(rest, "a") && !take_start(rest, "nd")) return std::nullopt;
  const std::optional<Coordinates> pair = take_pair(rest);
  if (pair) text = rest;
  return pair;
}

void take_pairs(std::string_view& text, std::vector<Coordinates>& cells) {
  for (auto pair = take_pair(text); pair; pair = take_next_pair(text)) cells.push_back(*pair);
}

// A list of numbers that is no pair, as among the clues of a Nonogram.
bool is_before_other_numbers(std::string_view text) {
  if (!take_one_of(text, ",") || !take_one_of(text, "[")) return false;
  const std::size_t end = text.find_first_not_of("0123456789, ");
  return end != npos && text[end] == ']';
}

// The key before the value that starts behind `before`, or nothing.
std::string_view key_at_end(std::string_view before) {
  constexpr std::size_t longest = 80;
  before = trim(before.substr(before.size() - std::min(before.size(), longest)));
  if (!before.ends_with(':')) return {};
  before.remove_suffix(1);
  const std::size_t start = before.find_last_of("{,");
  return start == npos ? "" : unquote(trim(before.substr(start + 1)));
}

bool names_a_region(std::string_view key) {
  if (starts_ignoring_case(key, "region")) key = trim(key.substr(6), parts_name);
  return parse_number(key) ||
         (!key.empty() && key.size() <= 2 && std::ranges::all_of(key, is_letter));
}

// 2 for a name such as "stars", 1 for one such as "answer", and otherwise 0.
int rank_of_name(std::string_view key) {
  constexpr std::array<std::string_view, 12> marks{"star",  "queen", "tent",  "lamp",
                                                   "light", "bulb",  "mark",  "shade",
                                                   "black", "fill",  "paint", "select"};
  constexpr std::array<std::string_view, 7> others{"un",    "no",    "cand", "poss",
                                                   "start", "draft", "prev"};
  const std::string name = in_lower_case(key);
  if (std::ranges::any_of(others, [&](std::string_view start) { return name.starts_with(start); }))
    return 0;
  if (std::ranges::any_of(marks, [&](std::string_view part) { return contains(name, part); }))
    return 2;
  return contains(name, "answer") || contains(name, "solution") ? 1 : 0;
}

class ListScan {
 public:
  ListScan(std::string_view text, Kind kind)
      : text_(text), has_regions_(kind->cells == CellsAre::regions) {}

  // With `only_first`, it stops behind the list or the object at the start.
  std::vector<CellList> run(bool only_first) {
    static constexpr CharacterSet brackets("[({}");
    for (std::size_t at = 0; (at = brackets.first_in(text_, at)) != npos;) {
      const std::size_t end = text_[at] == '}' ? at : add_list_at(at);
      if (end == at && text_[at] == '{') objects_.emplace_back();
      if (text_[at] == '}' && !objects_.empty()) close_object();
      end_ = at = std::max(end, at + 1);
      if (only_first && objects_.empty()) break;
    }
    while (!objects_.empty()) close_object();
    std::erase_if(lists_, [](const CellList& list) { return list.text.empty(); });
    return std::move(lists_);
  }

  [[nodiscard]] std::size_t end() const { return end_; }

 private:
  struct Member {
    std::string_view key;
    std::size_t list;
  };

  // Returns where it ends, which is `at` if there is none.
  std::size_t add_list_at(std::size_t at) {
    const std::string_view key = objects_.empty() ? "" : key_at_end(text_.substr(0, at));
    std::string_view rest = text_.substr(at);
    CellList list;
    take_pairs(rest, list.cells);
    const bool is_bare = !list.cells.empty();
    if (!is_bare) {
      rest.remove_prefix(1);
      take_pairs(rest, list.cells);
      std::string_view closed = rest;
      take_one_of(closed, ",");
      const bool is_closed = take_one_of(closed, "])}");
      // Empty brackets are common in prose and in TeX.
      if (list.cells.empty() && !text_.substr(at).starts_with("[]")) return at;
      list.is = is_closed ? CellList::Is::bracketed : CellList::Is::unreadable;
      if (is_closed) rest = closed;
    }
    const std::size_t end = text_.size() - rest.size();
    const bool follows_numbers = text_[at] == '[' && (text_.substr(0, at).ends_with("], ") ||
                                                      text_.substr(0, at).ends_with("],"));
    const bool is_among_numbers =
        list.is != CellList::Is::bracketed
            ? follows_numbers || is_before_other_numbers(rest)
            : list.cells.empty() && (follows_numbers || is_before_other_numbers(rest));
    const bool is_of_region = has_regions_ && names_a_region(key);
    if (is_among_numbers ||
        (list.is != CellList::Is::bracketed && list.cells.size() < 2 && !is_of_region))
      return end;
    list.text = text_.substr(at, end - at);
    if (!key.empty()) objects_.back().push_back({key, lists_.size()});
    lists_.push_back(std::move(list));
    return end;
  }

  // The members that are meant, or none if that is in doubt.
  static std::vector<Member> chosen_among(std::vector<Member> members) {
    const auto keep_if_any = [&](auto is_wanted) {
      const bool has_any = std::ranges::any_of(members, is_wanted);
      if (has_any) std::erase_if(members, std::not_fn(is_wanted));
      return has_any;
    };
    const auto has_rank = [](int rank) {
      return [=](const Member& member) { return rank_of_name(member.key) == rank; };
    };
    if (keep_if_any([](const Member& member) { return names_a_region(member.key); }))
      return members;
    if (!keep_if_any(has_rank(2))) keep_if_any(has_rank(1));
    return members.size() == 1 ? members : std::vector<Member>();
  }

  // Its last list speaks for it.
  void close_object() {
    std::vector<Member> members = std::move(objects_.back());
    objects_.pop_back();
    std::erase_if(members, [&](const Member& member) {
      const bool says_nothing = lists_[member.list].cells.empty() && rank_of_name(member.key) == 0;
      if (says_nothing) lists_[member.list].text = {};
      return says_nothing;
    });
    if (members.empty()) return;
    const std::vector<Member> chosen = chosen_among(members);
    CellList whole{lists_[members.back().list].text,
                   chosen.empty() ? CellList::Is::unreadable : CellList::Is::bracketed};
    for (const Member& member : chosen) {
      const CellList& list = lists_[member.list];
      whole.cells.insert(whole.cells.end(), list.cells.begin(), list.cells.end());
      if (list.is == CellList::Is::unreadable) whole.is = list.is;
    }
    for (const Member& member : members) lists_[member.list].is = CellList::Is::aside;
    lists_[members.back().list] = std::move(whole);
  }

  std::string_view text_;
  bool has_regions_;
  std::size_t end_ = 0;
  std::vector<CellList> lists_;
  std::vector<std::vector<Member>> objects_;  // that are open
};

}  // namespace

bool CellList::read(int origin, Size size, Board& board) const {
  Lines marks{};
  for (const auto [row, column] : cells) {
    const Cell cell{static_cast<int>(row - origin), static_cast<int>(column - origin)};
    if (!size.contains(cell)) return false;
    marks[cell.row] |= bit_at(cell.column);
  }
  board.set_finished(size, marks);
  return is != Is::unreadable;
}

std::vector<CellList> cell_lists_in(std::string_view text, Kind kind) {
  return ListScan(text, kind).run(false);
}

std::optional<CellList> cell_list_at_start(std::string_view text, Kind kind) {
  if (text.empty() || !contains("[({", text[0]) || !kind->is_marking()) return std::nullopt;
  ListScan scan(text, kind);
  std::vector<CellList> lists = scan.run(true);
  if (lists.empty()) return std::nullopt;
  lists.back().text = text.substr(0, scan.end());
  return std::move(lists.back());
}

}  // namespace gridsieve
