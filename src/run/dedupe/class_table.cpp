#include "run/dedupe/class_table.hpp"

#include <cstring>
#include <new>

namespace gridsieve {

ClassTable::ClassTable(Arena& arena) : share_(arena) {
  parts_.reserve(std::size_t{1} << part_bits);
  while (parts_.size() < std::size_t{1} << part_bits) {
    parts_.emplace_back(0, Hash{}, Equal{this}, Arena::Allocator<Slot>(&share_));
  }
}

char* ClassTable::bytes_of(Slot slot) const {
  return share_.arena.record_at(slot % (Slot{1} << place_bits));
}

// No form is the start of another, so lengths need not be kept.
bool ClassTable::Equal::operator()(Slot slot, const Key& key) const {
  return Hash{}(slot) == Hash{}(key) &&
         std::memcmp(table->bytes_of(slot) + sizeof(Class), key.form.data(), key.form.size()) == 0;
}

ClassTable::Slot ClassTable::store(const Key& key) {
  const Slot slot = Hash{}(key) << place_bits | share_.add_record(sizeof(Class) + key.form.size());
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
