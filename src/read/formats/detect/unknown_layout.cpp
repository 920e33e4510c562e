// Nonogram solvers have many layouts of their own. In `blocks`, their headings would be titles, and
// pieces of their lists would be judged.
#include "kinds/marking/genre.hpp"
#include "read/formats/detect/detect.hpp"
#include "read/formats/detect/foreign.hpp"
#include "read/spelling/run_block.hpp"

namespace gridsieve {

void refuse_unknown_layout(Sample& sample, std::optional<std::size_t> first_block) {
  const ReadOptions& of_nonograms = default_options(&marking::nonogram.traits);
  const bool is_nonogram = has_run_lists(sample.options.kind);
  const bool may_be_nonogram =
      is_nonogram ? !sample.options.is_solutions_file : !sample.options.kind_given;
  // A piece of a list may look like a Nonogram, but not at the very top.
  const std::size_t end =
      !first_block || (is_nonogram && first_block != sample.next_filled(0)) ? npos : *first_block;
  int headed_lists = 0;
  int sections = 0;
  bool has_setting = false;
  bool is_under_heading = false;
  for (std::size_t index = 0; index < end && sample.line(index); ++index) {
    const auto line_at = [&](std::size_t below) { return sample.line(index + below); };
    const std::string_view line = trim(line_at(0).value_or(""));
    if (may_be_nonogram && starts_with_a_run(line)) {
      const std::size_t whole = lines_of_whole_run_block(line_at, of_nonograms);
      if (whole >= fewest_telling_lines) return;
      headed_lists += std::exchange(is_under_heading, false) && whole == 0 ? 1 : 0;
      while (starts_with_a_run(line_at(1).value_or(""))) ++index;
    } else if (!line.empty()) {
      is_under_heading =
          std::ranges::any_of(line, [](char c) { return is_letter(c) || (c & 0x80) != 0; });
      sections += line.starts_with('[') && line.ends_with(']') && is_letter(line[1]) ? 1 : 0;
      has_setting |= sections > 0 && contains(line, '=');
    }
  }
  if (headed_lists >= 2 || (!first_block && (sections >= 2 || has_setting)))
    throw Failure("this is in a layout that cannot be read, with lists under headings. " +
                  words_on_formats());
}

}  // namespace gridsieve
