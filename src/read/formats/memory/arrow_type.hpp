// What an Arrow schema says of how a column's values lie in memory.
#pragma once

#include <cstring>
#include "read/formats/memory/arrow.hpp"

namespace gridsieve {

enum class Layout : std::uint8_t {
  null,
  bits,
  numbers,
  dates,
  times,
  timestamps,
  decimals,
  texts,
  text_views,
  fixed_texts,
  uuids,
  lists,
  list_views,
  fixed_lists,
  maps,
  objects,
  dictionary,
  runs,
  unknown
};

struct ArrowType {
  static ArrowType of(const ArrowSchema& schema);

  Layout layout = Layout::unknown;
  NumberType number;      // of numbers, of moments, or of the indices into a dictionary
  std::size_t width = 0;  // of the layouts that have one
  int scale = 0;          // of decimals
  std::int64_t ticks_in_a_second = 0;  // of moments; 0 where a tick is a day
  bool has_zone = false;
  bool has_long_offsets = false;
  // Of a tensor, which is stored as a flat list and would be taken for a square.
  std::size_t tensor_rows = 0;
  std::size_t tensor_columns = 0;
};

template <class Item>
Item load(const void* buffer, std::size_t index) {
  Item item;
  std::memcpy(&item, static_cast<const char*>(buffer) + index * sizeof(Item), sizeof(Item));
  return item;
}

}  // namespace gridsieve
