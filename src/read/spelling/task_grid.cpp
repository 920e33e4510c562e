// A task of puzzle-binairo.com: 0 and 1 are givens, and a to z are 1 to 26 blanks.
#include "core/board/board_text.hpp"
#include "read/spelling/spellings.hpp"

namespace gridsieve {
namespace {

std::size_t cells_of(char c) { return is_lower(c) ? c - 'a' + 1 : 1; }

std::size_t task_cells(std::string_view text) {
  std::size_t cells = 0;
  for (const char c : text) cells += cells_of(c);
  return cells;
}

constexpr RunCode task_code = [] {
  RunCode code;
  code.define('0', {Symbol::zero});
  code.define('1', {Symbol::one});
  code.define_gaps('a');
  return code;
}();

bool is_task_character(char c) { return task_code.has(c); }

}  // namespace

// The site never puts a letter behind any but z, which tells a task from a word.
bool has_task_shape(std::string_view text, const ReadOptions& options) {
  const auto splits_a_run = [](char a, char b) { return is_lower(a) && a != 'z' && is_lower(b); };
  if (!std::ranges::all_of(text, is_task_character) ||
      std::ranges::adjacent_find(text, splits_a_run) != text.end()) {
    return false;
  }
  const std::size_t cells = task_cells(text);
  const int side = square_side(cells);
  return options.size ? cells == static_cast<std::size_t>(options.size->cells())
                      : side >= smallest_doubtful_side && side <= max_side;
}

bool looks_like_task(std::string_view text, const ReadOptions& options) {
  // Where x, o or w is the only letter, it is far more likely a cell than a long run.
  const auto is_run = [](char c) { return is_lower(c) && c != 'x' && c != 'o' && c != 'w'; };
  return options.kind == binario::kind && !options.alphabet.is_custom() &&
         std::ranges::any_of(text, is_digit) && std::ranges::any_of(text, is_run) &&
         has_task_shape(text, options);
}

void propose_sizes_of_task(std::string_view text, const ReadOptions& options) {
  if (options.proposals != nullptr && options.kind == binario::kind &&
      std::ranges::all_of(text, is_task_character) &&
      flat_size(task_cells(text), options.size) == Size{})
    options.propose_sizes_of(task_cells(text));
}

void spell_task(const Board& board, std::string& out) {
  constexpr int longest_run = 26;
  std::array<char, max_side * max_side + 1> text;
  char* at = text.data();
  const auto add_run = [&](int blanks) {
    for (; blanks > longest_run; blanks -= longest_run) *at++ = 'z';
    *at = static_cast<char>('a' + blanks - 1);
    at += blanks > 0 ? 1 : 0;
  };
  if (board.has_blank()) {
    add_run(for_each_given(board, [&](int blanks, bool is_one) {
      add_run(blanks);
      *at++ = is_one ? '1' : '0';
    }));
    out.append(text.data(), at - text.data());
  } else {
    spell_rows(board, binario::kind->codec, {.after_row = '\0'}, out);
  }
}

bool read_task(BoardBuilder& builder, std::string_view text, Board& board,
               std::optional<Size> expected) {
  if (const auto* stray = std::ranges::find_if_not(text, is_task_character); stray != text.end()) {
    return builder.fail("a task has only 0, 1 and the letters a to z.", stray);
  }
  if (!builder.start_flat(board, task_cells(text), expected)) return false;
  builder.add_runs(text, task_code);
  return builder.finish();
}

}  // namespace gridsieve
