// The brackets and commas of a JSON text, without verifying it. Part of the walk; see walk.hpp.
#pragma once

#include "formats/fast/scan_text.hpp"

namespace gridsieve {
namespace {

[[gnu::flatten]] inline void scan_structure(const char* text, std::size_t length,
                                            StructureReader& reader) {
  constexpr std::size_t most = 64;
  Structure found[most];
  StringCheck check;
  Bits is_in_string = 0;
  for (std::size_t first = 0; first < length; first += most * block_bytes) {
    std::size_t count = 0;
    for (std::size_t at = first; at < length && count < most; at += block_bytes) {
      const Block block(text + at);
      const Block next(text + at + 1);
      const Block folded = block.with_bits(0x20);
      check.look_at(block, text + at);
      const Bits strings = parities(check.quotes) ^ is_in_string;
      is_in_string = -(strings >> 63);
      const Bits outside = ~strings & lowest_bits(length - at);
      const Bits reals =
          block.within('0', '9') & (next.equal('.') | next.with_bits(0x20).equal('e'));
      found[count++] = {.opens = folded.equal('{') & outside,
                        .closes = folded.equal('}') & outside,
                        .commas = block.equal(',') & outside,
                        .choices = ((reals | (block.equal('-') & next.equal('0'))) & outside) |
                                   (check.backslashes & (next.equal('u') | next.equal('/')))};
    }
    reader.read(found, count, first);
  }
}

[[gnu::flatten]] inline std::size_t drop_spaces(const char* text, std::size_t length, char* out) {
  StringCheck check;
  Bits is_in_string = 0;
  std::size_t written = 0;
  for (std::size_t at = 0; at < length; at += block_bytes) {
    const Block block(text + at);
    check.look_at(block, text + at);
    const Bits strings = parities(check.quotes) ^ is_in_string;
    is_in_string = -(strings >> 63);
    const Bits kept = (strings | ~block.within(0, ' ')) & lowest_bits(length - at);
    for (std::size_t part = 0; part < block_bytes; part += width)
      written += copy_kept(text + at + part, kept >> part, out + written);
  }
  return written;
}

}  // namespace
}  // namespace gridsieve
