#include "formats/record_parser.hpp"

#include <fmt/format.h>

#include "formats/spell.hpp"

namespace gridsieve {

bool RecordParser::accept_grid() {
  const Size size = entry_.grid.size;
  if (options_.size && size != *options_.size) {
    return builder_.fail(fmt::format("the grid is {}, but --size asks for {}.", to_string(size),
                                     to_string(*options_.size)));
  }
  if (options_.kind == Kind::binario && !binario::supported(size, options_.rules)) {
    return builder_.fail(size_problem(size, options_.kind, options_.rules));
  }
  if (options_.hidden && !size.contains(*options_.hidden)) {
    return builder_.fail(
        fmt::format("the cell of --hidden is outside this {} grid. Rows and columns count from 0.",
                    to_string(size)));
  }
  entry_.shape = {size, options_.kind, form_of(entry_.grid, options_.kind),
                  options_.rules.allow_repeats};
  if (options_.pairs) accept_solution(false, {});
  return true;
}

void RecordParser::accept_solution(bool readable, std::string_view text) {
  entry_.shape.form = Form::pair;
  entry_.shape.solution_fault = Reason::none;
  const Size size = entry_.solution.size;
  // "0" or "----" is no answer, though its cells make a tiny square.
  const bool tiny =
      options_.kind == Kind::binario && std::max(size.rows, size.columns) < binario::min_side;
  if (!readable || tiny) {
    entry_.shape.solution_fault = Reason::unreadable_solution;
    entry_.faulty_solution = text;
  } else if (size != entry_.grid.size) {
    entry_.shape.solution_fault = Reason::size;
    other_size_.clear();
    spell_line_grid(entry_.solution, options_.kind, other_size_);
    entry_.faulty_solution = other_size_;
  }
}

void RecordParser::add(bool readable, const Extent& extent, Records& records) {
  if (readable && options_.kind == Kind::path && entry_.shape.form == Form::pair) {
    readable = builder_.fail(
        "a path record is one matrix, and this has a second. Put each on a line of its own.");
  }
  if (readable) {
    records.add(extent, entry_);
  } else {
    records.add_malformed(extent, builder_.problem, entry_.id);
  }
  entry_.id = {};
}

}  // namespace gridsieve
