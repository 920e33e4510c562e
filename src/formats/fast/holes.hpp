// The holes that are not grids: where each ends, and whether the general reader would pass over its
// text without a remark.
#pragma once

#include "formats/fast/outline.hpp"
#include "formats/fast/pattern_kernels.hpp"
#include "records/parsed_record.hpp"
#include "spelling/read_options.hpp"

namespace gridsieve {

struct Filling {
  std::string_view text;  // without quotes
  bool has_escapes = false;
  std::uint32_t line_ends = 0;
};

// Where the hole that starts at `at` ends, or null if what is there does not fit it.
const char* scan_hole(const HoleRule& rule, const char* at, const char* end,
                      const PatternKernels& kernels, Filling& filling);

// If false, the general reader may still have none, but only it can tell.
bool needs_no_remark(Unless unless, const Filling& filling, const Shape& shape,
                     const ReadOptions& options);

}  // namespace gridsieve
