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

constexpr RunCode nurikabe_code = [] {
  RunCode code;
  for (std::uint16_t clue = 0; const char c : std::string_view(".123456789abcdef"))
    code.define(c, {Symbol::clue, clue++});
  code.define_gaps('g');
  return code;
}();

// The pieces of a link. Only those up to the genre mean anything in other text.
struct Link {
  [[gnu::flatten]] explicit Link(std::string_view text) {
    const std::size_t mark = text.find('?');
    query = text.substr(mark + 1);
    // Parameters such as `type=editor&` may come first.
    for (std::size_t end = 0; (end = find_any<'/', '&'>(query)) != npos && query[end] == '&';)
      query.remove_prefix(end + 1);
    body = query;
    std::string_view name = take_piece();
    is_file = name.size() < query.size() && is_pzprv3_line(name) &&
              (text.starts_with("pzprv3") || contains(text, "?pzprv3"));
    if (is_file) name = take_piece();
    has_other_rules = body.starts_with("v:");
    if (has_other_rules) take_piece();
    // The editor adds its mode to the genre.
    if (name.ends_with("_edit") || name.ends_with("_play")) name = name.substr(0, name.rfind('_'));
    const std::optional<int> columns = parse_number(take_piece());
    const std::optional<int> rows = parse_number(take_piece());
    if (columns && rows) size = {*rows, *columns};
    if (size && !name.empty() && is_lower(name[0]) && (mark != npos || name == "nurikabe"))
      genre = name;
  }

  // Null unless it can be read.
  [[nodiscard]] const LinkedGenre* linked_genre() const {
    const auto found = std::ranges::find(linked_genres(), genre, &LinkedGenre::name);
    return found != linked_genres().end() && !is_file ? &*found : nullptr;
  }

  std::string_view query;
  std::string_view genre;  // empty if it is no link
  std::string_view body;
  std::optional<Size> size;
  bool is_file = false;  // in the format pzprv3
  bool has_other_rules = false;

 private:
  // They are too short to be worth a search.
  std::string_view take_piece() {
    const std::string_view piece(body.begin(), std::ranges::find(body, '/'));
    body.remove_prefix(std::min(body.size(), piece.size() + 1));
    return piece;
  }
};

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
  if (nurikabe_code.has(*at)) {
    body.remove_prefix(1);
    return builder.add_blanks(nurikabe_code.step_of(*at).before) &&
           builder.add(nurikabe_code.table.cell_of(*at));
  }
  const auto* lead = std::ranges::find(leads, *at, &Lead::sign);
  const auto [sign, digits, offset] = lead != leads.end() ? *lead : Lead{};
  const std::string_view hex = digits > 0 ? body.substr(1, digits) : body.substr(0, 1);
  body.remove_prefix(std::min(body.size(), digits + 1));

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
  return (text.starts_with("pzprv3") || contains(text, "?pzprv3")) && Link(text).is_file;
}

std::string_view genre_of_link(std::string_view text) { return Link(text).genre; }

std::string_view respell_link(std::string_view text, const Board& puzzle, std::string& body) {
  const Link link(text);
  const LinkedGenre* genre = link.linked_genre();
  if (genre == nullptr || genre->write == nullptr) return {};
  genre->write(puzzle, body);
  return link.body.substr(0, link.body.size() - (link.body.ends_with('/') ? 1 : 0));
}

Kind kind_of_link(std::string_view text) {
  if (contains(text, puzzlink_marker)) return nurikabe::kind;
  if (!contains(text, '?') && !contains(text, "nurikabe")) return nullptr;
  const Link link(text);
  if (link.genre == "nurikabe") return nurikabe::kind;
  return link.linked_genre() != nullptr ? link.linked_genre()->kind : nullptr;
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
  if (text.starts_with("pzprv3")) return true;
  return (contains(text, '?') || contains(text, "nurikabe")) &&
         (!genre_of_link(text).empty() || looks_like_puzzlink(text));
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
  const std::size_t marker = text.find(puzzlink_marker);
  if (!builder.accept_address(text.substr(0, marker))) return false;
  const Kind kind = builder.options.kind;
  Link link(text);
  if (link.is_file && kind == nurikabe::kind) return read_file_in_link(builder, link.query, board);
  const bool is_nurikabe = marker != npos || link.genre == "nurikabe";
  const LinkedGenre* genre = is_nurikabe ? nullptr : link.linked_genre();
  if (const Kind named = is_nurikabe        ? nurikabe::kind
                         : genre != nullptr ? genre->kind
                                            : nullptr;
      named != kind) {
    if (link.genre.empty()) return builder.fail("a link has the form ...?GENRE/COLUMNS/ROWS/BODY.");
    return builder.fail("this is a link to a puzzle of the genre " + in_quotes(link.genre) +
                        (named != nullptr ? ", and not of " + std::string(kind->name) + "."
                                          : ". " + words_on_readable_links()));
  }
  // It may be within another address.
  if (marker != npos && link.query.data() != &text[marker + 1]) link = Link(text.substr(marker));
  if (link.has_other_rules)
    return builder.fail(
        "the link's v: says that the puzzle has other rules. If it has the usual ones, take v:/ "
        "out.");
  if (!link.size) return builder.fail("the URL's size is not two numbers, COLUMNS/ROWS.");
  if (!builder.start(board, *link.size)) return false;
  if (link.body.ends_with('/')) link.body.remove_suffix(1);
  if (genre != nullptr) return genre->read(builder, link.body, *link.size) && builder.finish();
  if (builder.add_runs(link.body, nurikabe_code).stop == nullptr) return builder.finish();
  while (!link.body.empty()) {
    if (!read_next(builder, link.body)) return false;
  }
  return builder.finish();
}

}  // namespace gridsieve
