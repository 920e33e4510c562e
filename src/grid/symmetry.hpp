// Canonical forms: the least of a board's images under the symmetries that keep its kind's rules.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grid/board.hpp"
#include "grid/symmetry_kernels.hpp"
#include "gridsieve/isa.hpp"

namespace gridsieve {

// For each board, bytes that are equal for two boards exactly if the boards are: as they stand, or,
// with `up_to_symmetry`, once turned, mirrored or, in Binario, swapped in colour. Paths keep their
// rules only under transposing and the half turn. No board's bytes are the start of another's.
class CanonicalForms {
 public:
  CanonicalForms(bool up_to_symmetry, Isa isa) : up_to_symmetry_(up_to_symmetry), isa_(isa) {}

  void clear() { starts_.resize(1); }

  // Row is the type that `with_line_type` gives. `clues` are Nurikabe's, board after board.
  template <class Row>
  void add(const Planes<Row>& boards, Kind kind, std::span<const std::uint16_t> clues);

  [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }
  [[nodiscard]] std::string_view operator[](std::size_t i) const {
    return {bytes_.data() + starts_[i], starts_[i + 1] - starts_[i]};
  }

 private:
  bool up_to_symmetry_;
  Isa isa_;
  std::string bytes_;
  std::vector<std::size_t> starts_{0};
};

// A form has two planes. In it, a Nurikabe cell known to be white is a black clue, which no text
// can spell.
void fold_known_whites(Board& board);

// Of one board, up to symmetry.
std::string canonical_form(Board board, Kind kind);

}  // namespace gridsieve
