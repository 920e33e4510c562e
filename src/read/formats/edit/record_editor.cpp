#include "read/formats/edit/record_editor.hpp"

#include "read/formats/format.hpp"
#include "read/spelling/spell.hpp"
#include "read/spelling/spellings.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {
namespace {

// Only the general reader tells where each cell is.
ReadOptions for_tracing(ReadOptions options) {
  options.general_reader_only = options.cell_by_cell = true;
  return options;
}

}  // namespace

std::string cells_in_words(const ParsedRecord& parsed) {
  std::string text = parsed.shape.may_repeat_lines() ? "+" : "-";
  spell_line_grid(parsed.grid, parsed.shape.kind, text, true);
  if (parsed.shape.has_solution()) spell_line_grid(parsed.solution, parsed.shape.kind, text, true);
  return text;
}

RecordEditor::RecordEditor(const Reader& reader)
    : reader_(reader),
      options_(for_tracing(reader.options)),
      parser_(reader.make_parser()),
      spellings_(options_.alphabet.spellings_of_colours(options_.kind)) {
  builder_.cell_texts = &traced_;
  if (!reader.colours_in_bytes[0].empty()) spellings_.assign(1, reader.colours_in_bytes);
}

std::string_view RecordEditor::room_for(std::string_view cell) const {
  if (!cell.empty()) return cell;
  const std::string_view before(record_.data(), cell.data());
  const std::size_t spaces = before.size() - (before.find_last_not_of(' ') + 1);
  if (spaces == 0 || cell.data() == record_.end() || contains(",;\t", *cell.data())) return cell;
  return {cell.data() - (spaces + 1) / 2, spaces == 2 ? 0U : 1U};
}

bool RecordEditor::is_the_puzzle(bool is_read) const {
  const Board& puzzle = old_->grid;
  const int rows = puzzle.size.rows;
  return is_read && board_.size == puzzle.size && have_same_clues(board_, puzzle) &&
         std::ranges::equal(first_lines(board_.known, rows), first_lines(puzzle.known, rows)) &&
         std::ranges::equal(first_lines(board_.ones, rows), first_lines(puzzle.ones, rows));
}

bool RecordEditor::overlaps_any(std::string_view bytes, std::span<const std::string_view> others) {
  return std::ranges::any_of(others, [&](std::string_view other) {
    return bytes.begin() < other.end() && other.begin() < bytes.end();
  });
}

// Above another grid, a tiny one such as ";1" would be taken for its size.
bool RecordEditor::is_read_as_mended() {
  return read_again() == cells_in_words(*mended_) &&
         !(options_.format->is_text && parse_header(content(edited_), options_));
}

std::string RecordEditor::read_again() {
  std::ranges::stable_sort(replacements_, {},
                           [](const Replacement& each) { return each.old.data(); });
  edited_.clear();
  const char* done = record_.data();
  for (const auto& [old, text] : replacements_) {
    if (old.data() < done) return {};
    edited_.append(done, old.data()).append(text);
    done = old.data() + old.size();
  }
  edited_.append(done, record_.data() + record_.size());

  buffer_.reserve(edited_.size());
  reread_.reset({buffer_.data(), edited_.copy(buffer_.data(), edited_.size())});
  Borders borders;
  borders.add(0, edited_.size());
  parser_->parse(borders, reread_);
  std::string words;
  reread_.for_each([&](const Record& record) {
    if (!record.malformed() && reread_.count() == 1) words = cells_in_words(record.parsed());
  });
  return words;
}

// As a cell with that value is spelt. A new number is in the style of the other clues.
std::string RecordEditor::spell_cell(Change change, std::span<const std::string_view> cells,
                                     bool may_need_quotes) const {
  std::string_view model;
  std::string_view other_clue;
  const int columns = old_->shape.size.columns;
  for_each_cell(old_->grid, [&](Cell cell, CellValue value) {
    const std::string_view text = cells[cell.row * columns + cell.column];
    if (value == change.value) model = text;
    if (value.symbol == Symbol::clue && (value.clue != solid || other_clue.empty()))
      other_clue = text;
  });
  if (!model.empty()) return std::string(model);
  if (change.value.symbol != Symbol::clue) return spell_colour(change, cells, may_need_quotes);
  return number_like(
      other_clue.empty() ? cells[change.cell.row * columns + change.cell.column] : other_clue,
      change.value.clue);
}

