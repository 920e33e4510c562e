#include "run/pipeline/byte_source.hpp"

#include <bit>
#include <utility>
#include "read/formats/record_parser.hpp"
#include "system/io/failure.hpp"
#include "system/io/folders.hpp"

namespace gridsieve {
namespace {

// A chunk is no larger until the records of another have been counted.
constexpr std::size_t cautious_chunk_bytes = 16 << 10;

std::span<char> room_in(Chunk& chunk, std::size_t bytes) {
  chunk.buffer.reserve(Chunk::headroom + bytes);
  return {chunk.buffer.data() + Chunk::headroom, bytes};
}

}  // namespace

std::vector<Origin> origins_of(const std::vector<std::string>& paths) {
  std::vector<Origin> origins;
  origins.reserve(paths.size());
  for (const std::string& path : paths) {
    for (std::string& file : files_at(path)) origins.push_back({std::move(file)});
  }
  return origins;
}

std::vector<std::string> ByteSource::paths() const {
  std::vector<std::string> found;
  for (const Origin& origin : origins_) {
    if (!origin.memory) found.push_back(origin.name);
  }
  return found;
}

std::uint64_t ByteSource::size() const {
  std::uint64_t total = 0;
  for (const Origin& origin : origins_) {
    const std::optional<std::uint64_t> bytes =
        origin.memory ? origin.memory->size() : file_size(origin.name);
    if (!bytes) return 0;
    total += *bytes;
  }
  return total;
}

void ByteSource::start(const Plan& plan) {
  plan_.emplace(plan);
  opener_.emplace(origins_, plan.read);
  parsers_.resize(plan.threads);
}

void ByteSource::stop() {
  opener_.reset();
  current_ = {};
  parsers_.clear();
}

void ByteSource::open_next() {
  current_ = opener_->next();
  if (!current_.fault.empty()) throw Failure(current_.fault);
  try {
    plan_->admit(*current_.input);
  } catch (const Failure&) {
    *current_.input = {current_.input->name};
    throw;
  }
}

void ByteSource::deal_from_stream(Chunk& chunk, std::size_t most) {
  Lookahead& stream = *current_.stream;
  // All that is left of a small input is read in parallel.
  const std::optional<std::uint64_t> left =
      stream.has_seen_all() ? stream.seen().size() : stream.remaining();
  if (left && *left <= most) {
    chunk.fetch = [rest = current_.stream, bytes = *left](Chunk& it) {
      const std::span<char> room = room_in(it, bytes);
      while (it.length < bytes && !rest->ended())
        it.length += rest->read(room.subspan(it.length), Wait::briefly);
    };
    chunk.progress = *left - stream.seen().size();
    chunk.last = true;
    return;
  }
  if (SharedBytes lent = stream.lend(most); !lent.bytes.empty()) {
    chunk.fetch = [lent = std::move(lent)](Chunk& it) {
      it.length = lent.bytes.copy(room_in(it, lent.bytes.size()).data(), lent.bytes.size());
    };
    chunk.last = stream.ended();
    return;
  }
  // It waits for the first bytes only, so that records from a slow producer go on as they arrive.
  const std::span<char> room = room_in(chunk, most);
  while (chunk.length < room.size() && !stream.ended() && !plan_->stopping) {
    const std::size_t got =
        stream.read(room.subspan(chunk.length), chunk.length == 0 ? Wait::briefly : Wait::no);
    if (got == 0 && chunk.length > 0) break;
    chunk.length += got;
  }
  chunk.last = stream.ended();
  if (!chunk.last && current_.file && stream.remaining() && stream.seen().empty()) {
    left_ = current_.file->remaining().value_or(0);
    offset_ = current_.file->take_rest();
    current_.stream.reset();
  }
}

void ByteSource::deal_from_file(Chunk& chunk, std::size_t most) {
  // Reads are quickest where they are aligned in the file as in the buffer. A header may have upset
  // that.
  const std::size_t length = std::min<std::uint64_t>(most - offset_ % most, left_);
  chunk.fetch = [file = current_.file, offset = offset_, length](Chunk& it) {
    it.length = file->read_at(offset, room_in(it, length));
    if (it.length < length) throw Failure(file_shrank);
  };
  chunk.progress = length;
  offset_ += length;
  left_ -= length;
  chunk.last = left_ == 0;
}

bool ByteSource::deal(Chunk& chunk) {
  if (ended()) return false;
  std::size_t most = chunk_bytes_;
  if (most == 0) {
    most = plan_->chunk_bytes;
    chunk_bytes_ = std::min(most, cautious_chunk_bytes);
  }
  const auto bytes_read = [&] { return current_.file ? current_.file->bytes_read() : 0; };
  const std::uint64_t read_before = bytes_read();
  chunk.first = !current_.input;
  try {
    if (chunk.first) open_next();
    if (cutter_.has_given_up(opener_->count())) {
      chunk.last = true;
    } else if (current_.stream) {
      const std::uint64_t backlog = current_.stream->backlog();
      deal_from_stream(chunk, most);
      // A document has been read whole, and counts only as its records are dealt.
      unreported_ += bytes_read() - read_before;
      const double share_left = backlog > 0 ? static_cast<double>(current_.stream->backlog()) /
                                                  static_cast<double>(backlog)
                                            : 0;
      const auto kept = static_cast<std::uint64_t>(static_cast<double>(unreported_) * share_left);
      chunk.progress += std::exchange(unreported_, kept) - kept;
    } else {
      deal_from_file(chunk, most);
    }
  } catch (const Failure& failure) {
    chunk.fault = failure.what();
    chunk.last = true;
  }
  chunk.input = current_.input;
  if (chunk.last) current_ = {};
  return true;
}

// The list of a chunk's records can be many times larger than its text, where the lines are very
// short. The chunks are then made smaller.
void ByteSource::fit_chunks_to(const Records& records) {
  constexpr std::size_t list_budget = 512 << 10;
  constexpr std::size_t smallest = 8 << 10;
  const std::size_t fitting =
      std::bit_floor(records.text().size() * list_budget / (records.list_bytes() + 1));
  const std::size_t bytes = std::min(std::max(fitting, smallest), plan_->chunk_bytes);
  if (chunk_bytes_ != bytes) chunk_bytes_ = bytes;
}

void ByteSource::fill(Chunk& chunk) {
  Records& records = chunk.records;
  records.reset(chunk.text);
  if (chunk.overlong.starts) {
    records.add_malformed({}, {"the record is longer than 16 MiB, which is the limit. Are its line "
                               "ends or a closing quote missing?"});
  }
  records.line_count = count_newlines(chunk.overlong.bytes);
  if (!chunk.text.empty() || !chunk.borders.records.empty()) {
    ThreadParser& own = parsers_[Team::member()];
    if (own.input != chunk.input) {
      own.parser = chunk.input->reader->make_parser();
      own.input = chunk.input;
    }
    own.parser->parse(chunk.borders, records);
    fit_chunks_to(records);
  }
  if (!chunk.cut_off.empty()) {
    records.extend_text(chunk.cut_off.size());
    records.add_malformed(location_of(chunk.cut_off, records),
                          {"the input breaks off here, so this record may not be whole."});
  }
}

}  // namespace gridsieve
