#include "system/io/wrapping.hpp"

#include "system/io/compression.hpp"
#include "system/io/encoding.hpp"
#include "system/io/input_file.hpp"

namespace gridsieve {

FileWrapping wrapping_of(const std::string& path) {
  Lookahead stream(std::make_shared<InputFile>(path));
  const std::string_view suffix = decompress(stream);
  return {Compressor::codec_for(suffix), stream.starts_with(byte_order_mark),
          utf16_encoding_of(stream) != nullptr};
}

}  // namespace gridsieve
