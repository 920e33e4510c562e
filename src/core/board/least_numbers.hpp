#pragma once

#include <span>
#include <vector>

#include "core/board/kind.hpp"
#include "core/board/symmetry_kernels.hpp"

namespace gridsieve {

// What an image has besides its two planes: its clues in reading order, and then for each part a
// count, and so many places with their values.
//
// Where several symmetries give the same planes, these numbers decide between them. They are made
// a row or a part at a time, and only for the symmetries that are still least.
class LeastNumbers {
 public:
  LeastNumbers(Kind kind, Size image_size) : kind_(kind), image_size_(image_size) {}

  // `symmetries` has a bit for each. The numbers last until the next call.
  std::span<const std::uint16_t> of(const Board& board, unsigned symmetries);

 private:
  template <class Write>
  void add_least(Write write);
  void add_clues(const Board& board);
  std::uint16_t* write_part(const Board& board, std::size_t index, int symmetry,
                            std::uint16_t* out);
  std::uint16_t* write_edges(const Board& edges, const Part& part, int symmetry,
                             std::uint16_t* out);

  Kind kind_;
  Size image_size_;
  unsigned symmetries_ = 0;  // that are still least
  std::vector<std::uint16_t> numbers_;
  std::uint16_t* end_ = nullptr;  // of those that are settled
  std::vector<std::uint16_t> rival_;
  std::vector<std::uint16_t> clues_;  // renamed
  std::vector<std::uint16_t> cells_;  // each clue in its place
  std::vector<std::uint16_t> names_;  // for each symmetry, what the clues are called
  std::vector<std::uint32_t> placed_;
};

}  // namespace gridsieve
