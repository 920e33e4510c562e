#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <vector>

namespace gridsieve {

// The memory of a ClassTable, in huge pages: with small ones, a quarter of its time went to
// finding them. What its hash sets outgrow is reused for records. All is freed only at the end.
class Arena {
 public:
  // Records are found by a place of this many bits, which is shorter than a pointer.
  static constexpr int place_bits = 36;
  // So many bytes can be read from any record's start.
  static constexpr std::size_t longest_record = 16 << 10;

  // These throw std::bad_alloc.
  std::uint64_t add_record(std::size_t bytes);
  void* add_table(std::size_t bytes) { return bytes_at(take_fresh(bytes)); }

  void retire_table(void* table, std::size_t bytes) noexcept;

  [[nodiscard]] char* record_at(std::uint64_t place) const { return bytes_at(place * unit); }

  template <class T>
  struct Allocator {
    using value_type = T;

    explicit Allocator(Arena* its_arena) : arena(its_arena) {}
    template <class Other>
    explicit(false) Allocator(const Allocator<Other>& other) : arena(other.arena) {}

    T* allocate(std::size_t count) { return static_cast<T*>(arena->add_table(count * sizeof(T))); }
    void deallocate(T* table, std::size_t count) { arena->retire_table(table, count * sizeof(T)); }
    friend bool operator==(Allocator, Allocator) = default;

    Arena* arena;
  };

 private:
  static constexpr std::size_t unit = 2;  // the bytes from one place to the next
  static constexpr std::size_t block_bytes = std::size_t{32} << 20;

  // Written over the start of a table that is no longer used.
  struct Retired {
    Retired* next;
    std::size_t bytes;
  };

  // An offset counts bytes through all the blocks.
  [[nodiscard]] char* bytes_at(std::uint64_t offset) const {
    return blocks_[offset / block_bytes].get() + offset % block_bytes;
  }
  [[nodiscard]] std::uint64_t offset_of(const void* bytes) const;
  std::uint64_t take_fresh(std::size_t bytes);
  void find_room_for_records();

  std::vector<std::unique_ptr<char, decltype(&std::free)>> blocks_;
  std::size_t used_ = block_bytes;  // of the last block
  Retired* retired_ = nullptr;
  std::uint64_t next_record_ = 0;  // the offsets of the room that records are filling
  std::uint64_t records_end_ = 0;
};

}  // namespace gridsieve
