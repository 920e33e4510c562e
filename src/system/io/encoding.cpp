#include "system/io/encoding.hpp"

#include <iconv.h>

#include <utility>

#include "system/io/decoder.hpp"
#include "system/io/failure.hpp"

namespace gridsieve {
namespace {

class Utf16Decoder : public Decoder {
 public:
  Utf16Decoder(std::unique_ptr<ByteStream> source, const char* encoding)
      : Decoder(std::move(source)), converter_(iconv_open("UTF-8", encoding)) {
    if (reinterpret_cast<std::intptr_t>(converter_) == -1) {
      throw Failure("this system cannot convert UTF-16. Save the file as UTF-8.");
    }
  }
  ~Utf16Decoder() override { iconv_close(converter_); }

 private:
  std::size_t decode(std::string_view& input, std::span<char> into) override {
    if (sent_ == converted_.size()) convert(std::exchange(input, {}));
    const std::size_t count = converted_.copy(into.data(), into.size(), sent_);
    sent_ += count;
    if (count == 0 && broken_) fault_ = "the UTF-16 text is damaged. Save the file again as UTF-8.";
    return count;
  }

  void convert(std::string_view input) {
    pending_.append(input);
    converted_.resize(2 * pending_.size());
    char* from = pending_.data();
    char* to = converted_.data();
    std::size_t from_left = pending_.size();
    std::size_t to_left = converted_.size();
    const bool failed = iconv(converter_, &from, &from_left, &to, &to_left) == std::size_t(-1);
    broken_ = failed && errno == EILSEQ;
    pending_.erase(0, pending_.size() - from_left);
    converted_.resize(converted_.size() - to_left);
    sent_ = 0;
  }

  [[nodiscard]] std::string fault_at_end() const override {
    return pending_.empty() ? "" : "the UTF-16 text ends inside a character. Copy the file again.";
  }

  iconv_t converter_;
  std::string pending_;  // the start of a character
  std::string converted_;
  std::size_t sent_ = 0;
  bool broken_ = false;
};

class LineEndDecoder : public Decoder {
 public:
  using Decoder::Decoder;

 private:
  std::size_t decode(std::string_view& input, std::span<char> into) override {
    const std::size_t count = std::min(input.size(), into.size());
    std::replace_copy(input.begin(), input.begin() + count, into.begin(), '\r', '\n');
    input.remove_prefix(count);
    return count;
  }
  [[nodiscard]] std::string fault_at_end() const override { return {}; }
};

// Without a byte order mark, UTF-16 shows as two ASCII characters that each have a zero byte.
bool has_zero_bytes(Lookahead& stream, std::size_t zero_at) {
  const auto unit_fits = [&](std::size_t at) {
    return stream.want(at + 2) && stream.seen()[at + zero_at] == '\0' &&
           stream.seen()[at + 1 - zero_at] >= '\t';
  };
  return unit_fits(0) && unit_fits(2);
}

}  // namespace

void convert_line_ends(Lookahead& stream) { stream.adapt<LineEndDecoder>(); }

const char* utf16_encoding_of(Lookahead& stream) {
  if (stream.starts_with("\xFF\xFE") || has_zero_bytes(stream, 1)) return "UTF-16LE";
  return stream.starts_with("\xFE\xFF") || has_zero_bytes(stream, 0) ? "UTF-16BE" : nullptr;
}

void decode_text(Lookahead& stream) {
  if (stream.starts_with({"\xFF\xFE\0\0", 4}) || stream.starts_with({"\0\0\xFE\xFF", 4})) {
    throw Failure("the file is UTF-32. Save it as UTF-8.");
  }
  if (const char* encoding = utf16_encoding_of(stream)) stream.adapt<Utf16Decoder>(encoding);
  if (stream.starts_with(byte_order_mark)) stream.skip(byte_order_mark.size());
}

}  // namespace gridsieve
