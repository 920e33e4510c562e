// Canonical forms: the least of a board's images under the symmetries that keep its kind's rules.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <functional>
#include "core/board/kind.hpp"
#include "core/board/symmetry_kernels.hpp"
#include "gridsieve/isa.hpp"

namespace gridsieve {

// For each board, bytes that are equal for two boards exactly if the boards are: as they stand, or,
// with `up_to_symmetry`, under a symmetry of their kind. No board's bytes are the start of
// another's.
class CanonicalForms {
 public:
  CanonicalForms(bool up_to_symmetry, Isa isa) : up_to_symmetry_(up_to_symmetry), isa_(isa) {}

  void clear() { starts_.resize(1); }

  // Row is the type that `with_line_type` gives. Whole boards are asked for only where they have
  // numbers or parts.
  using BoardAt = std::function<const Board&(std::size_t index)>;
  template <class Row>
  void add(const Planes<Row>& boards, Kind kind, const BoardAt& board_at);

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

// Of one board, up to symmetry.
std::string canonical_form(Board board, Kind kind);

}  // namespace gridsieve
