#include "run/pipeline/cutter.hpp"

#include "system/io/failure.hpp"
#include "system/io/text.hpp"

namespace gridsieve {

// A long carry stays where it is and grows, so that a long record is not copied again and again.
std::string_view Cutter::join(Chunk& chunk, std::string_view bytes) {
  if (carried_ == 0) return bytes;
  if (carried_ <= Chunk::headroom) {
    char* begin = chunk.buffer.data() + Chunk::headroom - carried_;
    std::memcpy(begin, carry_.data(), carried_);
    return {begin, carried_ + bytes.size()};
  }
  carry_.reserve(carried_ + bytes.size(), carried_);
  std::memcpy(carry_.data() + carried_, bytes.data(), bytes.size());
  return {carry_.data(), carried_ + bytes.size()};
}

// Takes the text up to its next line end as part of an overlong record, and returns what follows.
std::string_view Cutter::pass_overlong(Chunk& chunk, std::string_view text, std::size_t from) {
  const std::size_t end = after_line(text, from);
  in_overlong_ = end == npos;
  chunk.overlong.bytes = text.substr(0, end);
  chunk.overlong.ends = !in_overlong_ || chunk.last;
  return text.substr(chunk.overlong.bytes.size());
}

void Cutter::keep_whole_records(Chunk& chunk, std::string_view text) {
  Reader& reader = *chunk.input->reader;
  const bool in_carry = text.data() == carry_.data();
  std::size_t whole = 0;
  if (text.size() > max_record_bytes) {
    whole = reader.cut(text.substr(0, max_record_bytes), false, chunk.borders);
    if (whole == 0) {
      chunk.overlong.starts = true;
      text = pass_overlong(chunk, text, max_record_bytes);
    }
  }
  const auto unshifted = static_cast<std::ptrdiff_t>(chunk.borders.records.size());
  const auto shift = static_cast<std::uint32_t>(whole);
  const bool at_end = chunk.last && chunk.fault.empty();
  try {
    whole += reader.cut(text.substr(whole), at_end, chunk.borders);
    // A format that leaves bytes at the end says why when it is offered them again.
    if (at_end && whole < text.size()) reader.cut(text.substr(whole), true, chunk.borders);
    if (at_end) reader.require_complete();
  } catch (const Failure& failure) {
    chunk.fault = failure.what();
    text = text.substr(0, whole);
  }
  std::for_each(chunk.borders.records.begin() + unshifted, chunk.borders.records.end(),
                [&](Border& border) { border.begin += shift; });

  chunk.text = text.substr(0, whole);
  const std::string_view rest = text.substr(whole);
  if (!chunk.fault.empty() && !trim(rest).empty()) chunk.cut_off = rest;
  carried_ = rest.size();
  if (in_carry && (whole > 0 || !chunk.cut_off.empty())) std::swap(carry_, chunk.buffer);
  if (!rest.empty() && rest.data() != carry_.data()) {
    carry_.reserve(rest.size());
    std::memmove(carry_.data(), rest.data(), rest.size());
  }
}

// To search all of a long line for its end after each chunk would take quadratic time.
bool Cutter::only_lengthens_carry(const Chunk& chunk, std::string_view bytes) const {
  return carried_ > Chunk::headroom && carried_ + bytes.size() <= max_record_bytes && !chunk.last &&
         chunk.fault.empty() && !contains(bytes, '\n');
}

void Cutter::cut(Chunk& chunk) {
  if (chunk.first) {
    ++inputs_;
    carried_ = 0;
    in_overlong_ = failed_ = false;
  }
  chunk.overlong = {};
  chunk.text = chunk.cut_off = {};
  chunk.borders.clear();
  if (failed_) chunk.fault.clear();
  if (!failed_ && chunk.input->reader) {
    chunk.buffer.reserve(Chunk::headroom);
    const std::string_view bytes(chunk.buffer.data() + Chunk::headroom, chunk.length);
    if (in_overlong_) {
      keep_whole_records(chunk, pass_overlong(chunk, bytes, 0));
    } else if (only_lengthens_carry(chunk, bytes)) {
      carried_ = join(chunk, bytes).size();
    } else {
      keep_whole_records(chunk, join(chunk, bytes));
    }
  }
  failed_ = failed_ || !chunk.fault.empty();
  if (failed_) last_failed_ = inputs_;
}

}  // namespace gridsieve
