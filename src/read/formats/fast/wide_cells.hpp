// Finds how an example spells the cells that take more than one byte.
#pragma once

#include "read/formats/fast/pattern_kernels.hpp"
#include "read/records/parsed_record.hpp"
#include "read/spelling/read_options.hpp"

namespace gridsieve {

struct GridExample {
  std::string_view text;
  Size size;
  const Board* board = nullptr;  // as it was read. Without it, no cell may be a word.
  bool is_field = false;         // nothing around it has a say in how it is read
};

struct WideSpelling {
  WideCells cells{};
  std::array<Symbol, 3> symbols{};  // of the words
};

// The ways of narrowing the example that are worth trying, best first.
std::vector<WideSpelling> wide_spellings(const GridExample& example, const ReadOptions& options);

}  // namespace gridsieve
