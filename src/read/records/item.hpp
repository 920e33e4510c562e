// An entry in a chunk's list of records. It is plain data, which kernels write too.
#pragma once

#include <cstdint>

namespace gridsieve {

// A piece of the chunk's text, or of the copies that the chunk keeps.
struct TextSpan {
  static constexpr std::uint32_t is_copy = 1U << 30;
  static constexpr std::uint32_t is_json = 1U << 31;

  std::uint32_t begin;
  std::uint32_t length_and_flags;
};

// One record, or several that lie side by side in the text and in one batch.
struct Item {
  // In place of a batch.
  static constexpr std::uint32_t malformed = ~std::uint32_t{0};
  static constexpr std::uint32_t skipped = malformed - 1;

  std::uint32_t begin;
  std::uint32_t length;
  std::uint32_t line;
  std::uint32_t batch;
  std::uint32_t first;   // in the batch
  std::uint32_t detail;  // 0, unless it is several records or has a fault in words
  TextSpan id;
};

}  // namespace gridsieve
