#pragma once

#include <deque>
#include <memory_resource>
#include "read/spelling/row_text.hpp"

namespace gridsieve {

// The lines of some text in `blocks`, and what each of them is. A line that has not come counts as
// the end, and whatever was concluded from it is void: ask `is_starved` before acting.
class BlockLines {
 public:
  enum class Role { row, blank, comment, header, title, end };
  struct Line {
    std::size_t begin = 0;
    std::size_t end = 0;
    Role looks = Role::end;  // by itself
    std::string_view content;
    int width = -1;  // as a row, once asked for
  };
  // Rows, with whatever is between them.
  struct Stretch {
    std::size_t end = 0;  // the index after the last
    int rows = 0;
  };
  // Bounds the lines held for one record; the rest of such a record is taken as another.
  static constexpr int most_held = 4096;

  explicit BlockLines(const ReadOptions& options) : options_(options) {}

  // Line 0 begins at `from`.
  void start(std::string_view text, std::size_t from, bool is_whole);
  // Makes the line at that offset line 0.
  void move_to(std::size_t offset);

  Line& operator[](std::size_t index);
  int width(std::size_t index);
  // The first line from `index` on that is no comment, and with `blanks_too` not blank.
  std::size_t skip(std::size_t index, bool blanks_too);
  // What a line is, given the width of the row above it (0 for none) and the lines below.
  Role role(std::size_t index, int width_above);
  // Up to `most` rows with nothing but comments between them.
  Stretch adjoining_rows(std::size_t first, int most, int width_above);

  [[nodiscard]] std::size_t offset() const { return offset_; }
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] bool is_starved() const { return is_starved_; }

 private:
  Role header_or_row(std::size_t index, int width_above);
  Role title_or_row(std::size_t index, int width_above);

  const ReadOptions& options_;
  std::string_view text_;
  std::size_t offset_ = 0;
  bool is_whole_ = false;
  bool is_starved_ = false;
  std::pmr::unsynchronized_pool_resource kept_memory_;
  std::pmr::deque<Line> lines_{&kept_memory_};  // as far as they have been looked at
};

// Whether a line between rows of these widths is a title, whatever their cells are.
bool is_title_anywhere(std::string_view line, int width_above, int width_below,
                       const ReadOptions& options);

}  // namespace gridsieve
