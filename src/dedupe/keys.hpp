#pragma once

#include <array>
#include <functional>
#include <vector>
#include "dedupe/class_table.hpp"
#include "grid/symmetry.hpp"
#include "records/records.hpp"

namespace gridsieve {

// Classes are dealt into this many tables by their hash, so that threads can work on several at
// once.
inline constexpr std::size_t table_count = 16;

// Calls `use(place, form)` for each record that is not malformed, with its place in the chunk.
void for_each_form(const Records& records, CanonicalForms& forms,
                   const std::function<void(std::uint32_t place, std::string_view form)>& use);

// The canonical forms of a chunk's records, with their hashes. Chunks make theirs in parallel.
class Keys {
 public:
  struct Numbered {
    ClassTable::Key key;
    std::uint32_t record;  // its place in the chunk
  };

  Keys(bool up_to_symmetry, Isa isa) : forms_(up_to_symmetry, isa) {}

  // A malformed record gets none.
  void make(const Records& records);

  // In the order of their records.
  [[nodiscard]] std::span<const Numbered> for_table(std::size_t table) const {
    return keys_[table];
  }

 private:
  CanonicalForms forms_;
  std::array<std::vector<Numbered>, table_count> keys_;
};

}  // namespace gridsieve
