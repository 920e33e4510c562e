// A link to puzz.link: ...?GENRE/COLUMNS/ROWS/BODY.
#include "kinds/nurikabe/kind.hpp"
#include "read/spelling/puzzlink_bodies.hpp"
#include "read/spelling/spellings.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {
namespace {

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
    if (size && !name.empty() && is_lower(name[0]) &&
        (mark != npos || is_file || name == "nurikabe"))
      genre = name;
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

}  // namespace

std::string words_on_readable_links() {
  std::string words = "The genres that can be read are";
  for (const LinkedGenre& genre : linked_genres()) words.append(" ").append(genre.name) += ',';
  words.back() = '.';
  return words;
}

std::string words_on_other_genre(std::string_view genre, Kind kind) {
  return in_quotes(genre) + (genre_named(genre) != nullptr
                                 ? ", and not of " + std::string(kind->name) + "."
                                 : ". " + words_on_readable_links());
}

bool is_pzprv3_link(std::string_view text) {
  return (text.starts_with("pzprv3") || contains(text, "?pzprv3")) && Link(text).is_file;
}

std::string_view genre_of_link(std::string_view text) { return Link(text).genre; }

std::string_view respell_link(std::string_view text, const Board& puzzle, std::string& body) {
  const Link link(text);
  const LinkedGenre* genre = genre_named(link.genre);
  if (genre == nullptr || link.is_file) return {};
  genre->write(puzzle, body);
  return link.body.substr(0, link.body.size() - (link.body.ends_with('/') ? 1 : 0));
}

Kind kind_of_link(std::string_view text) {
  if (contains(text, puzzlink_marker)) return nurikabe::kind;
  if (!contains(text, '?') && !contains(text, "nurikabe") && !text.starts_with("pzprv3"))
    return nullptr;
  const LinkedGenre* genre = genre_named(Link(text).genre);
  return genre != nullptr ? genre->kind : nullptr;
}

bool looks_like_puzzlink(std::string_view text) { return kind_of_link(text) != nullptr; }

std::string_view take_genre_of_link(std::string_view& text) {
  constexpr std::size_t enough = 64;
  for (std::size_t at = text.find('?'); at != npos; at = text.find('?')) {
    text.remove_prefix(at + 1);
    if (text.empty() || !is_lower(text[0])) continue;
    std::string start = std::string("?").append(text.substr(0, enough));
    std::erase(start, '\\');
    if (const std::string_view genre = genre_of_link(start); !genre.empty())
      return text.substr(std::min(text.find(genre), text.size()), genre.size());
  }
  return text = {};
}

Kind kind_of_link_in(std::string_view text) {
  Kind first = nullptr;
  const auto is_nurikabe = [&](std::string_view name) {
    const LinkedGenre* genre = genre_named(name);
    if (first == nullptr && genre != nullptr) first = genre->kind;
    return name == "nurikabe";
  };
  for (std::string_view rest = text; !rest.empty();) {
    if (is_nurikabe(take_genre_of_link(rest))) return nurikabe::kind;
  }
  // In JSON, the lines of a file end in escapes.
  for (std::size_t at = 0; (at = text.find("pzprv3")) != npos;) {
    text.remove_prefix(at + std::size("pzprv3") - 1);
    take_start(text, ".1");
    while (!text.empty() && !is_lower(text[0]) && contains(" \r\n/\\", text[0]))
      text.remove_prefix(text.starts_with("\\r") || text.starts_with("\\n") ? 2 : 1);
    if (is_nurikabe({text.begin(), std::ranges::find_if_not(text, is_lower)}))
      return nurikabe::kind;
  }
  return first;
}

bool comes_first_among_links(Kind kind) { return kind == nurikabe::kind; }

bool has_links(Kind kind) { return linked_genre_of(kind) != nullptr; }

std::string_view genre_in_links(Kind kind) { return linked_genre_of(kind)->name; }

bool is_link_or_pzprv3(std::string_view text) {
  if (text.starts_with("pzprv3")) return true;
  return (contains(text, '?') || contains(text, "nurikabe")) &&
         (!genre_of_link(text).empty() || looks_like_puzzlink(text));
}

bool read_link_or_pzprv3(BoardBuilder& builder, std::string_view text, Board& board) {
  const bool is_ours = looks_like_puzzlink(text);
  if (builder.options.kind != nurikabe::kind &&
      (is_ours ? kind_of_link(text) : kind_of_link_in(text)) == nurikabe::kind)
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
  if (link.is_file) return read_file_in_link(builder, link.query, board);
  const LinkedGenre* genre = genre_named(marker != npos ? "nurikabe" : link.genre);
  if (genre == nullptr || genre->kind != kind) {
    return builder.fail(link.genre.empty() ? "a link has the form ...?GENRE/COLUMNS/ROWS/BODY."
                                           : "this is a link to a puzzle of the genre " +
                                                 words_on_other_genre(link.genre, kind));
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
  return genre->read(builder, link.body, *link.size) && builder.finish();
}

}  // namespace gridsieve
