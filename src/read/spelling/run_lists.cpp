#include "read/spelling/run_lists.hpp"

#include "kinds/marking/genre.hpp"
#include "read/spelling/spell.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {
namespace {

bool is_missing_run(std::string_view word) { return word == "-" || word == missing_clue; }

// As the part is written on a line.
[[gnu::flatten]] bool join_run_list(BoardBuilder& builder, TextLines lines, std::string& text) {
  text.clear();
  for (std::string_view line : lines) {
    const std::size_t start = text.size();
    line = unquote(trim(line));
    for (auto word = take_word(line, is_separator); !word.empty();
         word = take_word(line, is_separator)) {
      if (!is_missing_run(word) && !std::ranges::all_of(word, is_digit)) {
        const bool has_colour = is_digit(word[0]) && is_letter(word.back());
        return builder.fail(
            in_quotes(word) + " is not the length of a run." +
                (has_colour ? " If it has a colour, " + std::string(words_on_colours) : ""),
            word.data());
      }
      text.append(is_missing_run(word) ? missing_clue : word) += ',';
    }
    if (text.size() == start) text += "0,";
    text.back() = '/';
  }
  return true;
}

}  // namespace

Runs::Runs(std::string_view line) {
  is_clue = is_missing_run(line);
  int count = 0;
  bool has_zero = false;
  for (const char* at = line.begin(); at != line.end(); ++at) {
    if (is_separator(*at)) continue;
    if (!is_digit(*at)) return;
    int run = *at - '0';
    has_zero |= run == 0;
    if (run > 0 && at + 1 != line.end() && is_digit(at[1])) run = 10 * run + (*++at - '0');
    if (at + 1 != line.end() && is_digit(at[1])) return;
    total += run;
    ++count;
  }
  is_clue = count == 1 || (count > 1 && !has_zero);
  length = total + count - 1;
}

bool starts_with_a_run(std::string_view line) {
  std::string_view rest = line;
  std::string_view first = take_word(rest, [](char c) { return is_separator(c) || is_space(c); });
  const bool has_colour = first.size() > 1 && is_lower(first.back());
  first.remove_suffix(has_colour ? 1 : 0);
  return Runs(trim(line)).is_clue ||
         (Runs(first).is_clue && (has_colour || (!rest.empty() && is_lower(rest.back()) &&
                                                 is_digit(trim(rest, is_separator)[0]))));
}

bool read_run_lists(BoardBuilder& builder, TextLines rows, TextLines columns, Board& board) {
  const Size size{static_cast<int>(rows.size()), static_cast<int>(columns.size())};
  if (!has_size(builder.options.kind, size, {})) return builder.refuse_size(size);
  thread_local std::array<std::string, 2> parts;
  return join_run_list(builder, rows, parts[0]) && join_run_list(builder, columns, parts[1]) &&
         builder.start_between(board, parts[0], parts[1]);
}

void spell_run_list(const Board& puzzle, int part, char between, std::string& out) {
  for (int line = 0; line < puzzle.parts[part].size.rows; ++line)
    out.append(spell_clue(puzzle.parts[part], &marking::nonogram.traits, line, between)) += '\n';
}

}  // namespace gridsieve
