// The fast path: it learns the records that the general reader has read, and takes those like them.
//
// A format describes a record as an `Outline`: fixed text, with holes for the grids, the id and all
// else. The thread's `Pattern` adds it to a graph of all that it has seen, and walk.hpp follows
// that graph through the next records. One that does not fit goes to the general reader, which
// alone writes messages. Learning is rationed by `Credit`, so a file that never fits loses little.
//
// In JSON, only the keys that have a say in the reading are fixed text, and the same ones in any
// order lead to the same node. Any other members in a row are one hole. So are a CSV's other
// columns, a label, and a title.
//
// The value of a condition is a hole that the `HoleReader` weighs. A skipped record may hold
// anything, so those have a second graph, which knows only the conditions' keys. For replies, the
// walk stops at each record and hands over its puzzle and its reply.
//
// No example is learnt in which other cells could change the reading, such as rows of fewer than
// four cells. Those reasons are in grid_layout.cpp and the outlines, and the fuzzer holds the two
// readers equal.
#pragma once

#include "read/formats/fast/hole_reader.hpp"
#include "read/formats/fast/pattern.hpp"
#include "read/formats/fast/tile.hpp"
#include "read/records/records.hpp"

namespace gridsieve {

// The fast path. It takes the records that fit its Pattern, and leaves the others to the general
// reader, from which it learns. No result depends on which of the two has read a record.
class FastParser final : WalkHost {
 public:
  // Without `holes`, outlines may have none but grids.
  explicit FastParser(const ReadOptions& options, HoleReader* holes = nullptr);

  // False if it could learn no record of the kind.
  [[nodiscard]] bool may_learn() const { return may_learn_; }
  // Whether an outline of the record that the general reader has just read is worth making.
  // `text` is the record, and `rest` what follows it in its chunk.
  bool wants_outline(const ParsedRecord& parsed, std::string_view text, std::size_t rest,
                     bool has_reply = false);
  void learn(const Outline& outline, const ParsedRecord& parsed);
  // The same for a record that does not meet a condition.
  bool wants_outline_of_skipped(std::string_view text, std::size_t rest);
  void learn_skipped(const Outline& outline);

  struct Limits {
    std::size_t stride = 0;          // the length of every record with its gap, if that is known
    bool must_end_previous = false;  // as the record above has not ended itself
    int width_above = 0;             // of its rows, in that case
  };

  // Adds the records that fit at the start of `text`, and returns how many bytes those are.
  // Advances `records.line_count`.
  std::size_t take(std::string_view text, Records& records, Limits limits);
  std::size_t take(std::string_view text, Records& records) { return take(text, records, {}); }

  // For a HoleReader, these are about the record that it is asked about.
  [[nodiscard]] const Shape& shape() const { return shape_; }
  [[nodiscard]] int width_above() const { return walk_.width_above; }
  [[nodiscard]] const Sightings& sightings() const { return records_->sightings; }
  const ParsedRecord& parsed();
  // Null unless the text, with any quotes, fits a layout that `learn_other_grid` has been shown.
  const Board* read_other_grid(std::string_view text, Written written);
  void learn_other_grid(std::string_view text, Written written, const Board& board);

 private:
  void make_room(std::uint32_t place, std::uint32_t records) override;
  void note_sightings(const Ending& ending, std::uint32_t line) override;
  Meets meets(const HoleText& value, unsigned condition) override;
  bool keep_id(const HoleText& value, TextSpan& id) override;
  bool settle_doubts(std::uint32_t place) override;
  void add_clues(std::uint32_t place, int grid, const std::uint8_t* clues,
                 std::size_t count) override;

  [[nodiscard]] Shape shape_of(std::uint32_t place) const;
  void adopt_pattern();
  void unpack(const Grid& grid, Board& board);
  bool passes_over_doubts();
  bool add_replied();
  // Returns whether it stopped only for lack of room, at a streak, or at a reply.
  bool walk();
  void take_run();
  void give_back_last();

  const ReadOptions& options_;
  const PatternKernels& kernels_;
  const bool may_learn_;
  Pattern pattern_;
  HoleReader* holes_;
  std::vector<Watch> watches_;  // made when first needed
  Buffer doubts_;
  Records* records_ = nullptr;
  Walk walk_{};
  std::vector<BatchPlace> places_;  // without room, but for those that the walk has open
  std::vector<std::uint32_t> open_places_;
  std::array<Buffer, 3> narrowed_;
  std::optional<Tile> tile_;
  Taken tiled_{};                           // the record that the tile was made of
  std::optional<bool> has_doubtful_marks_;  // once a grid with a mark is learnt
  Shape shape_;                             // of the record in doubt
  const BatchPlace* unloaded_ = nullptr;    // where it is, until it is in `parsed_`
  ParsedRecord parsed_;
  std::string reply_id_;
  Boards unpacked_;
  Board other_grid_;
  Credit credit_;
  unsigned misses_ = 0;  // in a row
};

}  // namespace gridsieve
