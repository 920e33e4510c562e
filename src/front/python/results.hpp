// The engine's values as Python's.
#pragma once

#include "front/python/module.hpp"
#include "read/records/records.hpp"

namespace gridsieve::python {

// Broken UTF-8 becomes U+FFFD.
nb::str to_str(std::string_view text);

// A NumPy array that is not filled in, and where its items are.
struct NewArray {
  NewArray(const char* type, std::initializer_list<std::size_t> shape);
  template <class Item>
  [[nodiscard]] Item* items() const {
    return static_cast<Item*>(data);
  }

  nb::object array;
  void* data;
};

// Of int8, unless a clue needs more.
nb::object to_array(const Board& board, const Codec& codec);
// In any kind it is 0 and 1, where 1 is black.
nb::object solution_to_array(Size size, const Lines& ones);

// If not, they are text.
inline bool has_puzzles_as_arrays(Kind kind) { return kind->parts.empty() && !kind->is_marking(); }
// An array, or text if it has parts, for which an array has no room.
nb::object puzzle_of(const ParsedRecord& parsed);

// Four bytes, which `describe` takes apart.
inline std::uint32_t code_of(Verdict verdict) { return std::bit_cast<std::uint32_t>(verdict); }

// The members of a Record in Python.
nb::tuple to_tuple(const Record& record);

}  // namespace gridsieve::python
