#pragma once

#include <vector>

#include "dedupe/class_table.hpp"
#include "grid/symmetry.hpp"
#include "records/records.hpp"

namespace gridsieve {

// The canonical forms of a chunk's records, with their hashes. Chunks make theirs in parallel.
class Keys {
 public:
  Keys(bool up_to_symmetry, Isa isa) : forms_(up_to_symmetry, isa) {}

  void make(const Records& records);

  // One for each record, in order. That of a malformed record has an empty form.
  [[nodiscard]] std::span<const ClassTable::Key> all() const { return keys_; }

 private:
  CanonicalForms forms_;
  std::vector<ClassTable::Key> keys_;
};

}  // namespace gridsieve
