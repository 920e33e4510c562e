// A link to puzz.link: ...?GENRE/COLUMNS/ROWS/BODY.
#include "kinds/nurikabe/kind.hpp"
#include "read/spelling/puzzlink_bodies.hpp"
#include "read/spelling/spellings.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {
namespace {

// A clue above 15 starts with a sign, which says how many hex digits follow and what to add.
struct Lead {
  char sign;
  std::size_t digits;
  int offset;
};
constexpr std::array<Lead, 4> leads{{{'-', 2, 0}, {'+', 3, 0}, {'=', 3, 0x1000}, {'%', 3, 0x2000}}};

// What follows the address and any parameters such as `type=editor&`.
std::string_view query_of(std::string_view link) {
  if (contains(link, '?')) link.remove_prefix(link.find('?') + 1);
  while (contains(link.substr(0, link.find('/')), '&')) take_until(link, '&');
  return link;
}

// The editor adds its mode to the genre.
std::string_view take_genre(std::string_view& query) {
  const std::string_view genre = take_until(query, '/');
  if (query.starts_with("v:")) take_until(query, '/');
  return genre.ends_with("_edit") || genre.ends_with("_play") ? genre.substr(0, genre.rfind('_'))
                                                              : genre;
}

bool read_file_in_link(BoardBuilder& builder, std::string_view query, Board& board) {
  std::string file;
  for (; !query.empty(); query.remove_prefix(1)) {
    const auto escaped =
        query[0] == '%' ? parse_number<std::uint8_t>(query.substr(1, 2), 16) : std::nullopt;
    file += escaped ? static_cast<char>(*escaped) : query[0] == '/' ? '\n' : query[0];
    if (escaped) query.remove_prefix(std::min<std::size_t>(query.size() - 1, 2));
  }
  const bool is_read = read_pzprv3(builder, file, board);
  builder.problem.at = nullptr;
  return is_read;
}

// Takes one clue or one run of empty cells off the front of `body`.
bool read_next(BoardBuilder& builder, std::string_view& body) {
  const char* at = body.data();
  const auto* lead = std::ranges::find(leads, *at, &Lead::sign);
  const auto [sign, digits, offset] = lead != leads.end() ? *lead : Lead{};
  const std::string_view hex = digits > 0 ? body.substr(1, digits) : body.substr(0, 1);
  body.remove_prefix(std::min(body.size(), digits + 1));
  if (*at >= 'g' && *at <= 'z') return builder.add_many(Symbol::blank, *at - 'g' + 1);
  if (*at == '.') return builder.add(Symbol::clue, 0);
  const auto clue = hex.size() < digits || std::ranges::any_of(hex, is_upper)
                        ? std::nullopt
                        : parse_number<unsigned>(hex, 16);
  if (!clue)
    return builder.fail("a URL's body has hex clues, dots, and g to z for empty cells.", at);
  if (*clue + offset == 0) return builder.fail("no island has the size 0. Mend the clue.", at);
  return builder.add(Symbol::clue, static_cast<int>(*clue) + offset);
}

}  // namespace

std::string words_on_readable_links() {
  std::string words = "The genres that can be read are nurikabe";
  for (const LinkedGenre& genre : linked_genres()) words.append(", ").append(genre.name);
  return words + ".";
}

bool is_pzprv3_link(std::string_view text) {
  if (!text.starts_with("pzprv3") && !contains(text, "?pzprv3")) return false;
  text = query_of(text);
  return contains(text, '/') && is_pzprv3_line(take_until(text, '/'));
}

std::string_view genre_of_link(std::string_view text) {
  std::string_view query = query_of(text);
  if (is_pzprv3_link(text)) take_until(query, '/');
  const std::string_view genre = take_genre(query);
  const bool is_link =
      !genre.empty() && is_lower(genre[0]) && (contains(text, '?') || genre == "nurikabe");
  return is_link && parse_number(take_until(query, '/')) && parse_number(take_until(query, '/'))
             ? genre
             : "";
}

Kind kind_of_link(std::string_view text) {
  if (contains(text, puzzlink_marker)) return nurikabe::kind;
  if (!contains(text, '?') && !contains(text, "nurikabe")) return nullptr;
  const std::string_view genre = genre_of_link(text);
  if (genre == "nurikabe") return nurikabe::kind;
  const auto found = std::ranges::find(linked_genres(), genre, &LinkedGenre::name);
  return found != linked_genres().end() && !is_pzprv3_link(text) ? found->kind : nullptr;
}

