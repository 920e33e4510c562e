#pragma once

#include "spelling/read_options.hpp"

namespace gridsieve {

// Knows most titles in one pass over their bytes. It is a shortcut for `is_title_anywhere`.
class PlainTitles {
 public:
  explicit PlainTitles(const ReadOptions& options);

  // If false, it still may be one.
  [[nodiscard]] bool is_title(std::string_view line, int width_above, int width_below) const;

 private:
  std::array<std::uint32_t, 256> sorts_{};
};

}  // namespace gridsieve
