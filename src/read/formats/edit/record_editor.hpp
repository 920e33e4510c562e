// Writes a mended puzzle into a record's own bytes.
//
// simdjson does not say where a value is, so it walks the record's text itself, through CSV quotes
// and JSON within strings. In each text or list that could be the puzzle, `BoardBuilder` tells
// where the cells are. An edit counts only if the format's parser reads the record as the mended
// puzzle.
#pragma once

#include "read/formats/edit/other_copies.hpp"
#include "read/formats/edit/record_texts.hpp"
#include "read/formats/values/field_values.hpp"

namespace gridsieve {

// Equal for records whose puzzles, solutions and rules are.
std::string cells_in_words(const ParsedRecord& parsed);

// Writes the cells and clues that have changed wherever the record holds its puzzle, spelt as the
// others are there. It changes nothing else, and the format's own parser says whether the edit is
// right. Used by one thread at a time.
class RecordEditor {
 public:
  explicit RecordEditor(const Reader& reader);

  // `mended` is the record with those changes. Nothing if the edit is not read as that, or a copy
  // of the puzzle cannot be mended.
  std::optional<std::string> edit(std::string_view record, const ParsedRecord& old,
                                  const ParsedRecord& mended);
  // Why the last edit gave nothing, and what to do.
  [[nodiscard]] std::string problem() const;

 private:
  struct Replacement {
    std::string_view old;  // in the record
    std::string text;
  };
  struct Change {
    [[nodiscard]] bool is_one() const { return value.symbol == Symbol::one; }

    Cell cell;
    CellValue value;
  };
  using Colours = std::array<std::string, 2>;

  [[nodiscard]] bool is_the_puzzle(bool is_read) const;
  [[nodiscard]] bool is_the_whole_puzzle(bool is_read) const;
  // These two are about bytes of the record that hold a copy.
  [[nodiscard]] bool is_claimed(std::string_view bytes) const {
    return overlaps_any(bytes, claimed_);
  }
  void claim(std::string_view bytes) { claimed_.push_back(bytes); }
  static bool overlaps_any(std::string_view bytes, std::span<const std::string_view> others);
  // The record with the replacements so far, as `cells_in_words` has it. Empty unless it is one.
  std::string read_again();
  bool is_read_as_mended();

  // Those that start with `try` add the replacements for a place that is read as the puzzle.
  bool try_text(const RecordText& place);
  bool try_task(const RecordText& place, std::string_view text);
  // Or a game ID.
  bool try_link(const RecordText& place, std::string_view text);
  bool try_pzprv3(const RecordText& place);
  bool try_list(const RecordText& place);
  // `cells` are the record's bytes for each of the puzzle's cells.
  bool try_cells(std::span<const std::string_view> cells, bool may_need_quotes);
  [[nodiscard]] std::string spell_cell(Change change, std::span<const std::string_view> cells,
                                       bool may_need_quotes) const;
  [[nodiscard]] std::string spell_colour(Change change, std::span<const std::string_view> cells,
                                         bool may_need_quotes) const;
  // An empty cell between bars is filled in its middle, so that the bars stay in line.
  [[nodiscard]] std::string_view room_for(std::string_view cell) const;

  // These are in copy_editor.cpp. They are false if a copy cannot be mended.
  bool mend_copies_in(const RecordText& place);
  // A copy may have anything in the `marked` cells.
  bool mend_grids_in(const RecordText& place, const Lines& marked);
  [[nodiscard]] std::optional<Colours> colours_of(const TextCopy& copy) const;
  // Nothing if it is no copy after all, and empty if it has no such symbol.
  [[nodiscard]] std::optional<std::string> new_symbol_in(const TextCopy& copy, Change change) const;

  // These are in clue_editor.cpp, and likewise.
  bool try_margins(const RecordText& place);
  bool mend_clues_in(const RecordText& place);
  bool mend_clues_in(const RecordText& place, std::size_t part);

  // These are in given_editor.cpp.
  bool try_givens(const RecordText& place);
  bool is_the_given(const RecordText& list, const std::string& item, Change wanted);
  std::optional<std::string> given_like(const RecordText& list, std::string_view model,
                                        Change wanted);

  const Reader& reader_;
  ReadOptions options_;
  std::unique_ptr<Parser> parser_;
  BoardBuilder builder_{options_};
  ValueReader values_{builder_};
  std::vector<Colours> spellings_;  // of the two colours, the likeliest first
  std::vector<std::string_view> traced_;
  Board board_;
  Buffer buffer_;
  Records reread_;

  // Of the record at hand.
  std::string_view record_;
  const ParsedRecord* old_ = nullptr;
  const ParsedRecord* mended_ = nullptr;
  std::vector<Change> changes_;
  std::vector<Replacement> replacements_;
  std::optional<std::string> stale_field_;  // that has a copy which cannot be mended
  std::vector<std::string_view> claimed_;
  std::string edited_;
};

}  // namespace gridsieve
