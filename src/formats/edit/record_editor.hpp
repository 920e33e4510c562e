#pragma once

#include "formats/edit/record_texts.hpp"
#include "formats/table/field_values.hpp"

namespace gridsieve {

// Writes further givens into a record's bytes, spelt as its others are, and changes nothing else.
// It tries each place that could be the puzzle, and the format's own parser says which edit is
// right. Used by one thread at a time.
class RecordEditor {
 public:
  explicit RecordEditor(const Reader& reader);

  // `mended` is the record with those givens. Nothing if no edit is read as that.
  std::optional<std::string> edit(std::string_view record, const ParsedRecord& old,
                                  const ParsedRecord& mended);

 private:
  struct Replacement {
    std::string_view old;  // in the record
    std::string text;
  };
  struct Added {
    Cell cell;
    bool is_one;
  };
  using Colours = std::array<std::string, 2>;

  bool try_replacing(std::span<const Replacement> replacements);
  bool try_text(const RecordText& place);
  bool try_list(const RecordText& place);
  // `cells` are the record's bytes for each of the puzzle's cells.
  bool try_cells(std::span<const std::string_view> cells, bool may_need_quotes);
  [[nodiscard]] std::string spell_cell(Added added, std::span<const std::string_view> cells,
                                       bool may_need_quotes) const;

  // These are in given_editor.cpp.
  bool try_givens(const RecordText& place);
  bool is_the_given(const RecordText& list, const std::string& item, Added wanted);
  std::optional<std::string> given_like(const RecordText& list, std::string_view model,
                                        Added wanted);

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
  std::vector<Added> added_;
  std::string edited_;
};

}  // namespace gridsieve
