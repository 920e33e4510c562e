#include "system/io/compressor.hpp"

#include <libdeflate.h>
#include <zstd.h>
#include <new>
#include <utility>

namespace gridsieve {
namespace {

constexpr std::size_t block_bytes = 256 << 10;

std::string gzip_member(std::string_view plain) {
  constexpr int level = 6;
  thread_local const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)>
      deflate{libdeflate_alloc_compressor(level), libdeflate_free_compressor};
  if (!deflate) throw std::bad_alloc();
  std::string packed(libdeflate_gzip_compress_bound(deflate.get(), plain.size()), '\0');
  packed.resize(libdeflate_gzip_compress(deflate.get(), plain.data(), plain.size(), packed.data(),
                                         packed.size()));
  packed.shrink_to_fit();
  return packed;
}

std::string zstd_frame(std::string_view plain) {
  thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> zstd{ZSTD_createCCtx(),
                                                                               ZSTD_freeCCtx};
  if (!zstd) throw std::bad_alloc();
  ZSTD_CCtx_setParameter(zstd.get(), ZSTD_c_checksumFlag, 1);
  std::string packed(ZSTD_compressBound(plain.size()), '\0');
  const std::size_t size =
      ZSTD_compress2(zstd.get(), packed.data(), packed.size(), plain.data(), plain.size());
  // With room for the worst case, only memory can run out.
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();
  packed.resize(size);
  packed.shrink_to_fit();
  return packed;
}

}  // namespace

Compressor::Codec Compressor::codec_for(std::string_view path) {
  if (path.ends_with(".gz")) return gzip_member;
  return path.ends_with(".zst") ? zstd_frame : nullptr;
}

void Compressor::add(std::string_view plain) {
  while (!plain.empty()) {
    const std::string_view piece = plain.substr(0, block_bytes - block_.size());
    block_.reserve(block_bytes);
    block_ += piece;
    plain.remove_prefix(piece.size());
    if (block_.size() == block_bytes) end_block();
  }
}

void Compressor::end_block() {
  any_block_ = true;
  packed_.add([codec = codec_, block = std::exchange(block_, {})] { return codec(block); });
  while (packed_.is_full() || packed_.first_is_done()) write_(packed_.take());
}

void Compressor::finish() {
  // Even an empty file needs a member.
  const std::string last = block_.empty() && any_block_ ? "" : codec_(block_);
  while (!packed_.empty()) write_(packed_.take());
  write_(last);
}

}  // namespace gridsieve
