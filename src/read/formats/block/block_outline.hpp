#pragma once

#include <optional>
#include "read/formats/fast/hole_reader.hpp"
#include "read/formats/fast/outline.hpp"
#include "read/spelling/read_options.hpp"

namespace gridsieve {

// The line above a block, for the fast path.
class TitleHoles final : public HoleReader {
 public:
  explicit TitleHoles(const ReadOptions& options) : options_(options) {}

  bool passes_over(const HoleText& hole, FastParser& record) override;
  void set_up(Watch& watch) override;

 private:
  const ReadOptions& options_;
};

// A block that was split and read.
struct BlockExample {
  std::string_view above;  // the lines between it and the gap of the record before
  std::string_view record;
  std::size_t gap;
  std::string_view grid;  // the rows, without the last line end
  Size size;
};

// The outline of a block with its title. Nothing unless text of that form is always split alike.
std::optional<Outline> outline_of_block(const BlockExample& example, const ReadOptions& options);

}  // namespace gridsieve