// As a given of the other colour is spelt.
std::string RecordEditor::spell_colour(Change change, std::span<const std::string_view> cells,
                                       bool may_need_quotes) const {
  const int columns = old_->shape.size.columns;
  std::string_view other;
  for_each_cell(old_->grid, [&](Cell cell, CellValue value) {
    if (value.symbol != Symbol::blank) other = cells[cell.row * columns + cell.column];
  });
  const std::size_t own = change.is_one() ? 1 : 0;
  // The number in np.float64(1.0) is within the brackets.
  const std::size_t start = options_.format->is_text ? other.find('(') + 1 : 0;
  for (const Colours& colours : spellings_) {
    if (const std::size_t at = other.find(colours[1 - own], start); at != npos)
      return std::string(other).replace(at, colours[1 - own].size(), colours[own]);
  }
  const Colours& colours = spellings_[0];
  const std::string_view blank = cells[change.cell.row * columns + change.cell.column];
  const std::size_t quote = may_need_quotes ? blank.find_first_of("\"'") : npos;
  const std::string marks(quote != npos ? blank.substr(0, quote + 1)
                          : may_need_quotes && !parse_number(colours[own]) ? "\""
                                                                           : "");
  return marks + colours[own] + marks;
}

bool RecordEditor::try_cells(std::span<const std::string_view> cells, bool may_need_quotes) {
  const Size size = old_->shape.size;
  if (std::ssize(cells) != size.cells()) return false;
  for (const Change change : changes_) {
    const std::string_view blank = cells[change.cell.row * size.columns + change.cell.column];
    replacements_.push_back({room_for(blank), spell_cell(change, cells, may_need_quotes)});
  }
  claim({cells.front().begin(), cells.back().end()});
  return true;
}

// A task has a letter for each run of blanks.
bool RecordEditor::try_task(const RecordText& place, std::string_view text) {
  if (!has_colours(options_.kind) || is_claimed(place.within.source_of(text)) ||
      !is_the_puzzle(read_task(builder_, text, board_, old_->shape.size)))
    return false;
  Replacement& runs = replacements_.emplace_back(Replacement{place.within.source_of(text)});
  spell_task(mended_->grid, runs.text);
  claim(runs.old);
  return true;
}

// Spelt as lines, they have their parts, and their regions have the same names.
bool RecordEditor::is_the_whole_puzzle(bool is_read) const {
  const auto as_a_line = [&](const Board& puzzle) {
    std::string line;
    spell_line_grid(puzzle, options_.kind, line);
    return line;
  };
  return has_colours(options_.kind) ? is_the_puzzle(is_read)
                                    : is_read && as_a_line(board_) == as_a_line(old_->grid);
}

bool RecordEditor::try_link(const RecordText& place, std::string_view text) try {
  const bool is_id = looks_like_game_id(text, options_);
  if (is_claimed(place.within.source_of(text)) ||
      !is_the_whole_puzzle((is_id ? read_game_id : read_puzzlink)(builder_, text, board_, {})))
    return false;
  std::string body;
  const std::string_view old = is_id ? respell_game_id(text, mended_->grid, options_.kind, body)
                                     : respell_link(text, mended_->grid, body);
  if (body.empty()) return false;
  replacements_.push_back({place.within.source_of(old), std::move(body)});
  claim(place.within.source_of(text));
  return true;
} catch (const CannotHold&) {
  return false;
}

// Its tokens are in the order in which ours are, but its regions may have other numbers.
bool RecordEditor::try_pzprv3(const RecordText& place) try {
  if (!is_the_whole_puzzle(read_pzprv3(builder_, place.text, board_))) return false;
  std::array<std::string, 2> files;
  spell_pzprv3(old_->grid, options_.kind, nullptr, files[0]);
  spell_pzprv3(mended_->grid, options_.kind, nullptr, files[1]);
  std::string_view own = place.text;
  for (std::string_view before = files[0], after = files[1]; !after.empty();) {
    const std::string_view token = take_word(own);
    const std::string_view wanted = take_word(after);
    if (wanted != take_word(before) ||
        (wanted != token && parse_number(token) && parse_number(wanted)))
      replacements_.push_back({place.within.source_of(token), std::string(wanted)});
  }
  claim(place.within.source_of(place.text));
  return true;
} catch (const CannotHold&) {
  return false;
}

