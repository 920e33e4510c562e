#include "read/formats/table/json_document.hpp"

#include <fmt/format.h>
#include <deque>
#include <utility>
#include "read/formats/table/data_frame.hpp"
#include "read/formats/table/json_list.hpp"
#include "read/formats/table/jsonl.hpp"
#include "read/formats/values/loose_json.hpp"
#include "system/io/escape.hpp"
#include "system/io/json_text.hpp"
#include "system/parallel/team.hpp"

namespace gridsieve {
namespace {

constexpr std::size_t max_document_bytes = std::size_t{1} << 30;

// Some records, each on a line.
struct Piece {
  std::string lines;
  std::vector<std::string> keys;
  std::span<char> in_place;  // instead of `lines`: within the document, where the records were

  [[nodiscard]] bool empty() const { return lines.empty() && in_place.empty(); }
};
using Pieces = std::deque<Piece>;

std::span<char> read_document(Lookahead& stream, Buffer& bytes) {
  constexpr std::size_t step = 32 << 10;
  const auto require_room = [](std::uint64_t size) {
    if (size > max_document_bytes)
      throw Failure("a json document may have up to 1 GiB. Write a record to a line, as jsonl.");
  };
  require_room(stream.remaining().value_or(0));
  std::size_t room = stream.remaining().value_or(step) + 1;
  std::size_t size = 0;
  do {
    if (size == room) room = std::min(2 * room, max_document_bytes + 1);
    bytes.reserve(room, size);
    size += stream.read({bytes.data() + size, room - size}, Wait::briefly);
    require_room(size);
  } while (!stream.ended());
  return {bytes.data(), size};
}

// An array of 36 strings of 36 cells is 36 grids, or one.
std::optional<OtherReading> other_reading_of(Json root, const ReadOptions& options) {
  simdjson::dom::array items;
  if (options.size || root.get(items) != simdjson::SUCCESS || items.size() == 0)
    return std::nullopt;
  if (!is_record_list(root, options)) return reading_as_record_list(options);
  const Value first(*items.begin());
  simdjson::dom::array cells;
  const bool is_array = first.json && first.json->get(cells) == simdjson::SUCCESS;
  const Size size{static_cast<int>(items.size()), is_array
                                                      ? static_cast<int>(cells.size())
                                                      : split_row(first.text, options).width()};
  if (!size_problem(size, options.kind, options.rules).empty()) return std::nullopt;
  return OtherReading{{Setting::size, size},
                      "each item of the array was read as a grid. If the items are rows"};
}

// Calls `use(value, key)` with each item of an array, or each member of an object.
template <class Use>
void for_each_item(Json list, Use use) {
  if (simdjson::dom::array array; list.get(array) == simdjson::SUCCESS) {
    for (const Json item : array) use(item, std::nullopt);
  } else if (simdjson::dom::object object; list.get(object) == simdjson::SUCCESS) {
    for (const auto member : object) use(member.value, member.key);
  }
}

using Key = std::optional<std::string_view>;

void add_line(Json record, Key key, Piece& piece) {
  piece.lines.append(simdjson::minify(record)).append("\n");
  if (key) piece.keys.emplace_back(*key);
}

// The list of a document's records, or nothing if the path leads to none or the document is one
// record.
std::optional<Json> list_in(Json root, ValueReader& values, const ReadOptions& options) {
  const std::string& path = options.records_path;
  if (path.empty()) return is_record_list(root, options) ? std::optional(root) : std::nullopt;
  const std::optional<Json> list =
      values.opened(values.descend(Value(root), path == "." ? "" : path)).json;
  return list && (list->is_array() || list->is_object()) ? list : std::nullopt;
}

bool has_other_text(Json list, const ReadOptions& options) {
  return !options.records_path.empty() && (options.records_path != "." || list.is_object());
}

// Arrays that were printed one after another are a list of them.
ParsedJson parse_document(simdjson::dom::parser& parser, std::string_view text) {
  const ParsedJson whole = parse_json(parser, text, true);
  if (whole.error == simdjson::SUCCESS || !trim(text).starts_with("[[") || contains(text, '"'))
    return whole;
  const ParsedJson listed = parse_json(parser, fmt::format("[{}]", text));
  return listed.error == simdjson::SUCCESS ? listed : whole;
}

Pieces read_at_once(std::string_view text, const ReadOptions& options, DocumentFacts& facts) {
  if (trim(text).empty()) return {};
  simdjson::dom::parser parser;
  const auto [root, error, was_loose] = parse_document(parser, text);
  if (error != simdjson::SUCCESS)
    throw Failure("this is not one JSON document: " + describe(error) +
                  " Mend it, and remove any text around it, such as comments or a Markdown fence.");
  // Its records are passed on in strict JSON, which has no NaN.
  facts.has_other_text = was_loose;
  if (std::optional<std::string> rows = rows_of_data_frame(root, options)) {
    facts.has_other_text = true;
    return {Piece{std::move(*rows)}};
  }
  BoardBuilder builder(options);
  ValueReader values(builder);
  const std::optional<Json> list = list_in(root, values, options);
  if (!list && !options.records_path.empty()) {
    throw Failure("there is no array or object at the path " + in_quotes(options.records_path) +
                  ". Check it.");
  }
  if (options.records_path.empty() && text.size() <= Lookahead::limit)
    facts.other_reading = other_reading_of(root, options);
  if (facts.other_reading) facts.other_reading->input = text;
  Pieces lines(1);
  if (list) {
    facts.has_other_text |= has_other_text(*list, options);
    for_each_item(*list, [&](Json record, Key key) { add_line(record, key, lines[0]); });
  } else {
    add_line(root, {}, lines[0]);
  }
  return lines;
}

// Turns the text between two commas of a list into lines.
class ItemReader {
 public:
  // The text ends with its second comma. The piece is left empty if it is not items.
  void read(std::span<char> text, bool is_object, Isa isa, Piece& piece) {
    const std::size_t size = text.size() + 1;
    list_.reserve(size);
    std::ranges::copy(text, list_.data() + 1);
    list_.data()[0] = is_object ? '{' : '[';
    list_.data()[size - 1] = is_object ? '}' : ']';
    Json parsed;
    if (parser_.parse(list_.data(), size, false).get(parsed) != simdjson::SUCCESS) return;
    compact_.reserve(size);
    compact_items({list_.data(), size}, isa, compact_.data(), items_);
    // Most items are spelt as simdjson would spell them, but for their spaces.
    if (!is_object && !items_[0].text.empty() &&
        std::ranges::none_of(items_, &ListItem::has_choice)) {
      char* out = text.data();
      for (const ListItem& item : items_) {
        out = std::ranges::copy(item.text, out).out;
        *out++ = '\n';
      }
      piece.in_place = {text.data(), out};
      return;
    }
    piece.lines.reserve(size);
    auto item = items_.begin();
    for_each_item(parsed, [&](Json record, Key key) {
      const auto [spelt, has_choice] = *item++;
      if (has_choice) return add_line(record, key, piece);
      piece.lines.append(spelt.substr(key ? end_of_string(spelt, 0) + 2 : 0)) += '\n';
      if (key) piece.keys.emplace_back(*key);
    });
  }

