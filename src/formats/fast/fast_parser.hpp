#pragma once

#include "formats/fast/pattern.hpp"
#include "formats/fast/tile.hpp"
#include "records/records.hpp"

namespace gridsieve {

// The fast path. It takes the records that fit its Pattern, and leaves the others to the general
// reader, from which it learns. No result depends on which of the two has read a record.
class FastParser {
 public:
  explicit FastParser(const ReadOptions& options) : options_(options), pattern_(options) {}

  // Whether an outline of the record that the general reader has just read is worth making.
  // `text` is the record, and `rest` what follows it in its chunk.
  bool wants_outline(const ParsedRecord& parsed, std::string_view text, std::size_t rest);
  void learn(const Outline& outline, const ParsedRecord& parsed);

  struct Limits {
    std::size_t stride = 0;  // the length of every record with its gap, if that is known
    bool must_end_previous =
        false;  // the first record must, as the one above it has not ended itself
  };

  // Adds the records that fit at the start of `text`, and returns how many bytes those are.
  // Advances `records.line_count`.
  std::size_t take(std::string_view text, Records& records, Limits limits);
  std::size_t take(std::string_view text, Records& records) { return take(text, records, {}); }

 private:
  using Match = Pattern::Match;

  // What records have in common if they differ only in their cells.
  struct Likeness {
    const Pattern::Ending* ending = nullptr;
    std::array<const GridLayout*, 2> layouts{};
    Form form = Form::grid;
    friend bool operator==(const Likeness&, const Likeness&) = default;
  };

  const char* take_matches(std::string_view text, Records& records, Limits limits);
  static void add(const Match& match, Records& records);
  // The end of the records like this one that start at it, all of which are added; or null.
  const char* add_run(const Match& match, const char* end, Records& records);

  const ReadOptions& options_;
  Pattern pattern_;
  std::array<Match, 2> matches_;
  Likeness last_;
  unsigned streak_ = 0;  // of records like `last_`
  std::optional<Tile> tile_;
  Likeness tiled_;
  Credit credit_;
  unsigned misses_ = 0;  // in a row
};

}  // namespace gridsieve
