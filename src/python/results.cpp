#include "python/results.hpp"

#include "formats/array/number_cells.hpp"
#include "python/buffers.hpp"
#include "python/options.hpp"

namespace gridsieve::python {
namespace {

// A mask would hide a clue that the solution has wrong.
bool has_own_clue(const ParsedRecord& parsed) {
  const Board own = parsed.solution_with_own_clues();
  return own.clues != parsed.grid.clues;
}

nb::object solution_of(const ParsedRecord& parsed) {
  const Shape& shape = parsed.shape;
  if (shape.form != Form::pair) return nb::none();
  if (!shape.has_solution()) return to_str(parsed.faulty_solution);
  if (shape.has_clue_cells() && !has_own_clue(parsed))
    return solution_to_array(shape.size, parsed.solution.ones);
  return to_array(parsed.solution, shape.kind);
}

}  // namespace

nb::str to_str(std::string_view text) {
  PyObject* made = PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace");
  if (made == nullptr) throw nb::python_error();
  return nb::steal<nb::str>(made);
}

NewArray::NewArray(const char* type, std::initializer_list<std::size_t> shape) {
  nb::list lengths;
  for (const std::size_t length : shape) lengths.append(length);
  array = nb::module_::import_("numpy").attr("empty")(lengths, type);
  data = BufferView(array).address();
}

nb::object to_array(const Board& board, Kind kind) {
  const bool is_wide = std::ranges::any_of(board.clues, [](int clue) { return clue > INT8_MAX; });
  const NewArray made(is_wide ? "int32" : "int8", {static_cast<std::size_t>(board.size.rows),
                                                   static_cast<std::size_t>(board.size.columns)});
  is_wide ? write_numbers(board, kind, made.items<std::int32_t>())
          : write_numbers(board, kind, made.items<std::int8_t>());
  return made.array;
}

nb::object solution_to_array(Size size, const Lines& ones) {
  Board mask;
  mask.set_finished(size, ones);
  return to_array(mask, Kind::binario);
}

nb::tuple to_tuple(const Record& record) {
  const Id id = record.name();
  const nb::object name = id.text.empty() ? nb::none() : nb::object(to_str(id.text));
  if (record.malformed())
    return nb::make_tuple(nb::none(), nb::none(), name, id.is_json, record.line(), false,
                          to_str(with_keywords(record.problem())));
  ParsedRecord parsed;
  record.load(parsed);
  return nb::make_tuple(to_array(parsed.grid, parsed.shape.kind), solution_of(parsed), name,
                        id.is_json, record.line(), parsed.shape.allow_repeats, nb::none());
}

}  // namespace gridsieve::python
