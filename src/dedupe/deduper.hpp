#pragma once

#include <string>

#include "dedupe/class_table.hpp"
#include "records/records.hpp"

namespace gridsieve {

// The canonical forms of a chunk's records, made in parallel. A record with an empty one is not
// compared with any other.
class Forms {
 public:
  void clear() {
    bytes_.clear();
    ends_.assign(1, {});
  }
  // Call `end_form` after appending each form, or none, to this.
  std::string& bytes() { return bytes_; }
  void end_form() {
    const std::string_view form = std::string_view(bytes_).substr(ends_.back().offset);
    ends_.push_back({bytes_.size(), ClassTable::hash(form)});
  }

  [[nodiscard]] std::size_t size() const { return ends_.size() - 1; }
  [[nodiscard]] ClassTable::Key operator[](std::size_t i) const {
    return {{bytes_.data() + ends_[i].offset, ends_[i + 1].offset - ends_[i].offset},
            ends_[i + 1].hash};
  }

 private:
  struct End {
    std::size_t offset = 0;
    std::uint64_t hash = 0;
  };
  std::string bytes_;
  std::vector<End> ends_;
};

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

  // For record `index` of `forms`, which is on `line`.
  Fate add(const Forms& forms, std::size_t index, std::uint64_t line);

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
