#include "kinds/binario/sliced/stack.hpp"

#include <utility>

#include "core/board/by_width.hpp"
#include "core/board/interrupt.hpp"
#include "core/simd/dispatch.hpp"
#include "kinds/binario/legal_lines.hpp"
#include "kinds/binario/sliced/line_tree.hpp"

namespace gridsieve::binario {

std::uint64_t* room_for_vectors(std::vector<PuzzleBits>& memory, std::size_t count,
                                const SliceKernels& kernels) {
  const std::size_t needed = count * kernels.puzzles / (8 * sizeof(PuzzleBits)) + 1;
  if (memory.size() < needed) memory = std::vector<PuzzleBits>(needed);
  return memory.front().words;
}

Stack::Stack(Isa isa) : kernels_(&simd::pick<SliceKernels>(isa)) {}

Difficulty Stack::highest_rung(Size size) {
  return std::max(size.rows, size.columns) <= max_table_length ? Difficulty::repeat
                                                               : Difficulty::line;
}

// A stack costs the same however full it is. Measured on AVX2 and AVX-512, the puzzles that pay for
// it grow with the side. Alone they are slower on narrower vectors, so fewer pay there.
bool Stack::is_worth_loading(std::size_t count, Size size) const {
  const bool is_unrolled = is_unrolled_length(size.rows) && is_unrolled_length(size.columns);
  const int on_wide_vectors = std::max(size.rows, size.columns) * (is_unrolled ? 3 : 8) / 2;
  return std::cmp_greater(count, 2 + on_wide_vectors * std::min(capacity(), 256) / 256);
}

PuzzleSet Stack::load(Size size, bool allow_repeats, RowMasks<const void> from,
                      std::span<const std::uint32_t> places,
                      std::span<const RowMasks<const void>> signs) {
  // With an odd stride, the cells of a column fall in different cache sets.
  const int stride = size.columns | 1;
  const std::size_t longest = std::max(size.rows, size.columns);
  const std::size_t to_slice = std::size_t{2} * size.rows * (8 * line_bytes(size) + 1);
  const std::size_t to_solve_a_line = 2 * (longest + 1) * (longest / 6 + 9);
  const int plane = size.rows * stride;
  slices_ = {size, stride, room_for_vectors(cells_, 2 * (1 + signs.size()) * plane, *kernels_),
             room_for_vectors(scratch_, std::max(to_slice, to_solve_a_line), *kernels_),
             signs.empty() ? 0 : plane};
  allow_repeats_ = allow_repeats;
  places_ = places;
  kernels_->load(slices_, from, places.data(), static_cast<int>(places.size()));
  for (Slices further = slices_; const RowMasks<const void>& masks : signs) {
    further.cells += 2 * plane * capacity() / 64;
    kernels_->load(further, masks, places.data(), static_cast<int>(places.size()));
  }
  return PuzzleSet::first(static_cast<int>(places.size()));
}

void Stack::store(RowMasks<void> to, const PuzzleSet& wanted) const {
  if (!wanted.empty()) kernels_->store(slices_, to, places_.data(), wanted);
}

PuzzleSet Stack::sweep(int axis, Difficulty top, const PuzzleSet& among) {
  poll_interrupt();
  PuzzleSet changed;
  if (top < Difficulty::line) kernels_->by_pairs(slices_, axis, top > Difficulty::pairs, changed);
  if (top >= Difficulty::last_one)
    kernels_->by_lines(slices_, axis, top == Difficulty::last_one, changed);
  return changed & among;
}

PuzzleSet Stack::apply_twins(const PuzzleSet& among) {
  PuzzleSet changed;
  if (allow_repeats_ || among.empty()) return changed;
  for (const int axis : {0, 1}) kernels_->by_twins(slices_, axis, among, changed);
  return changed & among;
}

PuzzleSet Stack::apply_repeats(const PuzzleSet& among) {
  PuzzleSet changed;
  if (allow_repeats_ || among.empty()) return changed;
  for (const int axis : {0, 1}) {
    const LineTree& tree = line_tree(axis == 0 ? slices_.size.columns : slices_.size.rows);
    slices_.scratch = room_for_vectors(
        scratch_, 2 * (max_table_length + tree.node_count) + tree.line_count, *kernels_);
    kernels_->by_repeats(slices_, axis, tree, among, changed);
  }
  return changed & among;
}

Stack::Survey Stack::survey() const {
  Survey found;
  kernels_->survey(slices_, found.have_blanks, found.are_impossible);
  return found;
}

PuzzleSet Stack::with_repeats() const {
  PuzzleSet found;
  if (!allow_repeats_) kernels_->find_repeats(slices_, found);
  return found;
}

}  // namespace gridsieve::binario
