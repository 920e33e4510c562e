#include "run/dedupe/arena.hpp"

#include <sys/mman.h>

#include <cstddef>
#include <new>
#include <utility>

namespace gridsieve {

std::uint64_t Arena::take_fresh(std::size_t bytes) {
  constexpr std::size_t huge_page_bytes = 2 << 20;
  constexpr std::size_t alignment = alignof(std::max_align_t);
  bytes = (bytes + alignment - 1) / alignment * alignment;
  const std::lock_guard lock(mutex_);
  if (used_ + bytes + longest_record > block_bytes) {
    if (bytes + longest_record > block_bytes || block_count_ == blocks_.size()) {
      throw std::bad_alloc();
    }
    decltype(blocks_)::value_type block(
        static_cast<char*>(std::aligned_alloc(huge_page_bytes, block_bytes)));
    if (!block) throw std::bad_alloc();
    madvise(block.get(), block_bytes, MADV_HUGEPAGE);
    blocks_[block_count_++] = std::move(block);
    used_ = 0;
  }
  return (block_count_ - 1) * block_bytes + std::exchange(used_, used_ + bytes);
}

std::uint64_t Arena::offset_of(const void* bytes) const {
  for (std::size_t block = 0;; ++block) {
    const std::uintptr_t within = reinterpret_cast<std::uintptr_t>(bytes) -
                                  reinterpret_cast<std::uintptr_t>(blocks_[block].get());
    if (within < block_bytes) return block * block_bytes + within;
  }
}

void Arena::Share::retire_table(void* table, std::size_t bytes) noexcept {
  if (bytes >= sizeof(Retired)) retired_ = new (table) Retired{retired_, bytes};
}

void Arena::Share::find_room_for_records() {
  constexpr std::size_t fresh_bytes = 128 << 10;
  if (retired_ == nullptr) {
    next_record_ = arena.take_fresh(fresh_bytes);
    records_end_ = next_record_ + fresh_bytes;
  } else {
    next_record_ = arena.offset_of(retired_);
    records_end_ = next_record_ + retired_->bytes;
    retired_ = retired_->next;
  }
}

std::uint64_t Arena::Share::add_record(std::size_t bytes) {
  bytes = (bytes + unit - 1) / unit * unit;
  while (next_record_ + bytes > records_end_) find_room_for_records();
  return std::exchange(next_record_, next_record_ + bytes) / unit;
}

}  // namespace gridsieve
