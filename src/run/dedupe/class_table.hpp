#pragma once

#include <absl/container/flat_hash_set.h>

#include <cstdint>
#include <string_view>
#include <vector>

#include "run/dedupe/arena.hpp"

namespace gridsieve {

// The classes of equal records seen so far, by their canonical forms. Forms are compared in full,
// so a hash collision never joins two classes. Not safe from several threads.
class ClassTable {
 public:
  // Lines are counted through all the inputs, and have 47 bits.
  struct [[gnu::packed]] Class {
    std::uint64_t first_line : 47;
    std::uint64_t is_reference : 1;  // first seen in a file that records are checked against
    std::uint64_t last_line : 47;
    std::uint64_t is_solution : 1;  // of some record; such a class need have no record of its own
    std::uint32_t count;            // stops at its maximum
  };

  struct Key {
    std::string_view form;
    std::uint64_t hash;
  };

  explicit ClassTable(Arena& arena);

  ClassTable(const ClassTable&) = delete;
  ClassTable& operator=(const ClassTable&) = delete;

  // Starts fetching what `find_or_add` will look at. Unless it is inlined first, GCC finds that it
  // has no effect, and drops the call.
  [[gnu::always_inline, gnu::flatten]] void prefetch(const Key& key) const {
    parts_[part_of(key)].prefetch(key);
  }

  // A new class is all zeros. It stays where it is for as long as the table does.
  Class& find_or_add(const Key& key);

 private:
  // A slot is some bits of the hash above the place of a Class and its form in the arena. With the
  // hash at hand, a part can grow without touching any form.
  using Slot = std::uint64_t;
  static constexpr int place_bits = Arena::place_bits;
  static constexpr int part_bits = 6;  // small parts keep the cost of growing one low

  struct Hash {
    using is_transparent = void;
    std::size_t operator()(Slot slot) const { return slot >> place_bits; }
    std::size_t operator()(const Key& key) const { return key.hash >> place_bits; }
  };
  struct Equal {
    using is_transparent = void;
    bool operator()(Slot a, Slot b) const { return a == b; }
    bool operator()(Slot slot, const Key& key) const;
    const ClassTable* table;
  };

  // The lowest bits of the hash have chosen the table.
  static std::size_t part_of(const Key& key) {
    return (key.hash >> 16) % (std::size_t{1} << part_bits);
  }
  [[nodiscard]] char* bytes_of(Slot slot) const;
  Slot store(const Key& key);

  Arena::Share share_;
  std::vector<absl::flat_hash_set<Slot, Hash, Equal, Arena::Allocator<Slot>>> parts_;
};

}  // namespace gridsieve
