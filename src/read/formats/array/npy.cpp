// The format `npy`: a NumPy array of numbers, with -1 or NaN for a blank.
#include <fmt/format.h>

#include "read/formats/array/array_packer.hpp"
#include "read/formats/array/npy_header.hpp"
#include "read/formats/array/number_cells.hpp"
#include "read/formats/format.hpp"
#include "read/formats/record_parser.hpp"
#include "read/spelling/spell.hpp"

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

class NpyParser : public Parser, RecordParser {
 public:
  NpyParser(const Reader& reader, NpyHeader header)
      : RecordParser(reader.options), header_(std::move(header)), packer_(options_) {}

  void parse(const Borders& /*borders*/, Records& records) override {
    const std::size_t record_bytes = header_.record_bytes();
    const std::string_view text = records.text();
    packer_.load(grids_in(text), nullptr, true);
    for (std::size_t done = 0; done * record_bytes < text.size();) {
      const std::string_view record = text.substr(done * record_bytes, record_bytes);
      std::size_t count = packer_.take(done, location_of(record, records), records);
      if (count == 0) {
        add(read(record) && accept_grid(), location_of(record, records), records);
        count = 1;
      }
      records.line_count += static_cast<std::uint32_t>(count);
      done += count;
    }
  }

 private:
  // The whole ones.
  [[nodiscard]] NumberArray grids_in(std::string_view text) const {
    return NumberArray::packed(text.data(), header_.number_type(),
                               {text.empty() ? 0 : text.size() / header_.record_bytes(),
                                static_cast<std::size_t>(header_.size.rows),
                                static_cast<std::size_t>(header_.size.columns)});
  }

  bool read(std::string_view record) {
    if (record.size() < header_.record_bytes())
      return builder_.fail("the array ends inside this grid.");

    if (header_.axes == NpyHeader::Axes::rows_columns)
      options_.propose_sizes_of(header_.size.columns);
    if (!builder_.start(parsed_.grid, header_.size)) return false;
    const NumberType type = header_.number_type();
    for (std::size_t at = 0; at < record.size(); at += type.bytes) {
      if (!add_number(builder_, type.read(&record[at]))) return false;
    }
    return true;
  }

  NpyHeader header_;
  ArrayPacker packer_;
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
    colours_in_bytes = header_.number_type().zero_and_one();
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

std::unique_ptr<Reader> open_npy(Lookahead& stream, const ReadOptions& options, bool detected) {
  const char* start = stream.seen().data();
  const NpyHeader header = read_npy_header(stream, options);
  if (const auto bytes = stream.remaining();
      bytes && header.count > 0 && *bytes / header.record_bytes() < header.count) {
    throw Failure(mismatch(header, *bytes / header.record_bytes()));
  }
  auto reader = std::make_unique<NpyReader>(options, header);
  if (const int side = square_side(header.size.columns);
      detected && header.axes == NpyHeader::Axes::rows_columns && !options.size &&
      side >= smallest_doubtful_side && stream.want(header.record_bytes())) {
    reader->other_reading = {
        {Setting::size, Size{side, side}},
        fmt::format("the array was read as one {0} grid. If each row is one {1}x{1} grid",
                    to_string(header.size), side),
        std::string(start, stream.seen().data() + header.record_bytes())};
  }
  return reader;
}

void write_npy(const ParsedRecord& parsed, const WriteOptions& /*options*/, std::string& out) {
  require_no_solution(parsed, "npy");
  const std::size_t begin = out.size();
  out.resize(begin + parsed.grid.size.cells());
  write_numbers(parsed.grid, parsed.shape.kind->codec, &out[begin]);
}

}  // namespace

const Format npy_format{.name = "npy",
                        .can_spell = has_colours,
                        .is_text = false,
                        .open = open_npy,
                        .write = write_npy,
                        .envelope = [](Size size) { return envelope_like({.size = size}); },
                        .one_size = true};

}  // namespace gridsieve
