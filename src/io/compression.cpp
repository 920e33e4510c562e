#include "io/compression.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <new>

#include "io/decoder.hpp"
#include "io/failure.hpp"

namespace gridsieve {
namespace {

constexpr int gzip_window = 16 + MAX_WBITS;
constexpr std::size_t packed_step = 64 << 10;

std::string truncated(std::string_view codec) {
  return "the " + std::string(codec) +
         " stream is truncated, so records are missing. Copy or download it again.";
}

std::string corrupt(std::string_view codec, const char* detail) {
  return "the " + std::string(codec) + " stream is corrupt (" +
         (detail != nullptr ? detail : "bad data") + "). Copy or download it again.";
}

void aim(z_stream& zlib, std::string_view input, std::span<char> into) {
  zlib.next_in = reinterpret_cast<const Bytef*>(input.data());
  zlib.avail_in = static_cast<uInt>(input.size());
  zlib.next_out = reinterpret_cast<Bytef*>(into.data());
  zlib.avail_out = static_cast<uInt>(into.size());
}

class GzipDecoder : public Decoder {
 public:
  explicit GzipDecoder(std::unique_ptr<ByteStream> source) : Decoder(std::move(source)) {
    if (inflateInit2(&zlib_, gzip_window) != Z_OK) throw std::bad_alloc();
  }
  ~GzipDecoder() override { inflateEnd(&zlib_); }

 private:
  std::size_t decode(std::string_view& input, std::span<char> into) override {
    if (between_members_) {
      // Tapes and some archivers pad with zeros, which gzip itself ignores.
      input.remove_prefix(std::min(input.size(), input.find_first_not_of('\0')));
      if (input.empty()) return 0;
      inflateReset(&zlib_);
    }
    aim(zlib_, input, into);
    const int result = inflate(&zlib_, Z_NO_FLUSH);
    between_members_ = result == Z_STREAM_END;
    if (result != Z_OK && result != Z_STREAM_END && result != Z_BUF_ERROR) {
      fault_ = corrupt("gzip", zlib_.msg);
    }
    input.remove_prefix(input.size() - zlib_.avail_in);
    return into.size() - zlib_.avail_out;
  }
  [[nodiscard]] std::string fault_at_end() const override {
    return between_members_ ? "" : truncated("gzip");
  }

  z_stream zlib_{};
  bool between_members_ = false;
};

class ZstdDecoder : public Decoder {
 public:
  explicit ZstdDecoder(std::unique_ptr<ByteStream> source) : Decoder(std::move(source)) {
    if (!zstd_) throw std::bad_alloc();
  }

 private:
  std::size_t decode(std::string_view& input, std::span<char> into) override {
    if (input.empty() && !draining_) return 0;
    // A failing call does not say what it wrote, so each call takes no more input than zstd asks
    // for, which is at most one block, and none until the last block has been drained.
    ZSTD_inBuffer in{input.data(), draining_ ? 0 : std::min(input.size(), wanted_), 0};
    ZSTD_outBuffer out{into.data(), into.size(), 0};
    const std::size_t result = ZSTD_decompressStream(zstd_.get(), &out, &in);
    if (ZSTD_isError(result) != 0) {
      fault_ =
          ZSTD_getErrorCode(result) == ZSTD_error_frameParameter_windowTooLarge
              ? "the zstd stream needs a window over 128 MiB. Pipe it in from `zstd -dc --long=31`."
              : corrupt("zstd", ZSTD_getErrorName(result));
      return 0;
    }
    between_frames_ = result == 0;
    draining_ = !between_frames_ && out.pos == out.size;
    // zstd also asks for the next block's header, which may be the damaged part.
    constexpr std::size_t block_header = 3;
    wanted_ = result > block_header ? result - block_header : 1;
    input.remove_prefix(in.pos);
    return out.pos;
  }
  [[nodiscard]] std::string fault_at_end() const override {
    return between_frames_ ? "" : truncated("zstd");
  }

  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> zstd_{ZSTD_createDCtx(), ZSTD_freeDCtx};
  std::size_t wanted_ = 1;
  bool between_frames_ = false;
  bool draining_ = false;
};

// Room for more at the end of `packed`; the caller cuts off what it does not use.
std::span<char> grow(std::string& packed) {
  packed.resize(packed.size() + packed_step);
  return std::span(packed).last(packed_step);
}

class GzipCompressor : public Compressor {
 public:
  GzipCompressor() {
    constexpr int memory_level = 8;
    if (deflateInit2(&zlib_, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_window, memory_level,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
      throw std::bad_alloc();
    }
  }
  ~GzipCompressor() override { deflateEnd(&zlib_); }

  void compress(std::string_view plain, bool last, std::string& packed) override {
    do {
      aim(zlib_, plain, grow(packed));
      deflate(&zlib_, last ? Z_FINISH : Z_NO_FLUSH);
      plain.remove_prefix(plain.size() - zlib_.avail_in);
      packed.erase(packed.size() - zlib_.avail_out);
    } while (zlib_.avail_out == 0);
  }

 private:
  z_stream zlib_{};
};

class ZstdCompressor : public Compressor {
 public:
  ZstdCompressor() {
    if (!zstd_) throw std::bad_alloc();
    ZSTD_CCtx_setParameter(zstd_.get(), ZSTD_c_checksumFlag, 1);
  }

  void compress(std::string_view plain, bool last, std::string& packed) override {
    ZSTD_inBuffer in{plain.data(), plain.size(), 0};
    std::size_t unflushed = 0;
    do {
      ZSTD_outBuffer out{grow(packed).data(), packed_step, 0};
      unflushed = ZSTD_compressStream2(zstd_.get(), &out, &in, last ? ZSTD_e_end : ZSTD_e_continue);
      if (ZSTD_isError(unflushed) != 0) {
        throw Failure(std::string("zstd failed: ") + ZSTD_getErrorName(unflushed));
      }
      packed.resize(packed.size() - (out.size - out.pos));
    } while (in.pos < in.size || (last && unflushed > 0));
  }

 private:
  std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> zstd_{ZSTD_createCCtx(), ZSTD_freeCCtx};
};

// pzstd begins with a skippable frame, whose magic is 0x184D2A50 to 0x184D2A5F.
bool starts_with_skippable_frame(Lookahead& stream) {
  return stream.want(1) && (stream.seen()[0] & 0xF0) == 0x50 && stream.want(4) &&
         stream.seen().substr(1, 3) == "\x2A\x4D\x18";
}

}  // namespace

void decompress(Lookahead& stream) {
  if (stream.starts_with("\x1F\x8B\x08")) {
    stream.adapt<GzipDecoder>();
  } else if (stream.starts_with("\x28\xB5\x2F\xFD") || starts_with_skippable_frame(stream)) {
    stream.adapt<ZstdDecoder>();
  }
}

std::unique_ptr<Compressor> compressor_for(std::string_view path) {
  if (path.ends_with(".gz")) return std::make_unique<GzipCompressor>();
  if (path.ends_with(".zst")) return std::make_unique<ZstdCompressor>();
  return nullptr;
}

}  // namespace gridsieve
