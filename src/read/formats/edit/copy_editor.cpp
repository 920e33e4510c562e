// A copy of the puzzle within other text, such as a prompt, gets its changes too.
#include "read/formats/edit/record_editor.hpp"

#include "read/formats/values/loose_json.hpp"
#include "read/spelling/cell_words.hpp"
#include "read/spelling/spellings.hpp"

namespace gridsieve {
namespace {

bool stands_for_a_blank(std::string_view word, const ReadOptions& options) {
  return word.empty() || word == "-1" || is_blank_word(word) ||
         options.alphabet.meaning_of(word) == Symbol::blank;
}

}  // namespace

// A colour that the copy lacks is known if the other has one of the usual spellings, and is
// otherwise empty. Nothing if this is no copy, but a mask or a row of like things.
std::optional<RecordEditor::Colours> RecordEditor::colours_of(const TextCopy& copy) const {
  Colours colours{std::string(copy.symbol_of({Symbol::zero})),
                  std::string(copy.symbol_of({Symbol::one}))};
  const std::string_view written_blank = copy.symbol_of({Symbol::blank});
  const std::string_view blank = unquote(written_blank);
  if (colours[0].empty() && colours[1].empty()) {
    if (!stands_for_a_blank(blank, options_)) return std::nullopt;
    const std::string quote(written_blank.substr(0, blank.size() < written_blank.size() ? 1 : 0));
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
    if (colours[1 - known] == written_blank) return std::nullopt;
  }
  return colours;
}

// A new number needs a copy whose numbers are themselves, and whose other cells are none.
std::optional<std::string> RecordEditor::new_symbol_in(const TextCopy& copy, Change change) const {
  if (change.value.symbol != Symbol::clue) {
    const std::optional<Colours> colours = colours_of(copy);
    return colours ? std::optional((*colours)[change.is_one() ? 1 : 0]) : std::nullopt;
  }
  if (copy.symbols.size() == 1 && !stands_for_a_blank(unquote(copy.cells[0]), options_))
    return std::nullopt;
  std::string_view model =
      copy.cells[change.cell.row * old_->shape.size.columns + change.cell.column];
  for (const auto& [value, symbol] : copy.symbols) {
    const std::string_view word = unquote(symbol);
    const bool is_number = value.symbol == Symbol::clue && value.clue != solid;
    if (is_number ? symbol != number_like(symbol, value.clue) : !word.empty() && is_digit(word[0]))
      return "";
    if (is_number) model = symbol;
  }
  return number_like(model, change.value.clue);
}

bool RecordEditor::mend_grids_in(const RecordText& place, const Lines& marked) {
  const std::size_t earlier = replacements_.size();
  const std::vector<std::string_view> claimed_before = claimed_;
  for (const TextCopy& copy : copies_in(place.text, old_->grid, marked, options_)) {
    const std::string_view bytes =
        place.within.source_of({copy.cells.front().begin(), copy.cells.back().end()});
    if (!new_symbol_in(copy, changes_[0]) || overlaps_any(bytes, claimed_before)) continue;
    const bool is_found_again = is_claimed(bytes);
    for (const Change change : changes_) {
      const auto [row, column] = change.cell;
      if (has_bit(marked[row], column)) continue;
      const std::string_view old =
          room_for(place.within.source_of(copy.cells[row * old_->shape.size.columns + column]));
      const auto is_there = [&](const Replacement& other) {
        return other.old.begin() <= old.begin() && old.end() <= other.old.end();
      };
      // Where it is not clear which cell is meant, a wrong one must not be changed.
      if (is_found_again) {
        if (std::ranges::none_of(std::span(replacements_).subspan(earlier), is_there)) return false;
        continue;
      }
      const std::string_view model = copy.symbol_of(change.value);
      replacements_.push_back({old, model.empty()
                                        ? place.within.requoted(*new_symbol_in(copy, change))
                                        : std::string(place.within.source_of(model))});
      if (replacements_.back().text.empty()) return false;
    }
    claim(bytes);
  }
  return true;
}

bool RecordEditor::mend_copies_in(const RecordText& place) {
  const auto is_no_stale_list = [&] {
    return is_claimed(place.within.source_of(place.text)) ||
           !lists_the_givens(place.text, old_->grid);
  };
  // What is within an object has a turn of its own, but the regions may be spread over its members.
  if (contains(place.text, '{') && may_hold_json(place.text))
    return !options_.kind->has_names() || is_no_stale_list();
  const bool may_have_ids = contains(place.text, ':') || contains(place.text, '?');
  for (std::string_view rest = may_have_ids ? place.text : ""; !rest.empty();) {
    const std::string_view whole = take_word(rest);
    const std::string_view word = trim(whole, [](char c) { return contains(".,;\"'`()", c); });
    if (looks_like_game_id(word, options_)) try_link(place, word);
    // The dots at the end of a link may be its own.
    const auto spare = std::min<std::ptrdiff_t>(whole.end() - word.end(), old_->shape.size.cells());
    for (std::ptrdiff_t more = 0; more <= spare && looks_like_puzzlink(word); ++more)
      try_link(place, {word.begin(), word.end() + more});
  }
  if (changes_.empty()) return mend_clues_in(place);
  const std::string_view name = place.path.substr(place.path.rfind('.') + 1);
  const auto is_of_part = [&](const Part& part) { return is_any_name(name, part.fields); };
  return std::ranges::any_of(options_.kind->parts, is_of_part) ||
         (mend_grids_in(place, {}) && is_no_stale_list());
}

}  // namespace gridsieve