 private:
  simdjson::dom::parser parser_;
  Buffer list_, compact_;
  std::vector<ListItem> items_;
};

// On all the threads. If some text is not items, there are none, and the document means what it
// did.
std::optional<Pieces> read_items(std::span<char> document, const LongList& list, Isa isa) {
  Pieces pieces(list.commas.size() - 1);
  const auto text_of = [&](std::size_t piece) {
    return document.subspan(list.commas[piece] + 1, list.commas[piece + 1] - list.commas[piece]);
  };
  std::vector<ItemReader> readers(Team::current() != nullptr ? Team::current()->size() : 1);
  share_out(pieces.size(), [&](std::size_t first, std::size_t end) {
    for (std::size_t i = first; i < end; ++i)
      readers[Team::member()].read(text_of(i), list.is_object, isa, pieces[i]);
  });
  if (std::ranges::none_of(pieces, &Piece::empty)) return pieces;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    std::ranges::replace(pieces[i].in_place, '\n', ',');
    if (!pieces[i].in_place.empty())
      std::ranges::fill(text_of(i).subspan(pieces[i].in_place.size()), ' ');
  }
  return std::nullopt;
}

// The middle of the longest list is parsed in pieces. The rest is parsed with a mark in its place,
// which shows whether that list is the one of records. Nothing if it is not, or if anything is
// wrong.
std::optional<Pieces> read_in_pieces(std::span<char> document, const ReadOptions& options,
                                     DocumentFacts& facts) {
  constexpr std::size_t piece_bytes = 64 << 10;
  constexpr std::int64_t mark = 7'190'283'746'501'928'374;
  const std::string_view text(document.data(), document.size());
  if (text.size() <= std::max(Lookahead::limit, 2 * piece_bytes) || options.general_reader_only)
    return std::nullopt;
  const std::string& path = options.records_path;
  const auto steps = path.empty() || path == "." ? 0 : 1 + std::ranges::count(path, '.');
  const LongList middle =
      find_long_list(text, 1 + static_cast<int>(steps), piece_bytes, options.isa);
  if (middle.commas.size() < 2) return std::nullopt;
  const std::string rest =
      fmt::format("{},{}{}{}", text.substr(0, middle.commas.front()),
                  middle.is_object ? "\"\":" : "", mark, text.substr(middle.commas.back()));
  simdjson::dom::parser parser;
  Json root;
  if (rest.find(std::to_string(mark)) != rest.rfind(std::to_string(mark)) ||
      parser.parse(rest).get(root) != simdjson::SUCCESS)
    return std::nullopt;
  BoardBuilder builder(options);
  ValueReader values(builder);
  const std::optional<Json> list = list_in(root, values, options);
  if (!list) return std::nullopt;

  std::array<Piece, 2> around;
  bool is_marked = false;
  for_each_item(*list, [&](Json record, Key key) {
    if (std::int64_t number = 0; record.get(number) == simdjson::SUCCESS && number == mark) {
      is_marked = true;
    } else {
      add_line(record, key, around[is_marked ? 1 : 0]);
    }
  });
  if (!is_marked) return std::nullopt;
  std::optional<Pieces> pieces = read_items(document, middle, options.isa);
  if (!pieces) return std::nullopt;
  pieces->push_front(std::move(around[0]));
  pieces->push_back(std::move(around[1]));
  facts.has_other_text = has_other_text(*list, options);
  return pieces;
}

class RecordLines : public ByteStream {
 public:
  RecordLines(const std::unique_ptr<Lookahead>& document, const ReadOptions& options,
              DocumentFacts& facts) {
    const std::span<char> text = read_document(*document, *bytes_);
    std::optional<Pieces> pieces = read_in_pieces(text, options, facts);
    pieces_ =
        pieces ? std::move(*pieces) : read_at_once({text.data(), text.size()}, options, facts);
    if (!pieces) bytes_.reset();
    for (Piece& piece : pieces_) {
      std::ranges::move(std::exchange(piece.keys, {}), std::back_inserter(facts.keys));
      backlog_ += piece.lines.size() + piece.in_place.size();
    }
  }