bool looks_like_puzzlink(std::string_view text) { return kind_of_link(text) != nullptr; }

Kind kind_of_link_in(std::string_view text, bool may_be_marking) {
  const auto has_link = [&](std::string_view genre) {
    constexpr std::size_t enough = 32;
    for (std::size_t at = text.find(genre); at != npos; at = text.find(genre, at + 1)) {
      std::string start = std::string("?").append(text.substr(at, enough));
      std::erase(start, '\\');
      if (at > 0 && contains("?&", text[at - 1]) && genre_of_link(start) == genre) return true;
    }
    return false;
  };
  if (has_link("nurikabe")) return nurikabe::kind;
  if (!may_be_marking || !contains(text, '?')) return nullptr;
  const auto found = std::ranges::find_if(linked_genres(), has_link, &LinkedGenre::name);
  return found != linked_genres().end() ? found->kind : nullptr;
}

Kind kind_named_by(std::string_view field) {
  return contains(field, "pzprv3") ? nurikabe::kind : kind_of_link_in(field, true);
}

bool has_links(Kind kind) {
  return kind == nurikabe::kind ||
         std::ranges::count(linked_genres(), kind, &LinkedGenre::kind) > 0;
}

std::string_view genre_in_links(Kind kind) {
  const auto found = std::ranges::find(linked_genres(), kind, &LinkedGenre::kind);
  return found != linked_genres().end() ? found->name : kind->name;
}

bool is_link_or_pzprv3(std::string_view text) {
  return !genre_of_link(text).empty() || looks_like_puzzlink(text) || text.starts_with("pzprv3");
}

bool read_link_or_pzprv3(BoardBuilder& builder, std::string_view text, Board& board) {
  const bool is_ours = looks_like_puzzlink(text);
  if (builder.options.kind != nurikabe::kind &&
      (kind_of_link(text) == nurikabe::kind || text.starts_with("pzprv3")))
    return builder.fail("it holds a Nurikabe puzzle.");
  return is_ours || !genre_of_link(text).empty() ? read_puzzlink(builder, text, board, {})
                                                 : read_pzprv3(builder, text, board);
}

bool read_puzzlink(BoardBuilder& builder, std::string_view text, Board& board,
                   std::optional<Size> /*expected*/) {
  if (!builder.accept_address(text.substr(0, text.find(puzzlink_marker)))) return false;
  const Kind kind = builder.options.kind;
  if (is_pzprv3_link(text) && kind == nurikabe::kind)
    return read_file_in_link(builder, query_of(text), board);
  const std::string_view genre = genre_of_link(text);
  if (const Kind named = kind_of_link(text); named != kind) {
    if (genre.empty()) return builder.fail("a link has the form ...?GENRE/COLUMNS/ROWS/BODY.");
    return builder.fail("this is a link to a puzzle of the genre " + in_quotes(genre) +
                        (named != nullptr ? ", and not of " + std::string(kind->name) + "."
                                          : ". " + words_on_readable_links()));
  }
  text = query_of(text.substr(contains(text, puzzlink_marker) ? text.find(puzzlink_marker) : 0));
  if (text.substr(text.find('/') + 1).starts_with("v:"))
    return builder.fail(
        "the link's v: says that the puzzle has other rules. If it has the usual ones, take v:/ "
        "out.");
  take_genre(text);
  const std::optional<int> columns = parse_number(take_until(text, '/'));
  const std::optional<int> rows = parse_number(take_until(text, '/'));
  if (!columns || !rows) return builder.fail("the URL's size is not two numbers, COLUMNS/ROWS.");
  if (!builder.start(board, {*rows, *columns})) return false;
  if (text.ends_with('/')) text.remove_suffix(1);
  if (kind != nurikabe::kind)
    return std::ranges::find(linked_genres(), genre, &LinkedGenre::name)
               ->read(builder, text, {*rows, *columns}) &&
           builder.finish();
  while (!text.empty()) {
    if (!read_next(builder, text)) return false;
  }
  return builder.finish();
}

}  // namespace gridsieve
