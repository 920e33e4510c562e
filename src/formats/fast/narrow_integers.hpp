// Plain loops, which the compiler turns into vector code for each back end.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace gridsieve {

// In a namespace without a name, so that no build lends its copy to another.
namespace {

template <class Item>
void narrow_items(const char* __restrict items, std::size_t count, char* __restrict narrowed) {
  for (std::size_t i = 0; i < count; ++i) {
    Item item = 0;
    std::memcpy(&item, items + i * sizeof(Item), sizeof(Item));
    narrowed[i] = static_cast<char>(static_cast<Item>(item + 1) <= 10 ? item : 127);
  }
}

inline void narrow_integers(const char* items, std::size_t count, std::size_t item_bytes,
                            char* narrowed) {
  if (item_bytes == 2) narrow_items<std::uint16_t>(items, count, narrowed);
  if (item_bytes == 4) narrow_items<std::uint32_t>(items, count, narrowed);
  if (item_bytes == 8) narrow_items<std::uint64_t>(items, count, narrowed);
}

}  // namespace
}  // namespace gridsieve
