// What formats share whose records span lines, and so are framed one after another when cut.
#pragma once

#include "formats/fast_parser.hpp"
#include "formats/record_parser.hpp"

namespace gridsieve {

// Lets a framer pass over records that are laid out like the one that it has just framed.
class RunFinder {
 public:
  explicit RunFinder(const ReadOptions& options) : options_(options) {}

  struct Framed {
    std::string_view record;
    std::string_view grid;  // the part after its header
    Size size;
    std::size_t gap;  // the blank lines behind it
  };

  // How many such records, each with its gap, start at that one. `end` is the end of the text.
  std::size_t count_alike(const Framed& framed, const char* end);

 private:
  const ReadOptions& options_;
  std::optional<Pattern> pattern_;
  Backoff backoff_;
};

// The length of the blank lines at `at`.
std::size_t blank_lines_at(std::string_view text, std::size_t at);

// Notes `count` records, and returns the offset after them.
std::size_t add_frame(Frames& frames, std::size_t begin, std::size_t length, std::size_t count = 1,
                      std::size_t gap = 0);

class FramedParser : public RecordParser {
 public:
  explicit FramedParser(const Reader& reader) : RecordParser(reader), fast_(options_) {}
  void parse(const Frames& frames, Records& records) final;

 protected:
  // Reads `entry_.grid`, and narrows `record` to the part after its header.
  virtual bool read(std::string_view& record) = 0;

 private:
  FastParser fast_;
};

}  // namespace gridsieve
