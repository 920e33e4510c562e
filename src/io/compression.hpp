// gzip and zstd, in and out.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "io/lookahead.hpp"

namespace gridsieve {

// If the stream is compressed, makes it give the plain bytes of all its members or frames.
void decompress(Lookahead& stream);

class Compressor {
 public:
  virtual ~Compressor() = default;
  // Appends to `packed`. The call with `last` set ends the stream.
  virtual void compress(std::string_view plain, bool last, std::string& packed) = 0;
};

// The compressor that a file name asks for, or null.
std::unique_ptr<Compressor> compressor_for(std::string_view path);

}  // namespace gridsieve
