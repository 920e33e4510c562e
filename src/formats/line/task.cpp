// The format `task`, of puzzle-binairo.com: 0 and 1 are givens, and a to z are 1 to 26 blanks.
#include "formats/line/line_records.hpp"
#include "io/option_names.hpp"
#include "spelling/spell.hpp"

namespace gridsieve {
namespace {

constexpr LineSpelling spelling{.read = read_task};

bool starts_at(Sample& sample, std::size_t index) {
  const std::string_view task = first_field(sample.line(index).value_or(""), Kind::binario);
  // An empty puzzle is letters alone.
  return looks_like_task(task, sample.options) ||
         (sample.lenient && std::all_of(task.begin(), task.end(), is_lower) &&
          has_task_shape(task, sample.options));
}

void write(const ParsedRecord& parsed, const WriteOptions& options, std::string& out) {
  const Board& board = parsed.grid;
  if (board.size.rows != board.size.columns && !options.size_given) {
    throw CannotHold(
        "task does not say a grid's size, and " + to_string(board.size) +
        " is not square. Pass " OPTION(size) " here and when reading it, or use unruly.");
  }
  int blanks = 0;
  const auto end_run = [&] {
    for (; blanks > 0; blanks -= std::min(blanks, 26))
      out += static_cast<char>('a' + std::min(blanks, 26) - 1);
  };
  for (int r = 0; r < board.size.rows; ++r) {
    for (int c = 0; c < board.size.columns; ++c) {
      if (has_bit(board.known[r], c)) {
        end_run();
        out += has_bit(board.ones[r], c) ? '1' : '0';
      } else {
        ++blanks;
      }
    }
  }
  end_run();
  write_solution_field(parsed, out);
  out += '\n';
}

}  // namespace

const Format task_format{.name = "task",
                         .kinds = kinds({Kind::binario}),
                         .holds_solutions = true,
                         .starts_at = starts_at,
                         .open = open_line_records<spelling>,
                         .write = write};

}  // namespace gridsieve
