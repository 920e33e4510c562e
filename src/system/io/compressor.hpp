// gzip and zstd, on the way out.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include "system/parallel/in_order.hpp"

namespace gridsieve {

// Compresses on all the threads. Each block of plain bytes becomes a gzip member or a zstd frame of
// its own. The blocks have one size, so the output does not depend on the threads or the chunks.
class Compressor {
 public:
  using Codec = std::string (*)(std::string_view plain);
  using Write = std::function<void(std::string_view packed)>;

  // The codec that a file name asks for, or null.
  static Codec codec_for(std::string_view path);

  Compressor(Codec codec, Write write) : codec_(codec), write_(std::move(write)) {}

  void add(std::string_view plain);
  void finish();

 private:
  void end_block();

  Codec codec_;
  Write write_;
  std::string block_;
  bool any_block_ = false;
  InOrder<std::string> packed_;
};

}  // namespace gridsieve
