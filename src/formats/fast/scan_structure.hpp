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
      const Bits outside = ~strings & ~Bits{0} >> (length - at < 64 ? 64 - (length - at) : 0);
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

}  // namespace
}  // namespace gridsieve
