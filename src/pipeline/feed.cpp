#include "pipeline/feed.hpp"

#include <utility>

#include "formats/format.hpp"

namespace gridsieve {

Feed::Feed(const std::vector<std::string>& paths, const ReadOptions& options,
           std::size_t chunk_bytes, std::function<void(const Input&)> admit,
           const std::atomic<bool>& stopping)
    : paths_(paths),
      options_(options),
      chunk_bytes_(chunk_bytes),
      admit_(std::move(admit)),
      stopping_(stopping) {}

void Feed::open(const std::string& path) {
  input_->file = std::make_shared<InputFile>(path);
  Lookahead& stream = stream_.emplace(input_->file, input_->file->remaining());
  input_->reader = open_reader(stream, options_);
  try {
    admit_(*input_);
  } catch (const Failure&) {
    input_->reader.reset();
    throw;
  }
}

// Waits for the first bytes only, so that records from a slow producer go on as they arrive.
void Feed::fill_from_stream(Chunk& chunk) {
  Lookahead& stream = stream_.value();
  const std::span<char> room(chunk.buffer.data() + Chunk::headroom, chunk_bytes_);
  while (chunk.length < room.size() && !stream.ended() && !stopping_) {
    const std::size_t got =
        stream.read(room.subspan(chunk.length), chunk.length == 0 ? Wait::briefly : Wait::no);
    if (got == 0 && chunk.length > 0) break;
    chunk.length += got;
  }
  chunk.last = stream.ended();
  if (!chunk.last && stream.remaining() && stream.seen().empty()) {
    left_ = input_->file->remaining().value_or(0);
    offset_ = input_->file->take_rest();
    stream_.reset();
  }
}

bool Feed::next(Chunk& chunk) {
  if (ended()) return false;
  chunk.first = !input_;
  if (chunk.first) input_ = std::make_shared<Input>(Input{paths_[opened_++]});
  chunk.input = input_;
  chunk.fault.clear();
  chunk.length = 0;
  chunk.offset.reset();
  chunk.buffer.reserve(Chunk::headroom + chunk_bytes_);
  const std::uint64_t bytes_before = chunk.first ? 0 : input_->file->bytes_read();
  try {
    if (chunk.first) open(input_->name);
    if (stream_) {
      fill_from_stream(chunk);
      chunk.file_bytes = input_->file->bytes_read() - bytes_before;
    } else {
      // Aligned in the file as in the buffer, which a header or a byte order mark would upset.
      chunk.file_bytes = chunk.length =
          std::min<std::uint64_t>(chunk_bytes_ - offset_ % chunk_bytes_, left_);
      chunk.offset = std::exchange(offset_, offset_ + chunk.length);
      left_ -= chunk.length;
      chunk.last = left_ == 0;
    }
  } catch (const Failure& failure) {
    chunk.fault = failure.what();
    chunk.file_bytes = 0;
    chunk.last = true;
  }
  if (chunk.last) {
    stream_.reset();
    input_.reset();
  }
  return true;
}

void Feed::read(Chunk& chunk) {
  if (!chunk.offset) return;
  const std::span<char> room(chunk.buffer.data() + Chunk::headroom, std::exchange(chunk.length, 0));
  try {
    chunk.length = chunk.input->file->read_at(*chunk.offset, room);
    if (chunk.length < room.size()) chunk.fault = file_shrank;
  } catch (const Failure& failure) {
    chunk.fault = failure.what();
  }
}

}  // namespace gridsieve
