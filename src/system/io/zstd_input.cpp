// Reads zstd: as one stream, or frame by frame on several threads.
#include <zstd.h>
#include <zstd_errors.h>
#include <new>
#include "system/io/compression.hpp"
#include "system/io/decoder.hpp"
#include "system/parallel/in_order.hpp"

namespace gridsieve {
namespace {

class ZstdDecoder : public Decoder {
 public:
  explicit ZstdDecoder(std::unique_ptr<ByteStream> source, std::string_view taken = {})
      : Decoder(std::move(source), taken) {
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
      fault_ = ZSTD_getErrorCode(result) == ZSTD_error_frameParameter_windowTooLarge
                   ? "the zstd stream needs a window over 128 MiB. Unpack it with the zstd "
                     "program, in its long mode."
                   : corrupt_stream("zstd", ZSTD_getErrorName(result));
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
    return between_frames_ ? "" : truncated_stream("zstd");
  }

  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> zstd_{ZSTD_createDCtx(), ZSTD_freeDCtx};
  std::size_t wanted_ = 1;
  bool between_frames_ = false;
  bool draining_ = false;
};

// pzstd's frames hold 8 MiB at its usual levels.
constexpr std::size_t largest_frame = 16 << 20;

struct Frame {
  std::string packed;
  std::optional<SharedBytes> plain;  // none if it is damaged or too large
};

Frame decode_frame(std::string packed) {
  thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> zstd{ZSTD_createDCtx(),
                                                                               ZSTD_freeDCtx};
  if (!zstd) throw std::bad_alloc();
  // Where the size is not known, the pages that are not written cost nothing.
  const std::size_t room = std::min<std::uint64_t>(
      ZSTD_getFrameContentSize(packed.data(), packed.size()), largest_frame);
  const auto plain = std::make_shared<Buffer>();
  plain->reserve(room);
  const std::size_t size =
      ZSTD_decompressDCtx(zstd.get(), plain->data(), room, packed.data(), packed.size());
  if (ZSTD_isError(size) != 0) return {std::move(packed)};
  return {std::move(packed), SharedBytes{{plain->data(), size}, plain}};
}

// Has a file's frames decoded ahead, on all the threads. From the first frame that is large or
// damaged, it leaves the rest to a ZstdDecoder, which alone reports faults.
class ZstdFrames : public ByteStream {
 public:
  explicit ZstdFrames(std::unique_ptr<ByteStream> file) : file_(std::move(file)) {}

  std::size_t read(std::span<char> into, Wait wait) override {
    const std::size_t lent = lend(into.size()).bytes.copy(into.data(), into.size());
    if (lent > 0 || !rest_) return lent;
    const std::size_t count = rest_->read(into, wait);
    ended_ = rest_->ended();
    return count;
  }

  SharedBytes lend(std::size_t most) override {
    while (current_.ended() && !rest_ && !ended_) next_frame();
    SharedBytes lent = current_.lend(most);
    if (!rest_) ended_ = current_.ended() && is_used_up();
    return lent;
  }

 private:
  [[nodiscard]] bool is_used_up() const {
    return frames_.empty() && window_.empty() && file_->ended();
  }

  void next_frame() {
    while (!frames_.is_full() && start_frame()) {
    }
    ended_ = is_used_up();
    if (ended_) return;
    Frame frame = frames_.empty() ? Frame{} : frames_.take();
    if (frame.plain) {
      current_ = MemoryStream(*frame.plain);
      return;
    }
    while (!frames_.empty()) frame.packed += frames_.take().packed;
    frame.packed += window_;
    rest_ = std::make_unique<ZstdDecoder>(std::move(file_), frame.packed);
  }

  // False if what comes next is not a whole frame of a modest size.
  bool start_frame() {
    for (;; read_more()) {
      const std::uint64_t plain = ZSTD_getFrameContentSize(window_.data(), window_.size());
      if (plain > largest_frame && plain < ZSTD_CONTENTSIZE_ERROR) return false;
      const std::size_t size = ZSTD_findFrameCompressedSize(window_.data(), window_.size());
      if (ZSTD_isError(size) == 0) {
        frames_.add([packed = std::string(window_.substr(0, size))]() mutable {
          return decode_frame(std::move(packed));
        });
        window_.remove_prefix(size);
        return true;
      }
      if (file_->ended() || window_.size() > largest_frame / 4) return false;
    }
  }

  void read_more() {
    const std::size_t kept = window_.size();
    const std::size_t more = std::max<std::size_t>(kept, 256 << 10);
    if (kept > 0) std::memmove(bytes_.data(), window_.data(), kept);
    bytes_.reserve(kept + more, kept);
    window_ = {bytes_.data(), kept};
    window_ = {bytes_.data(), kept + file_->read({bytes_.data() + kept, more}, Wait::briefly)};
  }

  std::unique_ptr<ByteStream> file_;
  Buffer bytes_;
  std::string_view window_ = "";  // read from the file, and in no frame yet
  InOrder<Frame> frames_;
  MemoryStream current_{{}};
  std::unique_ptr<ByteStream> rest_;
};

}  // namespace

// What arrives through a pipe is passed on as it comes, without waiting for the end of its frame.
void decode_zstd(Lookahead& stream) {
  if (stream.remaining()) return stream.adapt<ZstdFrames>();
  stream.adapt<ZstdDecoder>();
}

}  // namespace gridsieve
