#pragma once

#include "read/formats/fast/hole_reader.hpp"
#include "read/spelling/read_options.hpp"

namespace gridsieve {

// The labels behind the grids on a line, for the fast path.
class LabelHoles final : public HoleReader {
 public:
  explicit LabelHoles(const ReadOptions& options) : options_(options) {}

  bool passes_over(const HoleText& hole, FastParser& record) override;

 private:
  const ReadOptions& options_;
  std::vector<std::uint64_t> label_counters_;  // what each byte adds; made when first needed
};

}  // namespace gridsieve
