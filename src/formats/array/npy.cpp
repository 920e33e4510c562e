// The format `npy`: a NumPy array of numbers, with -1 or NaN for a blank.
#include <fmt/format.h>

#include "formats/array/floats.hpp"
#include "formats/array/npy_header.hpp"
#include "formats/fast/tile.hpp"
#include "formats/format.hpp"
#include "formats/record_parser.hpp"
#include "io/option_names.hpp"
#include "simd/dispatch.hpp"
#include "spelling/cell_words.hpp"
#include "spelling/spell.hpp"

namespace gridsieve {
namespace {

Envelope envelope_like(NpyHeader header) {
  Envelope envelope{
      .format = "npy",
      .layout = fmt::format("an array of {}{} grids of type {}",
                            header.axes == NpyHeader::Axes::count_cells ? "flat " : "",
                            to_string(header.size), header.type)};
  envelope.sized_head = [header](std::uint64_t body_bytes) mutable {
    header.count = body_bytes / std::max<std::size_t>(header.record_bytes(), 1);
    return header.to_bytes();
  };
  return envelope;
}

// Of a grid whose items have been narrowed to bytes. Nothing if the general reader must read them
// all.
std::optional<GridLayout> layout_of(const NpyHeader& header, const ReadOptions& options) {
  const Size size = header.size;
  if (options.general_reader_only || options.pairs ||
      (header.type[0] == '>' && header.item_bytes() > 1) || size.columns < 2 ||
      options.size.value_or(size) != size ||
      !size_problem(size, options.kind, options.rules).empty() ||
      (options.hidden && !size.contains(*options.hidden)))
    return std::nullopt;
  const auto number_of = [&](Symbol symbol) -> std::optional<char> {
    for (char number = 0; number <= 9; ++number) {
      if (options.alphabet[static_cast<char>('0' + number)] == symbol) return number;
    }
    return std::nullopt;
  };
  const std::optional<char> zero = number_of(Symbol::zero);
  const std::optional<char> one = number_of(Symbol::one);
  std::optional<char> blank = number_of(Symbol::blank);
  if (!blank && contains("if", header.type[1]) && options.traits().has_puzzles) blank = -1;
  if (!zero || !one) return std::nullopt;
  return GridLayout::of_bytes(size, *zero, *one, blank, options.isa);
}

class NpyParser : public RecordParser {
 public:
  NpyParser(const Reader& reader, NpyHeader header)
      : RecordParser(reader), header_(std::move(header)) {
    if (const std::optional<GridLayout> layout = layout_of(header_, options_)) {
      const Tile::Placed grid{&*layout, 0};
      for (const bool blanks : {false, true})
        tiles_.push_back(*Tile::of(std::string(layout->length, '\0'), {&grid, 1}, blanks));
    }
  }

  void parse(const Borders& /*borders*/, Records& records) override {
    const std::size_t record_bytes = header_.record_bytes();
    std::string_view text = records.text();
    std::string_view cells = tiles_.empty() ? std::string_view() : narrowed(text);
    while (!text.empty()) {
      std::size_t count = tiles_.empty() ? 0 : take(cells, text, records);
      if (count == 0) {
        add(read(text.substr(0, record_bytes)) && accept_grid(),
            location_of(text.substr(0, record_bytes), records), records);
        count = 1;
      }
      records.line_count += static_cast<std::uint32_t>(count);
      text.remove_prefix(std::min(text.size(), count * record_bytes));
      cells.remove_prefix(std::min(cells.size(), count * header_.size.cells()));
    }
  }

 private:
  std::string_view narrowed(std::string_view items) {
    if (header_.item_bytes() == 1) return items;
    const std::size_t count = items.size() / header_.item_bytes();
    narrowed_.reserve(count);
    const auto narrow = header_.type[1] == 'f'
                            ? narrow_floats
                            : simd::pick<PatternKernels>(options_.isa).narrow_integers;
    narrow(items.data(), count, header_.item_bytes(), narrowed_.data());
    return {narrowed_.data(), count};
  }

  // Adds the finished grids or the puzzles that start the text, and returns how many those are.
  std::size_t take(std::string_view cells, std::string_view text, Records& records) {
    const auto starts_with = [&](const Tile& tile) {
      return tile.count_fitting(cells.substr(0, tile.length())) > 0;
    };
    const auto tile = std::find_if(tiles_.begin(), tiles_.end(), starts_with);
    if (tile == tiles_.end()) return 0;
    Batch& batch = records.batch_for({header_.size, options_.kind,
                                      tile == tiles_.begin() ? Form::grid : Form::puzzle,
                                      options_.rules.allow_repeats});
    Location location = location_of(text.substr(0, header_.record_bytes()), records);
    location.count = static_cast<std::uint32_t>(tile->take(cells, batch));
    location.stride = location.length;
    location.line_stride = 1;
    records.commit(location, batch);
    return location.count;
  }

