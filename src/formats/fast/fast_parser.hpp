#pragma once

#include "formats/fast/hole_check.hpp"
#include "formats/fast/pattern.hpp"
#include "formats/fast/tile.hpp"
#include "records/records.hpp"

namespace gridsieve {

// The fast path. It takes the records that fit its Pattern, and leaves the others to the general
// reader, from which it learns. No result depends on which of the two has read a record.
class FastParser final : WalkHost {
 public:
  explicit FastParser(const ReadOptions& options);

  // Whether an outline of the record that the general reader has just read is worth making.
  // `text` is the record, and `rest` what follows it in its chunk.
  bool wants_outline(const ParsedRecord& parsed, std::string_view text, std::size_t rest);
  void learn(const Outline& outline, const ParsedRecord& parsed);

  struct Limits {
    std::size_t stride = 0;          // the length of every record with its gap, if that is known
    bool must_end_previous = false;  // as the record above has not ended itself
  };

  // Adds the records that fit at the start of `text`, and returns how many bytes those are.
  // Advances `records.line_count`.
  std::size_t take(std::string_view text, Records& records, Limits limits);
  std::size_t take(std::string_view text, Records& records) { return take(text, records, {}); }

 private:
  void make_room(std::uint32_t place, std::uint32_t records) override;
  void note_sightings(const Ending& ending, std::uint32_t line) override;
  bool needs_no_warning(const HoleText& hole, std::uint32_t place) override;
  std::size_t length_in_json(const char* at, const char* end) override;
  void add_clues(std::uint32_t place, int grid, const std::uint8_t* clues,
                 std::size_t count) override;

  [[nodiscard]] Shape shape_of(std::uint32_t place) const;
  // Returns whether it stopped only for lack of room, or at a streak.
  bool walk();
  void take_run();
  void give_back_last();

  const ReadOptions& options_;
  const PatternKernels& kernels_;
  Pattern pattern_;
  HoleCheck holes_;
  Records* records_ = nullptr;
  Walk walk_{};
  std::vector<BatchPlace> places_;  // without room, but for those that the walk has open
  std::vector<std::uint32_t> open_places_;
  std::array<Buffer, 3> narrowed_;
  std::optional<Tile> tile_;
  Taken tiled_{};                           // the record that the tile was made of
  std::optional<bool> has_doubtful_marks_;  // once a grid with a mark is learnt
  Credit credit_;
  unsigned misses_ = 0;  // in a row
};

}  // namespace gridsieve
