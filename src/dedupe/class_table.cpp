#include "dedupe/class_table.hpp"

#include <absl/hash/hash.h>
#include <sys/mman.h>

#include <cstring>
#include <new>

namespace gridsieve {
namespace {

// Left free in each block, so that a long form can be compared with a short one at its end.
constexpr std::size_t longest_form = 16 << 10;
constexpr std::size_t huge_page_bytes = 2 << 20;

}  // namespace

std::uint64_t ClassTable::hash(std::string_view form) {
  return absl::Hash<std::string_view>{}(form);
}

ClassTable::ClassTable() {
  parts_.reserve(std::size_t{1} << part_bits);
  while (parts_.size() < std::size_t{1} << part_bits) parts_.emplace_back(0, Hash{}, Equal{this});
}

char* ClassTable::bytes_of(Slot slot) const {
  const std::size_t place = slot % (Slot{1} << place_bits) * 2;
  return blocks_[place / block_bytes].get() + place % block_bytes;
}

// No form is the start of another, so lengths need not be kept.
bool ClassTable::Equal::operator()(Slot slot, const Key& key) const {
  return Hash{}(slot) == Hash{}(key) &&
         std::memcmp(table->bytes_of(slot) + sizeof(Class), key.form.data(), key.form.size()) == 0;
}

ClassTable::Slot ClassTable::store(const Key& key) {
  const std::size_t bytes = (sizeof(Class) + key.form.size() + 1) / 2 * 2;
  if (used_ + bytes + longest_form > block_bytes) {
    if ((blocks_.size() + 1) * block_bytes / 2 > Slot{1} << place_bits) throw std::bad_alloc();
    blocks_.emplace_back(static_cast<char*>(std::aligned_alloc(huge_page_bytes, block_bytes)),
                         std::free);
    if (!blocks_.back()) throw std::bad_alloc();
    // Page faults were a quarter of this serial stage.
    madvise(blocks_.back().get(), block_bytes, MADV_HUGEPAGE);
    used_ = 0;
  }
  const Slot slot = Hash{}(key) << place_bits | ((blocks_.size() - 1) * block_bytes + used_) / 2;
  used_ += bytes;
  new (bytes_of(slot)) Class{};
  std::memcpy(bytes_of(slot) + sizeof(Class), key.form.data(), key.form.size());
  return slot;
}

ClassTable::Class& ClassTable::find_or_add(const Key& key) {
  const Slot slot = *parts_[part_of(key)].lazy_emplace(
      key, [&](const auto& construct) { construct(store(key)); });
  return *std::launder(reinterpret_cast<Class*>(bytes_of(slot)));
}

}  // namespace gridsieve
