// The format `task`, of puzzle-binairo.com: 0 and 1 are givens, and a to z are 1 to 26 blanks.
#include "formats/line_records.hpp"
#include "formats/spell.hpp"

namespace gridsieve {
namespace {

std::size_t cells_of(char c) { return is_lower(c) ? c - 'a' + 1 : 1; }

std::size_t task_cells(std::string_view text) {
  std::size_t cells = 0;
  for (const char c : text) cells += cells_of(c);
  return cells;
}

bool is_task_character(char c) { return c == '0' || c == '1' || is_lower(c); }

// The site never puts a letter behind any but z, which tells a task from a word.
bool has_task_shape(std::string_view text, const ReadOptions& options) {
  const auto splits_a_run = [](char a, char b) { return is_lower(a) && a != 'z' && is_lower(b); };
  if (!std::all_of(text.begin(), text.end(), is_task_character) ||
      std::adjacent_find(text.begin(), text.end(), splits_a_run) != text.end()) {
    return false;
  }
  const std::size_t cells = task_cells(text);
  const int side = square_side(cells);
  return options.size ? cells == static_cast<std::size_t>(options.size->cells())
                      : side >= binario::min_side && side <= max_side;
}

bool starts_at(Sample& sample, std::size_t index) {
  const std::string_view task = first_field(sample.line(index).value_or(""), Kind::binario);
  // An empty puzzle is letters alone.
  return looks_like_task(task, sample.options) ||
         (sample.lenient && std::all_of(task.begin(), task.end(), is_lower) &&
          has_task_shape(task, sample.options));
}

void write(const Entry& entry, const WriteOptions& options, std::string& out) {
  const Board& board = entry.grid;
  if (board.size.rows != board.size.columns && !options.size_given) {
    throw CannotHold("task does not say a grid's size, and " + to_string(board.size) +
                     " is not square. Pass --size here and when reading it, or use unruly.");
  }
  int blanks = 0;
  const auto end_run = [&] {
    for (; blanks > 0; blanks -= std::min(blanks, 26))
      out += static_cast<char>('a' + std::min(blanks, 26) - 1);
  };
  for (int r = 0; r < board.size.rows; ++r) {
    for (int c = 0; c < board.size.columns; ++c) {
      if (has_bit(board.givens[r], c)) {
        end_run();
        out += has_bit(board.ones[r], c) ? '1' : '0';
      } else {
        ++blanks;
      }
    }
  }
  end_run();
  write_solution_field(entry, out);
  out += '\n';
}

}  // namespace

bool looks_like_task(std::string_view text, const ReadOptions& options) {
  // Where x, o or w is the only letter, it is far more likely a cell than a long run.
  const auto is_run = [](char c) { return is_lower(c) && c != 'x' && c != 'o' && c != 'w'; };
  return !options.alphabet.is_custom() && std::any_of(text.begin(), text.end(), is_digit) &&
         std::any_of(text.begin(), text.end(), is_run) && has_task_shape(text, options);
}

bool read_task(BoardBuilder& builder, std::string_view text, Board& board,
               std::optional<Size> expected) {
  if (const auto* stray = std::find_if_not(text.begin(), text.end(), is_task_character);
      stray != text.end()) {
    return builder.fail("a task has only 0, 1 and the letters a to z.", stray);
  }
  if (!builder.start_flat(board, task_cells(text), expected)) return false;
  for (const char c : text) {
    const Symbol symbol = c == '0' ? Symbol::zero : c == '1' ? Symbol::one : Symbol::blank;
    if (!builder.add_many(symbol, static_cast<int>(cells_of(c)))) return false;
  }
  return builder.finish();
}

const Format task_format{.name = "task",
                         .kinds = kinds({Kind::binario}),
                         .holds_solutions = true,
                         .starts_at = starts_at,
                         .open = open_line_records<read_task>,
                         .write = write};

}  // namespace gridsieve