  [[nodiscard]] std::uint64_t backlog() const override { return backlog_; }

  std::size_t read(std::span<char> into, Wait /*wait*/) override {
    return lend(into.size()).bytes.copy(into.data(), into.size());
  }

  SharedBytes lend(std::size_t most) override {
    for (; current_.ended() && !pieces_.empty(); pieces_.pop_front()) {
      const std::span<char> in_place = pieces_.front().in_place;
      const auto lines = std::make_shared<const std::string>(std::move(pieces_.front().lines));
      current_ = in_place.empty() ? MemoryStream({*lines, lines})
                                  : MemoryStream({{in_place.data(), in_place.size()}, bytes_});
    }
    SharedBytes lent = current_.lend(most);
    backlog_ -= lent.bytes.size();
    ended_ = current_.ended() && pieces_.empty();
    return lent;
  }

 private:
  std::shared_ptr<Buffer> bytes_ = std::make_shared<Buffer>();
  Pieces pieces_;
  MemoryStream current_{{}};
  std::uint64_t backlog_ = 0;
};

}  // namespace

DocumentFacts convert_to_lines(Lookahead& stream, const ReadOptions& options) {
  DocumentFacts facts;
  stream.adapt<RecordLines>(options, facts);
  return facts;
}

}  // namespace gridsieve