  bool add_item(const char* at) {
    const std::size_t bytes = header_.item_bytes();
    const bool big_endian = header_.type[0] == '>';
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < bytes; ++i)
      bits = bits << 8 | static_cast<unsigned char>(at[big_endian ? i : bytes - 1 - i]);
    if (header_.type[1] == 'f') return add_float(float_of(bits, bytes));
    if (header_.type[1] != 'i')
      return builder_.add_integer(
          static_cast<std::int64_t>(std::min<std::uint64_t>(bits, INT64_MAX)));
    const std::size_t unused = 64 - 8 * bytes;
    return builder_.add_integer(static_cast<std::int64_t>(bits << unused) >> unused);
  }

  bool add_float(double number) {
    if (const auto whole = as_whole_number(number)) return builder_.add_integer(*whole);
    if (std::isnan(number) && options_.traits().has_puzzles) return builder_.add(Symbol::blank);
    return builder_.fail(fmt::format("{} is not a cell. Round the array, or mend it.", number));
  }

  bool read(std::string_view record) {
    if (record.size() < header_.record_bytes())
      return builder_.fail("the array ends inside this grid.");

    if (header_.axes == NpyHeader::Axes::rows_columns)
      options_.propose_sizes_of(header_.size.columns);
    if (!builder_.start(parsed_.grid, header_.size)) return false;
    for (std::size_t at = 0; at < record.size(); at += header_.item_bytes()) {
      if (!add_item(&record[at])) return false;
    }
    return true;
  }

  NpyHeader header_;
  std::vector<Tile> tiles_;  // for finished grids and for puzzles, or none
  Buffer narrowed_;
};

std::string mismatch(const NpyHeader& header, std::uint64_t held) {
  return fmt::format(
      "the header promises {} grids, but the file holds {}. Is it cut off, or several arrays "
      "joined? Save it again.",
      header.count, held < header.count ? std::to_string(held) : "more");
}

class NpyReader : public Reader {
 public:
  NpyReader(const ReadOptions& read_options, NpyHeader header)
      : Reader(read_options), header_(std::move(header)) {
    ending = Ending::none;
    envelope = envelope_like(header_);
  }

  std::size_t cut(std::string_view text, bool last, Borders& /*borders*/) override {
    if (text.empty()) return 0;
    if (cut_ == header_.count) throw Failure(mismatch(header_, cut_));
    const std::uint64_t whole =
        std::min<std::uint64_t>(text.size() / header_.record_bytes(), header_.count - cut_);
    cut_ += whole;
    return last && cut_ < header_.count ? text.size() : whole * header_.record_bytes();
  }

  [[nodiscard]] std::unique_ptr<Parser> make_parser() const override {
    return std::make_unique<NpyParser>(*this, header_);
  }

  void require_complete() const override {
    if (cut_ < header_.count) throw Failure(mismatch(header_, cut_));
  }

 private:
  NpyHeader header_;
  std::uint64_t cut_ = 0;
};

std::unique_ptr<Reader> open(Lookahead& stream, const ReadOptions& options, bool /*detected*/) {
  const char* start = stream.seen().data();
  const NpyHeader header = read_npy_header(stream, options);
  if (const auto bytes = stream.remaining();
      bytes && header.count > 0 && *bytes / header.record_bytes() < header.count) {
    throw Failure(mismatch(header, *bytes / header.record_bytes()));
  }
  auto reader = std::make_unique<NpyReader>(options, header);
  if (const int side = square_side(header.size.columns);
      header.axes == NpyHeader::Axes::rows_columns && !options.size &&
      side >= smallest_doubtful_side && stream.want(header.record_bytes())) {
    reader->other_reading = {
        options,
        fmt::format(
            "the array was read as one {0} grid. If each row is a {1}x{1} grid, pass " OPTION_SET(
                size, "{1}") ".",
            to_string(header.size), side),
        std::string(start, stream.seen().data() + header.record_bytes())};
    reader->other_reading->options.size = {side, side};
  }
  return reader;
}

void write(const ParsedRecord& parsed, const WriteOptions& /*options*/, std::string& out) {
  require_no_solution(parsed, "npy");
  const auto begin = static_cast<std::ptrdiff_t>(out.size());
  spell_rows(parsed.grid, parsed.shape.kind, {.after_row = '\0'}, out);
  std::transform(out.begin() + begin, out.end(), out.begin() + begin,
                 [](char cell) { return cell == '.' ? '\xFF' : static_cast<char>(cell - '0'); });
}

}  // namespace

const Format npy_format{.name = "npy",
                        .kinds = kinds({Kind::binario, Kind::path}),
                        .is_text = false,
                        .open = open,
                        .write = write,
                        .envelope = [](Size size) { return envelope_like({.size = size}); },
                        .one_size = true};

}  // namespace gridsieve
