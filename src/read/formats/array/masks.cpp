// The format `masks`: each row is a little-endian integer, and there is no header.
#include <fmt/format.h>

#include <utility>

#include "read/formats/format.hpp"
#include "read/formats/record_parser.hpp"
#include "read/spelling/spell.hpp"

namespace gridsieve {
namespace {

static_assert(std::endian::native == std::endian::little);

std::size_t row_bytes(Size size) {
  return with_mask_of(size.columns, [](auto row) { return sizeof(row); });
}

Envelope masks_envelope(Size size) {
  return {.format = "masks", .layout = to_string(size) + " masks"};
}

class MaskParser : public Parser, RecordParser {
 public:
  MaskParser(const Reader& reader, Size size)
      : RecordParser(reader.options), size_(size), record_bytes_(size.rows * row_bytes(size)) {}

  void parse(const Borders& /*borders*/, Records& records) override {
    std::string_view text = records.text();
    const std::size_t whole = text.size() / record_bytes_ * record_bytes_;
    if (whole > 0 && take_all(text.substr(0, whole), records)) text.remove_prefix(whole);
    for (; !text.empty(); ++records.line_count) {
      const std::string_view record = text.substr(0, record_bytes_);
      add(read(record), location_of(record, records), records);
      text.remove_prefix(record.size());
    }
  }

 private:
  // Usually the file's rows are the batch's, and none has a stray bit.
  bool take_all(std::string_view text, Records& records) {
    if (std::cmp_not_equal(row_bytes(size_), line_bytes(size_)) || options_.pairs ||
        !read(text.substr(0, record_bytes_)))
      return false;
    Batch& batch = records.batch_for(parsed_.shape);
    Location location = location_of(text.substr(0, record_bytes_), records);
    location.count = static_cast<std::uint32_t>(text.size() / record_bytes_);
    location.stride = location.length;
    location.line_stride = 1;
    const std::uint64_t used = with_line_type(size_, [&]<class Row>(Row bits) -> std::uint64_t {
      if (reinterpret_cast<std::uintptr_t>(text.data()) % alignof(Row) == 0) {
        batch.grids.ones.borrow(text.data());
      } else {
        batch.grids.ones.reserve(text.size());
        std::memcpy(batch.grids.ones.data(), text.data(), text.size());
      }
      for (const Row row : std::span(batch.grids.ones.as<Row>(), text.size() / sizeof(Row)))
        bits |= row;
      return bits;
    });
    if (used > low_bits(size_.columns)) return false;
    records.commit(location, batch);
    records.line_count += location.count;
    return true;
  }

  bool read(std::string_view record) {
    if (record.size() < record_bytes_) {
      return builder_.fail(fmt::format(
          "the last record has {} of {} bytes. Is the file cut off, or of another size?",
          record.size(), record_bytes_));
    }
    Lines rows{};
    for (int r = 0; r < size_.rows; ++r) {
      std::memcpy(&rows[r], record.data() + r * row_bytes(size_), row_bytes(size_));
      if (rows[r] > low_bits(size_.columns)) {
        return builder_.fail(
            fmt::format("row {} has a bit set past column {}. Is the grid of another size?", r,
                        size_.columns - 1));
      }
    }
    parsed_.grid.set_finished(size_, rows);
    return accept_grid();
  }

  Size size_;
  std::size_t record_bytes_;
};

class MaskReader : public Reader {
 public:
  explicit MaskReader(const ReadOptions& read_options)
      : Reader(read_options), size_(options.size.value()) {
    ending = Ending::none;
    envelope = masks_envelope(size_);
  }

  std::size_t cut(std::string_view text, bool last, Borders& /*borders*/) override {
    return last ? text.size() : text.size() - text.size() % (size_.rows * row_bytes(size_));
  }
  [[nodiscard]] std::unique_ptr<Parser> make_parser() const override {
    return std::make_unique<MaskParser>(*this, size_);
  }

 private:
  Size size_;
};

void write_masks(const ParsedRecord& parsed, const WriteOptions& /*options*/, std::string& out) {
  require_no_solution(parsed, "masks");
  if (parsed.grid.has_blank()) throw CannotHold("masks cannot hold a blank. Use npy or lines.");
  for (const std::uint64_t& row : first_lines(parsed.grid.ones, parsed.grid.size.rows)) {
    out.append(reinterpret_cast<const char*>(&row), row_bytes(parsed.grid.size));
  }
}

}  // namespace

const Format masks_format{.name = "masks",
                          .can_spell = has_colours,
                          .is_text = false,
                          .open = open_plain<MaskReader>,
                          .write = write_masks,
                          .envelope = masks_envelope,
                          .one_size = true,
                          .needs_size = true};

}  // namespace gridsieve
