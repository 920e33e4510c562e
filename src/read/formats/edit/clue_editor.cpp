// Missing clues beside lines are filled in. A list may look like the rows' and be the columns', so
// the record is read with each one changed, which shows what it is.
#include "read/formats/edit/record_editor.hpp"

#include "read/spelling/margins.hpp"

namespace gridsieve {

bool RecordEditor::try_margins(const RecordText& place) {
  std::vector<std::string_view> lines;
  for (std::string_view rest = place.text; !rest.empty();)
    lines.push_back(content(take_until(rest, '\n')));
  const std::optional<Margins> margins = find_margins(each_of(lines), options_);
  if (!margins || !is_the_whole_puzzle(read_within_margins(builder_, *margins, board_)))
    return false;
  for (std::size_t part = 0; part < margins->numbers.size(); ++part) {
    for_each_clue(mended_->grid.parts[part], [&](Cell line, int number) {
      if (old_->grid.parts[part].clue_cells[line.row] == 0)
        replacements_.push_back(
            {place.within.source_of(margins->numbers[part][line.row]), std::to_string(number)});
    });
  }
  claim(place.within.source_of(place.text));
  return true;
}

bool RecordEditor::mend_clues_in(const RecordText& place) {
  for (std::size_t part = 0; part < old_->grid.parts.size(); ++part) {
    if (!have_same_clues(old_->grid.parts[part], mended_->grid.parts[part]) &&
        !mend_clues_in(place, part))
      return false;
  }
  return true;
}

bool RecordEditor::mend_clues_in(const RecordText& place, std::size_t part) {
  const Board& before = old_->grid.parts[part];
  const Board& after = mended_->grid.parts[part];
  const auto copies = copies_of_clues_in(place.text, before);
  if (copies.empty()) return true;
  ParsedRecord halfway = *old_;
  halfway.grid.parts[part] = after;
  const std::string unchanged = cells_in_words(*old_);
  const std::string with_this_part = cells_in_words(halfway);
  const auto bytes_of = [&](const std::vector<std::string_view>& lines) {
    return place.within.source_of({lines.front().begin(), lines.back().end()});
  };
  for (const std::vector<std::string_view>& lines : copies) {
    if (is_claimed(bytes_of(lines))) continue;
    const auto* known = std::ranges::find(before.clue_cells, 1U);
    const auto model = known - before.clue_cells.begin();
    std::vector<Replacement> own;
    for (int line = 0; line < after.size.rows; ++line) {
      if (after.clue_cells[line] == before.clue_cells[line]) continue;
      const std::string number = number_like(lines[model < before.size.rows ? model : line],
                                             after.clues[clue_index(after, {line, 0})]);
      own.push_back({place.within.source_of(lines[line]), place.within.requoted(number)});
    }
    std::swap(own, replacements_);
    const std::string read = read_again();
    std::swap(own, replacements_);
    // A record that has its clues twice is malformed until both are changed.
    const bool is_a_copy = read == unchanged || (read.empty() && copies.size() == 1);
    if (!is_a_copy && read != with_this_part) continue;
    // Nothing reads a copy, so only its clues can show which lines it is about.
    const auto overlaps = [&](const std::vector<std::string_view>& other) {
      return &other != &lines && other.front().begin() < lines.back().end() &&
             lines.front().begin() < other.back().end();
    };
    const Board& crossing = old_->grid.parts[1 - part];
    if (is_a_copy && (std::ranges::any_of(copies, overlaps) ||
                      (crossing.size == before.size && have_same_clues(crossing, before))))
      return false;
    replacements_.insert(replacements_.end(), own.begin(), own.end());
    claim(bytes_of(lines));
  }
  return true;
}

}  // namespace gridsieve
