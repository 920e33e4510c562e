#include "formats/edit/record_editor.hpp"

#include "formats/format.hpp"
#include "spelling/spell.hpp"
#include "spelling/spellings.hpp"

namespace gridsieve {
namespace {

// Only the general reader tells where each cell is.
ReadOptions for_tracing(ReadOptions options) {
  options.general_reader_only = true;
  return options;
}

std::string cells_in_words(const ParsedRecord& parsed) {
  std::string text = parsed.shape.may_repeat_lines() ? "+" : "-";
  spell_line_grid(parsed.grid, parsed.shape.kind, text, true);
  if (parsed.shape.has_solution()) spell_line_grid(parsed.solution, parsed.shape.kind, text, true);
  return text;
}

// An empty cell between bars is filled in its middle, so that the bars stay in line.
std::string_view room_for_cell(std::string_view cell, std::string_view record) {
  if (!cell.empty()) return cell;
  const std::string_view before(record.data(), cell.data());
  const std::size_t spaces = before.size() - (before.find_last_not_of(' ') + 1);
  if (spaces == 0 || cell.data() == record.data() + record.size() || contains(",;\t", *cell.data()))
    return cell;
  return {cell.data() - (spaces + 1) / 2, spaces == 2 ? 0U : 1U};
}

}  // namespace

RecordEditor::RecordEditor(const Reader& reader)
    : reader_(reader),
      options_(for_tracing(reader.options)),
      parser_(reader.make_parser()),
      spellings_(options_.alphabet.spellings_of_colours(options_.kind)) {
  builder_.cell_texts = &traced_;
  if (!reader.colours_in_bytes[0].empty()) spellings_.assign(1, reader.colours_in_bytes);
}

bool RecordEditor::try_replacing(std::span<const Replacement> replacements) {
  edited_.clear();
  const char* done = record_.data();
  for (const auto& [old, text] : replacements) {
    edited_.append(done, old.data()).append(text);
    done = old.data() + old.size();
  }
  edited_.append(done, record_.data() + record_.size());

  buffer_.reserve(edited_.size());
  reread_.reset({buffer_.data(), edited_.copy(buffer_.data(), edited_.size())});
  Borders borders;
  borders.add(0, edited_.size());
  parser_->parse(borders, reread_);
  bool is_right = false;
  reread_.for_each([&](const Record& record) {
    is_right = !record.malformed() && cells_in_words(record.parsed()) == cells_in_words(*mended_);
  });
  return is_right && reread_.count() == 1;
}

// As a given of its colour is spelt, or else as one of the other colour is.
std::string RecordEditor::spell_cell(Added added, std::span<const std::string_view> cells,
                                     bool may_need_quotes) const {
  std::array<std::string_view, 2> models;
  const int columns = old_->shape.size.columns;
  for_each_cell(old_->grid, [&](Cell cell, CellValue value) {
    if (value.symbol != Symbol::blank)
      models[value.symbol == Symbol::one ? 1 : 0] = cells[cell.row * columns + cell.column];
  });
  const std::size_t own = added.is_one ? 1 : 0;
  if (!models[own].empty()) return std::string(models[own]);
  // The number in np.float64(1.0) is within the brackets.
  const std::size_t start = options_.format->is_text ? models[1 - own].find('(') + 1 : 0;
  for (const Colours& colours : spellings_) {
    if (const std::size_t at = models[1 - own].find(colours[1 - own], start); at != npos)
      return std::string(models[1 - own]).replace(at, colours[1 - own].size(), colours[own]);
  }
  const Colours& colours = spellings_[0];
  const std::string_view blank = cells[added.cell.row * columns + added.cell.column];
  const std::size_t quote = may_need_quotes ? blank.find_first_of("\"'") : npos;
  const std::string marks(quote != npos ? blank.substr(0, quote + 1)
                          : may_need_quotes && !parse_number(colours[own]) ? "\""
                                                                           : "");
  return marks + colours[own] + marks;
}

bool RecordEditor::try_cells(std::span<const std::string_view> cells, bool may_need_quotes) {
  const Size size = old_->shape.size;
  if (std::ssize(cells) != size.cells()) return false;
  std::vector<Replacement> replacements;
  for (const Added added : added_) {
    const std::string_view blank = cells[added.cell.row * size.columns + added.cell.column];
    replacements.push_back(
        {room_for_cell(blank, record_), spell_cell(added, cells, may_need_quotes)});
  }
  return try_replacing(replacements);
}

bool RecordEditor::try_text(const RecordText& place) {
  const std::string_view core = trim(place.text);
  const Size size = old_->shape.size;
  const auto is_the_puzzle = [&](bool is_read) {
    return is_read && std::ssize(traced_) == size.cells() &&
           std::ranges::equal(first_lines(board_.known, size.rows),
                              first_lines(old_->grid.known, size.rows));
  };
  // Where a space is a cell, all rows but one may look empty.
  if (bool has_header = false;
      is_the_puzzle(read_any_grid(builder_, place.text, board_, size)) ||
      (options_.alphabet.has_space() &&
       is_the_puzzle(read_block(builder_, place.text, board_, has_header)))) {
    std::vector<std::string_view> cells = traced_;
    for (std::string_view& cell : cells) cell = place.within.source_of(cell);
    return try_cells(cells, false);
  }
  // These two have a letter for each run of blanks.
  Replacement runs{place.within.source_of(core)};
  if (looks_like_game_id(core, options_)) {
    runs.old = place.within.source_of(unruly_description_in(core));
    spell_unruly_description(mended_->grid, runs.text);
  } else if (read_task(builder_, core, board_, size)) {
    spell_task(mended_->grid, runs.text);
  }
  return !runs.text.empty() && try_replacing({&runs, 1});
}

bool RecordEditor::try_list(const RecordText& place) {
  const std::vector<LiteralItem>& items = *place.items;
  const Size size = old_->shape.size;
  const bool has_rows = std::ssize(items) == size.rows;
  if (!has_rows && std::ssize(items) != size.cells()) return false;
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

std::optional<std::string> RecordEditor::edit(std::string_view record, const ParsedRecord& old,
                                              const ParsedRecord& mended) {
  record_ = record;
  old_ = &old;
  mended_ = &mended;
  added_.clear();
  for_each_cell(mended.grid, [&](Cell cell, CellValue value) {
    if (value.symbol != Symbol::blank && !has_bit(old.grid.known[cell.row], cell.column))
      added_.push_back({cell, value.symbol == Symbol::one});
  });
  if (!options_.format->is_text) {
    std::vector<std::string_view> cells;
    const std::size_t width = record.size() / old.shape.size.cells();
    for (; !record.empty(); record.remove_prefix(width)) cells.push_back(record.substr(0, width));
    return try_cells(cells, false) ? std::optional(edited_) : std::nullopt;
  }
  const auto try_place = [&](const RecordText& place) {
    return (options_.reads_lists() && try_givens(place)) ||
           (place.items != nullptr ? try_list(place) : try_text(place));
  };
  return any_text_of(record, reader_, try_place) ? std::optional(edited_) : std::nullopt;
}

}  // namespace gridsieve
