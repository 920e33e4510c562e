#include "front/python/objects.hpp"

#include "front/python/buffers.hpp"

namespace gridsieve::python {
namespace {

// Nothing if it has half a surrogate pair.
std::optional<std::string_view> text_of(nb::handle string) {
  Py_ssize_t length = 0;
  if (const char* text = PyUnicode_AsUTF8AndSize(string.ptr(), &length))
    return std::string_view(text, length);
  PyErr_Clear();
  return std::nullopt;
}

bool is_sequence(PyObject* object) {
  return PyList_CheckExact(object) || PyTuple_CheckExact(object);
}

std::optional<float> small_number_in(PyObject* cell) {
  constexpr long largest = 1 << 20;
  if (cell == Py_None) return NAN;
  int overflow = 0;
  const long number = PyLong_CheckExact(cell) ? PyLong_AsLongAndOverflow(cell, &overflow) : largest;
  if (overflow != 0 || number >= largest || number <= -largest) return std::nullopt;
  return static_cast<float>(number);
}

class Copier {
 public:
  explicit Copier(Tree& tree) : tree_(tree) {}

  Datum copy(nb::handle object, int depth = 0) {
    PyObject* const its = object.ptr();
    if (its == Py_None) return {};
    if (PyUnicode_Check(its)) return Datum::of(copy_text(object));
    if (PyBool_Check(its)) return Datum::of(its == Py_True);
    if (PyFloat_Check(its)) return Datum::of(PyFloat_AS_DOUBLE(its));
    if (PyLong_Check(its)) return copy_integer(object);
    if (PyBytes_Check(its))
      return Datum::of(
          tree_.copy({PyBytes_AS_STRING(its), static_cast<std::size_t>(PyBytes_GET_SIZE(its))}));
    // A list may hold itself.
    if (depth == deepest ||
        std::find(outer_.begin(), outer_.begin() + depth, its) != outer_.begin() + depth)
      return Datum::foreign("an endless nesting");
    outer_[depth] = its;
    if (is_sequence(its)) return copy_sequence(object, depth);
    if (PyDict_CheckExact(its)) return copy_mapping(object, depth);
    if (const std::optional<Datum> array = copy_array(object)) return *array;
    return copy_simplified(object, depth + 1);
  }

 private:
  static constexpr int deepest = 32;

  std::string_view copy_text(nb::handle string) {
    if (const std::optional<std::string_view> text = text_of(string)) return tree_.copy(*text);
    const nb::object bytes =
        nb::steal(PyUnicode_AsEncodedString(string.ptr(), "utf-8", "surrogatepass"));
    if (!bytes) throw nb::python_error();
    return copy(bytes).text;
  }

  Datum copy_simplified(nb::handle object, int depth) {
    const nb::module_ inputs = nb::module_::import_("gridsieve._inputs");
    const nb::object plain = inputs.attr("plain")(object);
    if (plain.is(Py_NotImplemented))
      return Datum::foreign(copy_text(inputs.attr("name_of")(object)));
    return copy(plain, depth);
  }

  Datum copy_integer(nb::handle integer) {
    if (std::int64_t number = 0; nb::try_cast(integer, number)) return Datum::of(number);
    if (std::uint64_t number = 0; nb::try_cast(integer, number)) return Datum::of(number);
    return copy_simplified(integer, 0);
  }

  // Most lists are rows of small numbers. As an array they are quicker to copy, and to read.
  std::optional<Datum> copy_rows_of_numbers(PyObject* rows) {
    const std::size_t count = PySequence_Fast_GET_SIZE(rows);
    PyObject** const row = PySequence_Fast_ITEMS(rows);
    if (count == 0 || count > max_side || !is_sequence(row[0])) return std::nullopt;
    const std::size_t width = PySequence_Fast_GET_SIZE(row[0]);
    if (width == 0 || width > max_side) return std::nullopt;
    float* const cells = tree_.make<float>(count * width).data();
    for (std::size_t r = 0; r < count; ++r) {
      if (!is_sequence(row[r]) || std::cmp_not_equal(PySequence_Fast_GET_SIZE(row[r]), width))
        return std::nullopt;
      for (std::size_t c = 0; c < width; ++c) {
        const std::optional<float> number = small_number_in(PySequence_Fast_ITEMS(row[r])[c]);
        if (!number) return std::nullopt;
        cells[r * width + c] = *number;
      }
    }
    return tree_.array(NumberArray::packed(reinterpret_cast<const char*>(cells),
                                           {'f', sizeof(float)}, {count, width}));
  }

  Datum copy_sequence(nb::handle sequence, int depth) {
    if (const std::optional<Datum> array = copy_rows_of_numbers(sequence.ptr())) return *array;
    // Copying an item may run Python code, and that may change a list.
    const nb::tuple items(sequence);
    const std::span<Datum> copies = tree_.make<Datum>(items.size());
    for (std::size_t i = 0; i < copies.size(); ++i) copies[i] = copy(items[i], depth + 1);
    return tree_.list(copies);
  }

  Datum copy_mapping(nb::handle mapping, int depth) {
    const nb::list members = nb::borrow<nb::dict>(mapping).items();
    const std::span<std::string_view> names = tree_.make<std::string_view>(members.size());
    const std::span<Datum> values = tree_.make<Datum>(members.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
      const nb::object member = members[i];
      names[i] = copy_text(nb::str(nb::object(member[0])));
      values[i] = copy(member[1], depth + 1);
    }
    return tree_.object(names, values);
  }

  std::optional<Datum> copy_array(nb::handle object) {
    // Of NumPy's classes only this one surely has its values in its buffer. A masked array does
    // not.
    if (std::string_view(Py_TYPE(object.ptr())->tp_name) != "numpy.ndarray") return std::nullopt;
    const BufferView view(object);
    const std::optional<NumberArray> numbers = view.numbers();
    if (!numbers) return std::nullopt;
    char* const items = tree_.make<char>(numbers->count() * numbers->type.bytes).data();
    view.copy_to(items);
    return tree_.array(numbers->packed_at(items));
  }

  Tree& tree_;
  std::array<const PyObject*, deepest> outer_;
};

}  // namespace

Datum copy_object(nb::handle object, Tree& tree) { return Copier(tree).copy(object); }

Datum view_object(nb::handle object, Tree& tree) {
  if (PyUnicode_Check(object.ptr())) {
    if (const std::optional<std::string_view> text = text_of(object)) return Datum::of(*text);
  }
  return copy_object(object, tree);
}

}  // namespace gridsieve::python
