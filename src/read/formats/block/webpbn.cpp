// The format `webpbn`: XML, with a <puzzle> for each record.
//
// Cutting looks only at the names of tags. So a set of any size is parsed in parallel, a damaged
// puzzle spoils no other, and each can be passed on as its own bytes.
#include "kinds/marking/genre.hpp"
#include "read/formats/block/webpbn_puzzle.hpp"
#include "read/formats/format.hpp"

namespace gridsieve {
namespace {

constexpr std::size_t most_puzzle_bytes = 2 << 20;

struct Tag {
  std::size_t begin = npos;
  std::size_t end = npos;  // of its name, or of all of a comment; npos if that has not come
  std::string_view name;

  [[nodiscard]] bool is_of_set() const { return name == "puzzleset" || name == "/puzzleset"; }
  // Anything else is in a record, so that nothing which was meant as a puzzle is passed over.
  [[nodiscard]] bool may_be_between_records() const {
    constexpr std::array<std::string_view, 11> names{
        "puzzleset", "!--",       "!DOCTYPE", "source",      "title", "author",
        "authorid",  "copyright", "id",       "description", "note"};
    return name.starts_with('?') || name == "![CDATA[" ||
           std::ranges::count(names, name.substr(name.starts_with('/') ? 1 : 0)) > 0;
  }
};

Tag tag_from(std::string_view text, std::size_t at) {
  Tag tag{text.find('<', at)};
  if (tag.begin == npos) return tag;
  const std::string_view rest = text.substr(tag.begin + 1);
  constexpr std::array<std::array<std::string_view, 2>, 3> unparsed{
      {{"!--", "-->"}, {"![CDATA[", "]]>"}, {"?", "?>"}}};
  for (const auto [opens, closes] : unparsed) {
    if (rest.empty() || rest[0] != opens[0] || !rest.starts_with(opens)) continue;
    const std::size_t end = text.find(closes, tag.begin + 1 + opens.size());
    return end == npos ? tag : Tag{tag.begin, end + closes.size(), opens};
  }
  const auto ends_name = [](char c) { return is_space(c) || c == '>' || c == '/' || c == '<'; };
  const auto* end =
      std::find_if(rest.begin() + (rest.starts_with('/') ? 1 : 0), rest.end(), ends_name);
  if (end != rest.end())
    tag = {tag.begin, static_cast<std::size_t>(end - text.data()), {rest.begin(), end}};
  return tag;
}

// With its indentation.
std::size_t start_of_tag(std::string_view text, std::size_t from, const Tag& tag) {
  std::size_t start = tag.begin;
  while (start > from && contains(" \t", text[start - 1])) start -= 1;
  return start;
}

// Behind its end tag and the rest of that line if that is blank, or else where the next one starts.
std::size_t end_of_puzzle(std::string_view text, Tag tag) {
  while (tag.end != npos) {
    if (tag.name == "/puzzle") {
      const std::size_t end = text.find_first_not_of(" \t\r", text.find_first_of("<>", tag.end));
      if (end == npos || text[end] == '<') return end;
      const std::size_t next = text.find_first_not_of(" \t\r", end + 1);
      return next == npos ? npos : text[next] == '\n' ? next + 1 : end + 1;
    }
    const std::size_t from = tag.end;
    tag = tag_from(text, from);
    if (tag.name == "puzzle" || tag.is_of_set()) return start_of_tag(text, from, tag);
  }
  return npos;
}

class WebpbnReader : public Reader {
 public:
  using Reader::Reader;

  [[nodiscard]] std::unique_ptr<Parser> make_parser() const override {
    return make_webpbn_parser(*this);
  }

  std::size_t cut(std::string_view text, bool last, Borders& borders) override {
    std::size_t done = 0;
    for (Tag tag = tag_from(text, 0); tag.begin != npos; tag = tag_from(text, done)) {
      if (tag.end != npos && tag.may_be_between_records()) {
        is_set_open_ = tag.is_of_set() ? tag.name[0] != '/' : is_set_open_;
        borders.has_other_text |= !tag.is_of_set() && tag.name != "?";
        done = tag.end;
        continue;
      }
      const std::size_t begin = start_of_tag(text, done, tag);
      const std::size_t end = end_of_puzzle(text, tag);
      if (std::min(end, text.size()) - begin > most_puzzle_bytes) {
        if (begin > 0) return begin;
        throw Failure(
            "a puzzle has more than 2 MiB of XML, which is the limit. Is an end tag missing?");
      }
      if (end == npos && !last) return begin;
      done = borders.add(begin, std::min(end, text.size()) - begin).end();
    }
    // The next tag's indentation is its own.
    return last ? text.size() : std::max(done, text.find_last_not_of(" \t") + 1);
  }

  void require_complete() const override {
    if (is_set_open_) throw Failure("the XML ends before </puzzleset>. Is it cut off?");
  }

 private:
  bool is_set_open_ = false;
};

Envelope webpbn_envelope(Size /*size*/) {
  return {.format = "webpbn",
          .layout = "webpbn",
          .head = "<?xml version=\"1.0\"?>\n<puzzleset>\n",
          .tail = "</puzzleset>\n"};
}

// Puzzles that are passed on keep what their file has above the first.
std::unique_ptr<Reader> open_webpbn(Lookahead& stream, const ReadOptions& options,
                                    bool /*detected*/) {
  auto reader = std::make_unique<WebpbnReader>(options);
  reader->envelope = webpbn_envelope({});
  stream.want(Lookahead::limit);
  const std::string_view text = stream.seen().substr(0, Lookahead::limit);
  Tag tag = tag_from(text, 0);
  int open_sets = 0;
  for (; tag.end != npos && tag.may_be_between_records(); tag = tag_from(text, tag.end))
    open_sets += !tag.is_of_set() ? 0 : tag.name[0] == '/' ? -1 : 1;
  if (open_sets != 1 || tag.name != "puzzle") return reader;
  reader->envelope.head = text.substr(0, start_of_tag(text, 0, tag));
  if (contains(reader->envelope.head, '\r')) reader->envelope.tail = "</puzzleset>\r\n";
  return reader;
}

bool starts_webpbn(Sample& sample, std::size_t index) {
  if (!trim(sample.line(index).value_or("")).starts_with('<')) return false;
  const std::size_t first = sample.next_filled(0);
  if (index != first && trim(sample.line(first).value_or("")).starts_with('<')) return false;
  sample.stream.want(Lookahead::limit);
  const std::string_view text = sample.stream.seen();
  Tag tag = tag_from(text, 0);
  while (tag.name.starts_with('?') || tag.name.starts_with('!')) tag = tag_from(text, tag.end);
  return tag.name == "puzzleset" || (tag.name == "puzzle" && contains(text, "<clues"));
}

void write_webpbn(const ParsedRecord& parsed, const WriteOptions& /*options*/, std::string& out) {
  spell_webpbn_puzzle(parsed, out);
}

}  // namespace

const Format webpbn_format{.name = "webpbn",
                           .only_kind = &marking::nonogram.traits,
                           .names_its_kind = true,
                           .holds_solutions = true,
                           .starts_at = starts_webpbn,
                           .open = open_webpbn,
                           .write = write_webpbn,
                           .envelope = webpbn_envelope};

}  // namespace gridsieve
