#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <mutex>

namespace gridsieve {

// The memory of the ClassTables, in huge pages: with small ones, a quarter of their time went to
// finding pages. All of it is freed only at the end.
class Arena {
 public:
  // Records are found by a place of this many bits, which is shorter than a pointer.
  static constexpr int place_bits = 36;
  // So many bytes can be read from any record's start.
  static constexpr std::size_t longest_record = 80 << 10;

  [[nodiscard]] char* record_at(std::uint64_t place) const { return bytes_at(place * unit); }

  // What one thread at a time takes from the arena. The hash sets that it has outgrown are reused
  // for its records.
  class Share {
   public:
    explicit Share(Arena& its_arena) : arena(its_arena) {}

    // These throw std::bad_alloc.
    std::uint64_t add_record(std::size_t bytes);
    void* add_table(std::size_t bytes) { return arena.bytes_at(arena.take_fresh(bytes)); }

    void retire_table(void* table, std::size_t bytes) noexcept;

    Arena& arena;

   private:
    // Written over the start of a table that is no longer used.
    struct Retired {
      Retired* next;
      std::size_t bytes;
    };

    void find_room_for_records();

    Retired* retired_ = nullptr;
    std::uint64_t next_record_ = 0;  // the offsets of the room that records are filling
    std::uint64_t records_end_ = 0;
  };

  template <class T>
  struct Allocator {
    using value_type = T;

    explicit Allocator(Share* its_share) : share(its_share) {}
    template <class Other>
    explicit(false) Allocator(const Allocator<Other>& other) : share(other.share) {}

    T* allocate(std::size_t count) { return static_cast<T*>(share->add_table(count * sizeof(T))); }
    void deallocate(T* table, std::size_t count) { share->retire_table(table, count * sizeof(T)); }
    friend bool operator==(Allocator, Allocator) = default;

    Share* share;
  };

 private:
  static constexpr std::size_t unit = 2;  // the bytes from one place to the next
  static constexpr std::size_t block_bytes = std::size_t{32} << 20;
  struct Free {
    void operator()(char* block) const { std::free(block); }
  };

  // An offset counts bytes through all the blocks.
  [[nodiscard]] char* bytes_at(std::uint64_t offset) const {
    return blocks_[offset / block_bytes].get() + offset % block_bytes;
  }
  [[nodiscard]] std::uint64_t offset_of(const void* bytes) const;
  std::uint64_t take_fresh(std::size_t bytes);

  // The list never moves, so it is read without the lock.
  std::array<std::unique_ptr<char, Free>, (std::uint64_t{unit} << place_bits) / block_bytes>
      blocks_;
  std::mutex mutex_;
  std::size_t block_count_ = 0;
  std::size_t used_ = block_bytes;  // of the last block
};

}  // namespace gridsieve
