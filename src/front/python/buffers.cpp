#include "front/python/buffers.hpp"

#include "system/io/text.hpp"

namespace gridsieve::python {

BufferView::BufferView(nb::handle object) {
  if (PyObject_GetBuffer(object.ptr(), &view_, PyBUF_RECORDS_RO) == 0) return;
  PyErr_Clear();
  view_ = {};
}

std::optional<NumberArray> BufferView::numbers() const {
  if (view_.obj == nullptr || view_.ndim > NumberArray::most_axes || view_.itemsize > 8)
    return std::nullopt;
  // As in the module struct: perhaps a byte order, and then a letter.
  std::string_view format = view_.format;
  const bool is_big_endian = format.starts_with('>') || format.starts_with('!');
  format.remove_prefix(format.size() == 2 && contains("@=<>!", format[0]) ? 1 : 0);
  for (const auto& [letters, kind] :
       {std::pair{"?", 'b'}, {"bhilqn", 'i'}, {"BHILQN", 'u'}, {"efd", 'f'}}) {
    if (format.size() != 1 || !contains(letters, format[0])) continue;
    NumberArray array{static_cast<const char*>(view_.buf),
                      {kind, static_cast<std::size_t>(view_.itemsize), is_big_endian},
                      view_.ndim};
    std::copy_n(view_.shape, view_.ndim, array.shape.begin());
    if (view_.strides == nullptr) return array.packed_at(array.data);
    std::copy_n(view_.strides, view_.ndim, array.strides.begin());
    return array;
  }
  return std::nullopt;
}

void BufferView::copy_to(char* packed) const {
  if (PyBuffer_ToContiguous(packed, const_cast<Py_buffer*>(&view_), view_.len, 'C') != 0)
    throw nb::python_error();
}

}  // namespace gridsieve::python
