#pragma once

#include <span>
#include <string>

#include "dedupe/class_table.hpp"

namespace gridsieve {

// Decides, in input order, which records are the first of their class.
class Deduper {
 public:
  enum class Fate { first, repeat, leak, not_compared };

  struct Repeated {
    std::uint64_t count;
    std::string first;  // as FILE:LINE
    std::string last;
  };

  // The records that follow are in this file. Those of a reference file only make others leaks.
  void start_input(const std::string& name, bool is_reference);

  // For record `index` of `keys`, which is on `line`. One with an empty form is not compared.
  Fate add(std::span<const ClassTable::Key> keys, std::size_t index, std::uint64_t line);

  // The FILE:LINE that the last leak matches.
  [[nodiscard]] std::string leak_source() const { return place_of(leak_source_); }

  // The largest classes, largest first.
  [[nodiscard]] std::vector<Repeated> most_repeated() const;

 private:
  struct Input {
    std::string name;
    std::uint64_t lines_before;
  };

  [[nodiscard]] std::string place_of(std::uint64_t line) const;
  void rank(const ClassTable::Class& grown);

  ClassTable table_;
  std::vector<Input> inputs_;
  bool in_reference_ = false;
  std::uint64_t last_line_ = 0;
  std::uint64_t leak_source_ = 0;
  std::vector<const ClassTable::Class*> largest_;
};

}  // namespace gridsieve
