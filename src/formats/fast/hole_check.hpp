// What the walk asks about the text in a hole, where a glance does not settle it.
#pragma once

#include "formats/fast/graph.hpp"
#include "records/parsed_record.hpp"
#include "spelling/read_options.hpp"

namespace gridsieve {

class HoleCheck {
 public:
  explicit HoleCheck(const ReadOptions& options) : options_(options) {}

  // Whether the general reader would surely pass over the text without a warning. If false, it
  // still may, but only it can tell.
  bool needs_no_warning(const HoleText& hole, const Shape& shape);

 private:
  bool is_plain_label(std::string_view label, const Shape& shape);

  const ReadOptions& options_;
  std::vector<std::uint64_t> label_counters_;  // what each byte adds; made when first needed
};

}  // namespace gridsieve
