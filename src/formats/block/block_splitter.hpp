#pragma once

#include <deque>

#include "formats/block/multiline.hpp"

namespace gridsieve {

// Finds the records among rows, headers, titles and blank lines. It decides nothing on a line
// that has not come, so the records do not depend on how the bytes arrive.
class BlockSplitter {
 public:
  explicit BlockSplitter(const ReadOptions& options) : options_(options), runs_(options) {}

  // As Reader::cut. Where it can, it leaves the middle of the text unsplit.
  std::size_t cut(std::string_view text, bool last, Borders& borders);

  // For splitting step by step, from offset `from`, above which nothing has a bearing on the text.
  void restart(std::string_view text, std::size_t from, bool last, Borders& borders);
  // False if there is no more, or it needs more text.
  bool split_next();
  [[nodiscard]] std::size_t done() const { return done_; }
  // Whether the lines that are done have no bearing on the next.
  [[nodiscard]] bool is_at_rest() const {
    return !in_long_block_ && width_above_ == 0 && commented_width_ == 0;
  }

 private:
  enum class Role { row, blank, comment, header, title, end, unknown };

  struct Line {
    std::size_t begin = 0;
    std::size_t end = 0;
    Role role = Role::unknown;  // by its own looks
    std::string_view content;
    int width = -1;  // as a row, once asked for
  };

  // The rows of a record, or of a block, as places in `lines_`.
  struct Rows {
    std::size_t end = 0;  // after the last
    int count = 0;
    bool settled = true;  // false if more text is needed to tell
  };

  Line& line(std::size_t index);
  int width(std::size_t index);
  std::size_t skip(std::size_t index, bool blanks_too);
  // What a line is, given the width of the row above it (0 for none) and the lines below.
  Role role(std::size_t index, int width_above);
  Role header_or_row(std::size_t index, Size size);
  Rows adjoining_rows(std::size_t first, int most, int width_above);
  Rows sized_rows(std::size_t first, Size size);
  void add_surplus_rows(Rows& rows);
  int square_side_at(std::size_t first);
  void note_commented_row();
  void note_row_under_comment();
  void add_commented_row();

  // These are in block_restart.cpp.
  void leave_middle_unsplit();
  bool can_restart_at(std::size_t offset, std::size_t row_above);

  // Each returns false if it needs more text.
  bool split_titles();
  bool split_sized(std::size_t first_row, Size size);
  bool split_whole_block();
  bool split_squares();
  // Nothing if no drawing starts here.
  std::optional<bool> split_drawing();
  void emit(std::size_t first_row, const Rows& rows, Size size, bool needs_gap);
  void drop(std::size_t count);

  const ReadOptions& options_;
  RunFinder runs_;
  bool in_long_block_ = false;  // too long to be one grid, so its squares need not wait for its end
  int width_above_ = 0;
  int commented_width_ = 0;  // of the comment above, if it holds only cells

  std::string_view text_;
  bool last_ = false;
  Borders* borders_ = nullptr;
  std::size_t done_ = 0;
  std::deque<Line> lines_;  // from done_ on, as far as they have been looked at
};

}  // namespace gridsieve
