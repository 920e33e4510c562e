#pragma once

#include "read/records/records.hpp"

namespace gridsieve {

// What the cells of an input hold, where they are zeros, ones and blanks. Blanks and only one
// colour suggest cells of +1 and -1.
class Colours {
 public:
  void add(const Records& records);
  void add(const Colours& other);
  [[nodiscard]] bool suspicious() const;

 private:
  void add(const Batch& batch, const Boards& boards);
  [[nodiscard]] bool has_both() const { return zeros_ > 0 && ones_ > 0; }

  // The counting stops once both colours are seen.
  std::uint64_t zeros_ = 0;
  std::uint64_t ones_ = 0;
  std::uint64_t cells_ = 0;
};

}  // namespace gridsieve
