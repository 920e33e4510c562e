// The brackets and commas of a JSON text, without verifying it. Part of the walk; see walk.hpp.
#pragma once

#include "read/formats/fast/scan_text.hpp"

namespace gridsieve {
namespace {

inline Bits choices_in(const Block& block, const Block& next, Bits outside, Bits backslashes) {
  const Bits reals = block.within('0', '9') & (next.equal('.') | next.with_bits(0x20).equal('e'));
  return ((reals | (block.equal('-') & next.equal('0'))) & outside) |
         (backslashes & (next.equal('u') | next.equal('/')));
}

[[gnu::flatten]] inline void scan_structure(const char* text, std::size_t length, char* compact,
                                            StructureReader& reader) {
  constexpr std::size_t most = 64;
  Structure found[most];
  Escapes escapes;
  Bits is_in_string = 0;
  for (std::size_t at = 0, written = 0; at < length;) {
    std::size_t count = 0;
    for (; at < length && count < most; at += block_bytes) {
      const Block block(text + at);
      const Block folded = block.with_bits(0x20);
      const Bits backslashes = block.equal('\\');
      const Bits strings =
          parities(block.equal('"') & ~escapes.escaped_by(backslashes)) ^ is_in_string;
      is_in_string = -(strings >> 63);
      const Bits all = lowest_bits(length - at);
      const Bits outside = ~strings & all;
      Structure& structure = found[count++];
      structure = {.opens = folded.equal('{') & outside,
                   .closes = folded.equal('}') & outside,
                   .commas = block.equal(',') & outside,
                   .kept = all,
                   .offset = written};
      if (compact == nullptr) {
        written += block_bytes;
        continue;
      }
      structure.choices = choices_in(block, Block(text + at + 1), outside, backslashes);
      structure.kept &= ~(block.within(0, ' ') & outside);
      for (std::size_t part = 0; part < block_bytes; part += width)
        written += copy_kept(text + at + part, structure.kept >> part, compact + written);
    }
    reader.read(found, count);
  }
}

}  // namespace
}  // namespace gridsieve
