#pragma once

#include "formats/fast/pattern.hpp"
#include "records/records.hpp"

namespace gridsieve {

// Takes records that are laid out like one that the general reader has read. It verifies every
// byte, and leaves whatever does not fit to the general reader.
class FastParser {
 public:
  explicit FastParser(const ReadOptions& options) : options_(options) {}

  // A record that was read as `shape`.
  struct Example {
    std::string_view text;  // with the gap to the next record, or up to its labels
    std::size_t length;     // without that gap; 0 if labels follow
    std::span<const std::string_view> grids;
    Shape shape;
  };
  void learn(const Example& example);

  // Adds the records that fit at the start of `text`, and returns how many bytes those are.
  // Advances `records.line_count`. If the records are framed, `stride` is the distance between
  // them.
  std::size_t take(std::string_view text, Records& records, std::size_t stride = 0);

 private:
  struct Known {
    Pattern pattern;
    Shape shape;
    std::uint32_t length;
    std::uint32_t lines;
  };

  std::size_t take_run(const Known& known, std::string_view text, Records& records);

  const ReadOptions& options_;
  std::vector<Known> known_;
  std::size_t last_ = 0;    // the one that fitted last
  std::size_t oldest_ = 0;  // the one to forget next
  std::size_t taken_ = 0;   // records, since the last lesson
  Backoff backoff_;
};

}  // namespace gridsieve
