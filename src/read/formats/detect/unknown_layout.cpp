// Nonogram solvers have many layouts of their own. In `blocks`, their headings would be titles, and
// pieces of their lists would be judged.
#include <fmt/format.h>

#include "kinds/marking/genre.hpp"
#include "read/formats/detect/detect.hpp"
#include "read/formats/detect/foreign.hpp"
#include "read/spelling/run_block.hpp"

namespace gridsieve {
namespace {

// A run may have a letter for its colour.
bool is_listed_clue(std::string_view line) {
  return Runs(line).is_clue ||
         (line.size() > 1 && is_digit(line[0]) && is_letter(line.back()) &&
          Runs(line.substr(0, line.find_first_not_of("0123456789"))).is_clue &&
          line.find_first_of(":/") == npos);
}

}  // namespace

void refuse_unknown_layout(Sample& sample, bool has_blocks) {
  const ReadOptions& of_nonograms = default_options(&marking::nonogram.traits);
  const bool may_be_nonogram = has_run_lists(sample.options.kind) || !sample.options.kind_given;
  int headed_lists = 0;
  int sections = 0;
  bool has_setting = false;
  bool is_under_heading = false;
  for (std::size_t index = 0; sample.line(index); ++index) {
    const auto line_at = [&](std::size_t below) { return sample.line(index + below); };
    const std::string_view line = trim(line_at(0).value_or(""));
    if (line.empty()) continue;
    if (may_be_nonogram && is_listed_clue(line)) {
      if (starts_whole_run_block(line_at, of_nonograms)) return;
      headed_lists += std::exchange(is_under_heading, false) ? 1 : 0;
      while (is_listed_clue(trim(line_at(1).value_or("")))) ++index;
      continue;
    }
    is_under_heading = std::ranges::count_if(line, is_letter) > std::ranges::count(line, 'x');
    // A file of pictures may be a stream.
    if (has_blocks && !is_under_heading && index == sample.next_filled(0) && !Runs(line).is_clue &&
        split_row(line, of_nonograms).width() ==
            split_row(line_at(1).value_or(""), of_nonograms).width())
      return;
    sections += line.starts_with('[') && line.ends_with(']') && is_letter(line[1]) ? 1 : 0;
    has_setting |= sections > 0 && contains(line, '=');
  }
  if (headed_lists >= 2 || (!has_blocks && (sections >= 2 || has_setting)))
    throw Failure("this is in a layout that cannot be read, with lists under headings. " +
                  words_on_formats());
}

}  // namespace gridsieve
