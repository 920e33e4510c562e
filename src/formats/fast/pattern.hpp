#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/fast/pattern_kernels.hpp"
#include "spelling/read_options.hpp"

namespace gridsieve {

// The layout of one record: which bytes are cells, and what all the others are. Text that fits it
// differs from that record only in its cells, so the general reader would read it the same way.
class Pattern {
 public:
  // `grids` are the stretches of `record` that hold its one or two grids, and no other cell-like
  // byte. Gives nothing unless each cell is one byte, evenly spaced along its row.
  static std::optional<Pattern> learn(std::string_view record,
                                      std::span<const std::string_view> grids, Size size,
                                      bool blanks, const ReadOptions& options);

  [[nodiscard]] std::size_t length() const { return length_; }

  // How many whole records at the start of `text` fit.
  [[nodiscard]] std::size_t count_fitting(std::string_view text) const {
    // Most misfits are of another length, which their last byte shows.
    if (text.size() < length_ || (text[length_ - 1] != last_ && last_ == '\n')) return 0;
    const std::size_t fitting =
        kernels_->match({zero_.data(), one_.data(), blanks_ ? blank_.data() : nullptr, period_},
                        text.data(), text.size());
    return std::min(fitting, text.size()) / length_;
  }

  // Write the rows of grid 0 or 1 of `count` fitting records.
  void extract_ones(int grid, const char* text, std::size_t count, char* rows) const;
  void extract_givens(int grid, const char* text, std::size_t count, char* rows) const;

 private:
  struct GridLayout {
    std::vector<std::uint32_t> offsets;
    std::vector<std::uint16_t> masks;
    int count = 0;
    int step = 1;
    char one = '\0';
    char blank = '\0';

    [[nodiscard]] Segments segments() const { return {offsets.data(), masks.data(), count, step}; }
  };

  bool add_grid(std::string_view record, std::string_view grid, Size size,
                const ReadOptions& options);

  const PatternKernels* kernels_ = nullptr;
  std::size_t length_ = 0;
  std::size_t period_ = 0;
  char last_ = '\0';
  bool blanks_ = false;
  std::string zero_, one_, blank_;
  std::vector<GridLayout> grids_;
};

// Learning costs more than reading a record, so while it does not pay it is tried ever less often.
class Backoff {
 public:
  bool should_try() {
    if (waited_++ < wait_) return false;
    waited_ = 0;
    wait_ = std::min(2 * wait_ + 1, longest_wait);
    return true;
  }
  void paid_off() { wait_ = 0; }

 private:
  static constexpr unsigned longest_wait = 255;
  unsigned wait_ = 0;
  unsigned waited_ = 0;
};

}  // namespace gridsieve
