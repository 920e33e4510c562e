// Reads gzip with ISA-L, which is several times quicker than zlib.
#include <isa-l/igzip_lib.h>
#include "system/io/compression.hpp"
#include "system/io/decoder.hpp"

namespace gridsieve {
namespace {

class GzipDecoder : public Decoder {
 public:
  explicit GzipDecoder(std::unique_ptr<ByteStream> source) : Decoder(std::move(source)) {
    isal_inflate_init(&state_);
  }

 private:
  enum class Part { between_members, header, body };

  std::size_t decode(std::string_view& input, std::span<char> into) override {
    if (part_ == Part::between_members) {
      // Tapes and some archivers pad with zeros, which gzip itself ignores.
      input.remove_prefix(std::min(input.size(), input.find_first_not_of('\0')));
      if (input.empty()) return 0;
      if (input[0] != '\x1F')
        fault_ =
            "the gzip stream is whole, but trailing garbage follows it and was not read. Remove "
            "it, or decompress the file first.";
      isal_inflate_reset(&state_);
      header_ = {};
      part_ = Part::header;
    }
    if (!fault_.empty() || (input.empty() && part_ == Part::header)) return 0;
    // ISA-L only reads its input, but does not say so in its types.
    state_.next_in = reinterpret_cast<std::uint8_t*>(const_cast<char*>(input.data()));
    state_.avail_in = static_cast<std::uint32_t>(input.size());
    state_.next_out = reinterpret_cast<std::uint8_t*>(into.data());
    state_.avail_out = static_cast<std::uint32_t>(into.size());
    if (part_ == Part::header) read_header();
    if (part_ == Part::body) inflate();
    // On damaged data, ISA-L may claim to have more input left than it was given.
    if (state_.avail_in > input.size()) fault_ = corrupt_stream("gzip", "bad data");
    if (fault_.empty()) input.remove_prefix(input.size() - state_.avail_in);
    return into.size() - state_.avail_out;
  }

  // Left to itself, ISA-L forgets the flags of a header that arrives in two pieces.
  void read_header() {
    const int result = isal_read_gzip_header(&state_, &header_);
    if (result < 0) fault_ = corrupt_stream("gzip", "a bad header");
    if (result != ISAL_DECOMP_OK) return;
    state_.crc_flag = ISAL_GZIP_NO_HDR_VER;
    part_ = Part::body;
  }

  void inflate() {
    const int result = isal_inflate(&state_);
    if (result < 0)
      fault_ = corrupt_stream("gzip",
                              result == ISAL_INCORRECT_CHECKSUM ? "a wrong checksum" : "bad data");
    if (state_.block_state == ISAL_BLOCK_FINISH) part_ = Part::between_members;
  }

  [[nodiscard]] std::string fault_at_end() const override {
    return part_ == Part::between_members ? "" : truncated_stream("gzip");
  }

  inflate_state state_{};  // on damaged data, ISA-L may give out bytes that it never wrote
  isal_gzip_header header_{};
  Part part_ = Part::between_members;
};

}  // namespace

void decode_gzip(Lookahead& stream) { stream.adapt<GzipDecoder>(); }

}  // namespace gridsieve
