#pragma once

#include "read/formats/block/block_lines.hpp"
#include "read/formats/block/multiline.hpp"

namespace gridsieve {

// Finds the records among rows, headers, titles and blank lines. Each step finds the next piece,
// and takes it only if no line that has not come had a say. So the records do not depend on how the
// bytes arrive. A step knows nothing of the text above but its state:
//
//   blank line, titles, drawing, rows with a gap behind them ──> at rest
//   rows with no gap behind them ──> under a row (its width; perhaps in a long block)
//   comment of cells ──> under a commented row (its width), and otherwise as before
class BlockSplitter {
 public:
  explicit BlockSplitter(const ReadOptions& options)
      : options_(options), lines_(options), runs_(options) {}

  // As Reader::cut. Where it can, it leaves the middle of the text unsplit.
  std::size_t cut(std::string_view text, bool last, Borders& borders);

  // For splitting step by step, at rest from offset `from`.
  void start(std::string_view text, std::size_t from);
  // False if there is no more, or it needs more text.
  bool step(Borders& borders);
  [[nodiscard]] std::size_t done() const { return lines_.offset(); }
  [[nodiscard]] bool is_at_rest() const { return state_ == State{}; }
  [[nodiscard]] int width_above() const { return state_.row_width; }

 private:
  using Role = BlockLines::Role;
  using Stretch = BlockLines::Stretch;

  struct State {
    int row_width = 0;
    bool is_in_long_block = false;  // no grid is so tall, so its squares need not wait for its end
    int commented_width = 0;

    friend bool operator==(State, State) = default;
  };

  // Some lines, from line 0 on.
  struct Piece {
    enum Is { nothing, blank, comment, titles, drawing, grid } is = nothing;
    Stretch stretch{1};
    // The rest is for a grid.
    Size size;  // that it should have
    bool has_header = false;
    bool is_in_long_block = false;
    bool is_sized = false;  // by a header or an option, and not by counting its rows
  };

  Piece next_piece();
  std::size_t drawing_length();
  Piece sized_grid(bool has_header, Size size);
  void add_surplus_rows(Stretch& found);
  Piece whole_block();
  Piece square();
  int square_side_at(std::size_t first);

  void take_comment(Borders& borders);
  void take_titles(const Piece& piece, Borders& borders);
  void take_grid(const Piece& piece, Borders& borders);

  const ReadOptions& options_;
  BlockLines lines_;
  RunFinder runs_;
  State state_;
};

// Looks back from the end of the text, as far as `from`, for a line at which a record surely
// starts, whatever is above it.
std::optional<std::size_t> find_sure_start(std::string_view text, std::size_t from,
                                           const ReadOptions& options);

}  // namespace gridsieve
