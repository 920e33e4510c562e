#include "system/io/compression.hpp"

#include <fmt/format.h>

namespace gridsieve {
namespace {

// pzstd begins with a skippable frame, whose magic is 0x184D2A50 to 0x184D2A5F.
bool starts_with_skippable_frame(Lookahead& stream) {
  return stream.want(1) && (stream.seen()[0] & 0xF0) == 0x50 && stream.want(4) &&
         stream.seen().substr(1, 3) == "\x2A\x4D\x18";
}

}  // namespace

std::string_view decompress(Lookahead& stream) {
  if (stream.starts_with("\x1F\x8B\x08")) {
    decode_gzip(stream);
    return ".gz";
  }
  if (!stream.starts_with("\x28\xB5\x2F\xFD") && !starts_with_skippable_frame(stream)) return {};
  decode_zstd(stream);
  return ".zst";
}

std::string truncated_stream(std::string_view codec) {
  return fmt::format(
      "the {} stream is truncated, so records are missing. Copy or download it again.", codec);
}

std::string corrupt_stream(std::string_view codec, std::string_view detail) {
  return fmt::format("the {} stream is corrupt ({}). Copy or download it again.", codec, detail);
}

}  // namespace gridsieve
