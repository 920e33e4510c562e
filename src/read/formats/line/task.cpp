// The format `task`, of puzzle-binairo.com: 0 and 1 are givens, and a to z are 1 to 26 blanks.
#include "read/formats/line/line_records.hpp"
#include "read/spelling/spell.hpp"

namespace gridsieve {
namespace {

constexpr LineSpelling task_spelling{.read = read_task};

bool starts_task(Sample& sample, std::size_t index) {
  const std::string_view task = first_field(sample.line(index).value_or(""), binario::kind);
  // An empty puzzle is letters alone.
  return looks_like_task(task, sample.options) ||
         (sample.lenient && std::ranges::all_of(task, is_lower) &&
          has_task_shape(task, sample.options));
}

void write_task(const ParsedRecord& parsed, const WriteOptions& options, std::string& out) {
  const Board& board = parsed.grid;
  if (board.size.rows != board.size.columns && !options.size_given) {
    throw CannotHold("task does not say a grid's size, and " + to_string(board.size) +
                     " is not square. Pass " + in_message({Setting::size}) +
                     " here and when reading it, or use unruly.");
  }
  spell_task(board, out);
  write_solution_field(parsed, out);
  out += '\n';
}

}  // namespace

const Format task_format{.name = "task",
                         .only_kind = binario::kind,
                         .is_advised = true,
                         .holds_solutions = true,
                         .starts_at = starts_task,
                         .open = open_line_records<task_spelling>,
                         .write = write_task};

}  // namespace gridsieve
