#pragma once

#include <optional>
#include <string>
#include <vector>
#include "read/formats/fast/graph.hpp"
#include "read/formats/fast/wide_cells.hpp"
#include "read/records/batch.hpp"

namespace gridsieve {

// Nothing if no layout can have the records that are read with these options.
std::optional<Layers> layers_of(const ReadOptions& options);

// How the text of one grid is laid out: which bytes are cells, and what all the others are. Text
// that fits differs from the example only in its cells, so the general reader would read it the
// same way. Offsets and lengths are those of the narrowed text.
class GridLayout {
 public:
  // Nothing unless the cells of each row are evenly spaced, and no choice of cells could change how
  // the text is read.
  static std::optional<GridLayout> learn(const GridExample& example, const ReadOptions& options);

  // It refers to this layout, which must then stay where it is.
  [[nodiscard]] LayoutNode node(std::uint32_t size_number) const;

  // Whether all that fits `other` fits this.
  [[nodiscard]] bool covers(const GridLayout& other) const;

  Size size;
  std::size_t length = 0;

  int edge_parts = 0;  // that follow the cells
  WideCells wide{};
  // The first `stop` byte from offset `search_from` on is at `stop_offset`, after the first row.
  // The byte that follows the text counts too.
  std::size_t search_from = 0;
  std::size_t stop_offset = 0;
  char stop = '\0';

 private:
  friend class Tile;
  struct Cells;

  explicit GridLayout(Isa isa);
  bool learn_narrowed(const GridExample& example, const WideSpelling& spelling,
                      const ReadOptions& options);
  bool lay_out(const Cells& cells);
  bool lay_out_clues(const Cells& cells);
  bool add_segments(std::span<const std::uint32_t> offsets, Size cells, int step);
  bool lay_out_parts(const Cells& cells, std::span<const Part> parts);
  bool choose_stop(const Cells& cells, char next_byte);

  // Those of the cells come first, and then those of each part.
  [[nodiscard]] Segments segments(int plane = 0) const {
    const int first = plane * (segment_count_ + segment_group);
    return {&offsets_[first],       &masks_[first], segment_count_,
            plane == 0 ? step_ : 1, loads_,         shuffles_.data()};
  }

  const PatternKernels* kernels_;
  char one_ = '\0';
  char blank_ = '\0';
  char different_ = '\0';
  char no_sign_ = '\0';
  bool has_blanks_ = false;
  std::size_t cells_length_ = 0;
  int segment_count_ = 0;
  int step_ = 1;
  int loads_ = 1;
  std::string zeros_, ones_, blanks_, least_clues_;  // as in ByteTemplate, or empty
  std::vector<std::uint32_t> offsets_;
  std::vector<std::uint16_t> masks_;
  std::array<std::uint8_t, 16 * longest_step> shuffles_{};
};

}  // namespace gridsieve
