// A copy of the puzzle within other text, such as a prompt, gets the further givens too.
#include "read/formats/edit/record_editor.hpp"

#include "read/formats/values/loose_json.hpp"
#include "read/spelling/cell_words.hpp"
#include "read/spelling/spellings.hpp"

namespace gridsieve {

// A colour that the copy lacks is known if the other has one of the usual spellings, and is
// otherwise empty. Nothing if this is no copy, but a mask or a row of like things.
std::optional<RecordEditor::Colours> RecordEditor::colours_of(const TextCopy& copy) const {
  Colours colours{std::string(copy.symbols[0]), std::string(copy.symbols[1])};
  const std::string_view blank = unquote(copy.symbols[2]);
  if (colours[0].empty() && colours[1].empty()) {
    const bool is_blank = blank.empty() || blank == "-1" || is_blank_word(blank) ||
                          options_.alphabet.meaning_of(blank) == Symbol::blank;
    if (!is_blank) return std::nullopt;
    const std::string quote(
        copy.symbols[2].substr(0, blank.size() < copy.symbols[2].size() ? 1 : 0));
    return Colours{quote + spellings_[0][0] + quote, quote + spellings_[0][1] + quote};
  }
  const std::size_t known = colours[0].empty() ? 1 : 0;
  std::string_view bare = unquote(colours[known]);
  if (bare.ends_with(".0")) bare.remove_suffix(2);
  for (const Colours& usual : spellings_) {
    if (!colours[1 - known].empty() || bare != usual[known]) continue;
    colours[1 - known] =
        std::string(colours[known])
            .replace(bare.data() - colours[known].data(), bare.size(), usual[1 - known]);
    if (colours[1 - known] == copy.symbols[2]) return std::nullopt;
  }
  return colours;
}

bool RecordEditor::mend_copies_in(const RecordText& place) {
  const Board& puzzle = old_->grid;
  const std::string_view name = place.path.substr(place.path.rfind('.') + 1);
  const auto is_of_part = [&](const Part& part) { return is_any_name(name, part.fields); };
  // What is within an object has a turn of its own.
  if ((contains(place.text, '{') && may_hold_json(place.text)) ||
      std::ranges::any_of(options_.kind->parts, is_of_part))
    return true;
  for (std::string_view rest = contains(place.text, ':') ? place.text : ""; !rest.empty();) {
    const std::string_view word =
        trim(take_word(rest), [](char c) { return contains(".,;\"'`()", c); });
    if (looks_like_game_id(word, options_)) try_runs(place, word);
  }
  const std::size_t earlier = replacements_.size();
  const std::vector<std::string_view> claimed_before = claimed_;
  for (const TextCopy& copy : copies_in(place.text, puzzle, options_)) {
    const std::optional<Colours> colours = colours_of(copy);
    const std::string_view bytes =
        place.within.source_of({copy.cells.front().begin(), copy.cells.back().end()});
    if (!colours || overlaps_any(bytes, claimed_before)) continue;
    const bool is_found_again = is_claimed(bytes);
    for (const auto [cell, is_one] : added_) {
      const std::string_view blank = room_for(
          place.within.source_of(copy.cells[cell.row * puzzle.size.columns + cell.column]));
      const std::string& colour = (*colours)[is_one ? 1 : 0];
      const auto is_there = [&](const Replacement& other) {
        return other.old.begin() <= blank.begin() && blank.end() <= other.old.end();
      };
      // Where it is not clear which cell is meant, a wrong one must not be filled.
      if (is_found_again ? std::ranges::none_of(std::span(replacements_).subspan(earlier), is_there)
                         : colour.empty())
        return false;
      const std::string_view model = copy.symbols[is_one ? 1 : 0];
      if (!is_found_again)
        replacements_.push_back({blank, model.empty()
                                            ? place.within.requoted(colour)
                                            : std::string(place.within.source_of(model))});
    }
    claim(bytes);
  }
  return is_claimed(place.within.source_of(place.text)) || !lists_the_givens(place.text, puzzle);
}

}  // namespace gridsieve
