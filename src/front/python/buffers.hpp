#pragma once

#include <optional>
#include "front/python/module.hpp"
#include "read/formats/array/numbers.hpp"

namespace gridsieve::python {

// The memory of an array, which stays where it is while this lives. It needs the GIL to start and
// to end.
class BufferView {
 public:
  explicit BufferView(nb::handle object);
  BufferView(const BufferView&) = delete;
  BufferView& operator=(const BufferView&) = delete;
  ~BufferView() { PyBuffer_Release(&view_); }

  // Nothing if the object is no array of plain numbers, or has too many axes.
  [[nodiscard]] std::optional<NumberArray> numbers() const;
  [[nodiscard]] void* address() const { return view_.buf; }
  // With the last axis running fastest.
  void copy_to(char* packed) const;

 private:
  Py_buffer view_{};
};

}  // namespace gridsieve::python
