// Nonogram solvers have many layouts of their own. In `blocks`, their headings would be titles, and
// pieces of their lists would be judged.
#include "kinds/marking/genre.hpp"
#include "read/formats/detect/detect.hpp"
#include "read/formats/detect/foreign.hpp"
#include "read/spelling/run_block.hpp"

namespace gridsieve {
namespace {

struct ClueList {
  std::size_t lines = 0;
  bool is_a_grid = true;  // of another kind, perhaps under a header, or else too short to tell

  ClueList(Sample& sample, std::size_t first) {
    const auto width_at = [&](std::size_t line) {
      return RowText{sample.line(first + line).value_or(""), ' '}.width();
    };
    for (; starts_with_a_run(sample.line(first + lines).value_or("")); ++lines)
      is_a_grid &= lines == 0 || (width_at(lines) == width_at(1) && width_at(1) > 2);
    is_a_grid &= !has_run_lists(sample.options.kind) && (lines > 3 || width_at(0) == width_at(1));
    is_a_grid |= lines < 3;
  }
};

bool is_heading(std::string_view line) {
  return std::ranges::any_of(line, [](char c) { return is_letter(c) || (c & 0x80) != 0; });
}

}  // namespace

void refuse_unknown_layout(Sample& sample, std::optional<std::size_t> first_record) {
  const ReadOptions& of_nonograms = default_options(&marking::nonogram.traits);
  const bool is_nonogram = has_run_lists(sample.options.kind);
  const bool may_be_nonogram =
      is_nonogram ? !sample.options.is_solutions_file : !sample.options.kind_given;
  if (first_record && (!may_be_nonogram || first_record == sample.next_filled(0))) return;
  int headed_lists = 0;
  int sections = 0;
  bool has_setting = false;
  bool is_under_heading = false;
  // A piece of a list may look like a record.
  for (std::size_t index = 0; (index <= first_record.value_or(npos) || headed_lists > 0 ||
                               (is_nonogram && sections > 0)) &&
                              sample.line(index);) {
    const auto line_at = [&](std::size_t below) { return sample.line(index + below); };
    if (may_be_nonogram && starts_with_a_run(line_at(0).value_or(""))) {
      const ClueList list(sample, index);
      const std::size_t whole =
          list.is_a_grid ? 0 : lines_of_whole_run_block(line_at, of_nonograms);
      if (whole >= fewest_telling_lines) return;
      headed_lists +=
          std::exchange(is_under_heading, false) && !list.is_a_grid && whole == 0 ? 1 : 0;
      index += list.lines;
      continue;
    }
    const std::string_view line = trim(line_at(0).value_or(""));
    is_under_heading = line.empty() ? is_under_heading : is_heading(line);
    sections += line.starts_with('[') && line.ends_with(']') && is_letter(line[1]) ? 1 : 0;
    has_setting |= sections > 0 && contains(line, '=');
    ++index;
  }
  if (headed_lists >= 2 || ((headed_lists > 0 || !first_record) && (sections >= 2 || has_setting)))
    throw Failure("this is in a layout that cannot be read, with lists under headings. " +
                  words_on_formats());
}

}  // namespace gridsieve
