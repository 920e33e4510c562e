#include "front/python/results.hpp"

#include "core/board/board_text.hpp"
#include "front/python/buffers.hpp"
#include "front/python/options.hpp"
#include "read/formats/array/number_cells.hpp"

namespace gridsieve::python {
namespace {

nb::object solution_of(const ParsedRecord& parsed) {
  const Shape& shape = parsed.shape;
  if (shape.form != Form::pair) return nb::none();
  if (!shape.has_solution()) return to_str(parsed.faulty_solution);
  if (shape.kind->is_marking()) {
    if (parsed.solution.clues.empty()) return solution_to_array(shape.size, parsed.solution.ones);
    std::string text;
    spell_line_grid(parsed.solution, shape.kind, text);
    return to_str(text);
  }
  // A mask would hide a clue that the solution has wrong.
  if (shape.kind->codec.has_numbers() &&
      parsed.solution_with_own_clues().clues == parsed.grid.clues)
    return solution_to_array(shape.size, parsed.solution.ones);
  return to_array(parsed.solution, shape.kind->codec);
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

nb::object to_array(const Board& board, const Codec& codec) {
  const bool is_wide = std::ranges::any_of(board.clues, [](int clue) { return clue > INT8_MAX; });
  const NewArray made(is_wide ? "int32" : "int8", {static_cast<std::size_t>(board.size.rows),
                                                   static_cast<std::size_t>(board.size.columns)});
  is_wide ? write_numbers(board, codec, made.items<std::int32_t>())
          : write_numbers(board, codec, made.items<std::int8_t>());
  return made.array;
}

nb::object solution_to_array(Size size, const Lines& ones) {
  Board mask;
  mask.set_finished(size, ones);
  return to_array(mask, Codec{});
}

nb::object puzzle_of(const ParsedRecord& parsed) {
  if (has_puzzles_as_arrays(parsed.shape.kind))
    return to_array(parsed.grid, parsed.shape.kind->codec);
  std::string text;
  spell_line_grid(parsed.grid, parsed.shape.kind, text);
  return to_str(text);
}

nb::tuple to_tuple(const Record& record) {
  const Id id = record.name();
  const nb::object name = id.text.empty() ? nb::none() : nb::object(to_str(id.text));
  if (record.malformed())
    return nb::make_tuple(nb::none(), nb::none(), name, id.is_json, record.line(), false,
                          to_str(with_keywords(record.problem())));
  const ParsedRecord parsed = record.parsed();
  return nb::make_tuple(puzzle_of(parsed), solution_of(parsed), name, id.is_json, record.line(),
                        parsed.shape.may_repeat_lines(), nb::none());
}

}  // namespace gridsieve::python
