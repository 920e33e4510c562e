#pragma once

#include <memory_resource>
#include <span>
#include "read/formats/memory/datum.hpp"

namespace gridsieve {

// Values that a front end puts together from its own objects. They last as long as the tree.
class Tree {
 public:
  // Room that is freed with the tree.
  template <class Item>
  std::span<Item> make(std::size_t count) {
    static_assert(std::is_trivially_destructible_v<Item>);
    bytes_ += count * sizeof(Item);
    Item* items = std::pmr::polymorphic_allocator<Item>(&memory_).allocate(count);
    std::uninitialized_default_construct_n(items, count);
    return {items, count};
  }
  std::string_view copy(std::string_view text);

  // These copy nothing, so what they are given must last too.
  Datum list(std::span<const Datum> items);
  Datum object(std::span<const std::string_view> names, std::span<const Datum> values);
  Datum array(const NumberArray& numbers);

  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  std::pmr::monotonic_buffer_resource memory_;
  std::size_t bytes_ = 0;
};

}  // namespace gridsieve
