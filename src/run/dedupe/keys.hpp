#pragma once

#include <array>
#include <functional>
#include <vector>
#include "core/board/symmetry.hpp"
#include "run/dedupe/class_table.hpp"
#include "run/dedupe/compared.hpp"

namespace gridsieve {

// Classes are dealt into this many tables by their hash, so that threads can work on several at
// once.
inline constexpr std::size_t table_count = 16;

// It is called for each record that has what is compared, with its place in the chunk.
using UseForm = std::function<void(std::uint32_t place, std::string_view form)>;
void for_each_form(const Records& records, const Comparing& how, CanonicalForms& forms,
                   const UseForm& use);

// The canonical forms of a chunk's records, with their hashes. Chunks make theirs in parallel.
class Keys {
 public:
  struct Numbered {
    ClassTable::Key key;
    std::uint32_t record;      // its place in the chunk
    bool is_compared = true;   // it decides the record's fate
    bool is_solution = false;  // it is counted among the distinct solutions
  };

  Keys(bool up_to_symmetry, Isa isa)
      : forms_(up_to_symmetry, isa), solution_forms_(up_to_symmetry, isa) {}

  void make(const Records& records, const Comparing& how, bool with_solutions);
  [[nodiscard]] std::size_t solution_count() const { return solution_count_; }

  // In the order of their records. Those that are only solutions come last.
  [[nodiscard]] std::span<const Numbered> for_table(std::size_t table) const {
    return keys_[table];
  }

 private:
  CanonicalForms forms_;
  CanonicalForms solution_forms_;
  std::size_t solution_count_ = 0;
  std::array<std::vector<Numbered>, table_count> keys_;
};

}  // namespace gridsieve
