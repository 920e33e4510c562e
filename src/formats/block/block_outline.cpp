#include "formats/block/block_outline.hpp"

#include <utility>
#include "spelling/row_text.hpp"
#include "spelling/stray_grids.hpp"

namespace gridsieve {
namespace {

constexpr int narrowest_row = 4;  // that the fast path takes

bool is_sure_title(std::string_view line, const ReadOptions& options) {
  return looks_like_title(line, options) && !looks_like_row(line, options) && !contains(line, '#');
}

// Its first word has no digit, so that no choice of digits makes it a task or a game ID.
bool is_harmless_comment(std::string_view line, const ReadOptions& options) {
  std::string_view rest = line.substr(1);
  const std::string_view word = take_word(rest);
  return line.starts_with("# ") && is_comment(line, options) &&
         std::ranges::none_of(word, is_digit) && commented_row_width(line, options) == 0 &&
         !comment_holds_a_record(line, options);
}

// Makes a hole of each number in the line, with as many digits as leave `holds` true when all are
// ones, which are the most like cells.
template <class Holds>
bool add_numbers(std::string_view line, Holds holds, Outline& outline) {
  constexpr std::size_t most_digits = 7;
  std::string worst(line);
  std::ranges::replace_if(worst, is_digit, '1');
  if (!holds(worst)) return false;
  std::size_t added = 0;
  for (std::size_t at = 0; at < line.size();) {
    const std::size_t length =
        std::find_if_not(line.begin() + at, line.end(), is_digit) - (line.begin() + at);
    std::size_t digits = length;
    for (;
         length > 0 && digits < most_digits && holds(std::string(worst).insert(at + added, 1, '1'));
         ++digits)
      worst.insert(at + added, 1, '1');
    added += digits - length;
    if (digits > most_digits) return false;
    if (length > 0)
      outline.add(line.substr(at, length),
                  {.hole = Hole::digits, .limit = static_cast<char>(digits)});
    at += std::max<std::size_t>(length, 1);
  }
  // With single digits, a title has the most cells that stand alone.
  worst.erase(
      std::unique(worst.begin(), worst.end(), [](char a, char b) { return a == '1' && b == '1'; }),
      worst.end());
  return holds(worst);
}

}  // namespace

std::optional<Outline> outline_of_block(const BlockExample& example, const ReadOptions& options) {
  const auto& [above, record, gap, grid, size] = example;
  // Rows with blank lines between them may go on behind the gap.
  if (std::cmp_not_equal(count_newlines(grid) + 1, size.rows)) return std::nullopt;
  Outline outline{.text = {above.data(), above.size() + record.size() + gap}};
  OutlineFacts& facts = outline.facts;
  facts.gap = static_cast<std::uint32_t>(gap);
  facts.ends_itself = gap > 0;
  facts.ends_previous = grid.data() != record.data();

  if (!above.empty()) {
    const std::string_view first_line = line_at(above, 0);
    const std::string_view title = content(first_line);
    if (title.empty() || title.data() != above.data() ||
        above.find_first_not_of("\r\n", first_line.size()) != npos || options.alphabet.is_custom())
      return std::nullopt;
    const RowText words = split_row(title, options);
    const int width = words.width();
    facts.has_comment = is_comment(title, options);
    facts.titles = facts.has_comment ? 0 : 1;
    // A title as wide as the rows beside it would be one of them. Without separators, its width
    // would change with its numbers.
    if (!facts.has_comment && (width == size.columns || words.separator == RowText::packed))
      return std::nullopt;
    facts.ends_previous = !facts.has_comment && width < narrowest_row;
    const auto holds = [&](std::string_view line) {
      return facts.has_comment ? is_harmless_comment(line, options) : is_sure_title(line, options);
    };
    if (!add_numbers(title, holds, outline)) return std::nullopt;
    outline.add(record.substr(0, 0), {Hole::record_start});
  }
  outline.add(grid, {Hole::puzzle});
  return outline;
}

}  // namespace gridsieve