bool RecordEditor::try_text(const RecordText& place) {
  if (const std::string_view text = trim(place.text);
      looks_like_puzzlink(text) || looks_like_game_id(text, options_))
    return std::ranges::none_of(text, is_space) && try_link(place, text);
  if (is_pzprv3_line(line_at(place.text, 0))) return try_pzprv3(place);
  if (changes_.empty()) return try_margins(place);
  const Size size = old_->shape.size;
  const auto is_traced = [&](bool is_read) {
    return is_the_puzzle(is_read) && std::ssize(traced_) == size.cells();
  };
  // Where a space is a cell, all rows but one may look empty.
  if (bool has_header = false; !is_traced(read_any_grid(builder_, place.text, board_, size)) &&
                               !(options_.alphabet.has_space() &&
                                 is_traced(read_block(builder_, place.text, board_, has_header))))
    return try_task(place, trim(place.text));
  std::vector<std::string_view> cells = traced_;
  for (std::string_view& cell : cells) cell = place.within.source_of(cell);
  return try_cells(cells, false);
}

bool RecordEditor::try_list(const RecordText& place) {
  const std::vector<LiteralItem>& items = *place.items;
  const Size size = old_->shape.size;
  const bool has_rows = std::ssize(items) == size.rows;
  values_.next_record();
  if (changes_.empty() || (!has_rows && std::ssize(items) != size.cells()) ||
      !is_the_puzzle(values_.read_grid(Value(place.text), board_, size)))
    return false;
  std::vector<std::string_view> cells;
  bool has_text_rows = false;
  for (const LiteralItem& item : items) {
    if (!has_rows) {
      cells.push_back(place.within.source_of(item.value));
    } else if (is_quoted(item.value)) {
      const Unquoted row(place.within, item.value, Unquoted::Quoting::backslashes);
      builder_.start(board_);
      if (!builder_.add_row(split_row(content(row.text()), options_))) return false;
      for (const std::string_view cell : traced_) cells.push_back(row.source_of(cell));
      has_text_rows = true;
    } else {
      std::vector<LiteralItem> row = items_of_literal(item.value);
      // A row may be an array of its own.
      if (is_letter(item.value[0]) && !row.empty()) row = items_of_literal(row[0].value);
      for (const LiteralItem& cell : row) cells.push_back(place.within.source_of(cell.value));
    }
  }
  return try_cells(cells, !has_text_rows);
}

std::string RecordEditor::problem() const {
  if (!stale_field_)
    return "its changes cannot be written into its text. `convert` it to jsonl, and repair "
           "that.";
  return (stale_field_->empty() ? "its label" : "the field " + in_quotes(*stale_field_)) +
         " shows the puzzle in a way that cannot be mended. Take that out, and make it anew from "
         "the mended puzzle.";
}

std::optional<std::string> RecordEditor::edit(std::string_view record, const ParsedRecord& old,
                                              const ParsedRecord& mended) {
  record_ = record;
  old_ = &old;
  mended_ = &mended;
  changes_.clear();
  replacements_.clear();
  claimed_.clear();
  stale_field_.reset();
  const std::vector<CellValue> old_cells = values_of(old.grid);
  for_each_cell(mended.grid, [&](Cell cell, CellValue value) {
    if (value != old_cells[cell.row * old.shape.size.columns + cell.column])
      changes_.push_back({cell, value});
  });
  if (!options_.format->is_text) {
    std::vector<std::string_view> cells;
    const std::size_t width = record.size() / old.shape.size.cells();
    for (; !record.empty(); record.remove_prefix(width)) cells.push_back(record.substr(0, width));
    return try_cells(cells, false) && is_read_as_mended() ? std::optional(edited_) : std::nullopt;
  }
  any_text_of(record, reader_, [&](const RecordText& place) {
    if (!is_claimed(place.within.source_of(place.text)) &&
        !(options_.reads_lists() && has_colours(options_.kind) && try_givens(place)))
      place.items != nullptr ? try_list(place) : try_text(place);
    return false;
  });
  const auto has_stale_copy = [&](const RecordText& place) {
    if (!mend_copies_in(place)) stale_field_ = place.path;
    return stale_field_.has_value();
  };
  if ((options_.format->holds_labels || claimed_.empty()) &&
      any_text_of(record, reader_, has_stale_copy))
    return std::nullopt;
  if (is_read_as_mended()) return edited_;
  // A solution that restates the regions must have the new ones.
  const auto mend_solution = [&](const RecordText& place) {
    return !mend_grids_in(place, old.solution.ones);
  };
  const bool is_mended = old.shape.has_solution() && old.shape.kind->has_names() &&
                         !any_text_of(record, reader_, mend_solution) && is_read_as_mended();
  return is_mended ? std::optional(edited_) : std::nullopt;
}

}  // namespace gridsieve
