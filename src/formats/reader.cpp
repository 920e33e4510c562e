#include "formats/reader.hpp"

#include "formats/format.hpp"
#include "formats/record_parser.hpp"

namespace gridsieve {

Reader::Reader(ReadOptions read_options) : options(std::move(read_options)) {
  envelope.format = options.format->name;
}

void Reader::pass_over_preamble(Sample& sample, std::size_t lines) {
  for (std::size_t index = 0; index < lines; ++index) {
    const std::string_view line = sample.line(index).value_or("");
    pass_over(line, preamble_lines + index, options, preamble);
    preamble.titles += holds_no_record(line, options) ? 0 : 1;
  }
  preamble_lines += lines;
}

std::size_t Reader::cut(std::string_view text, bool last, Borders& /*borders*/) {
  if (last) return text.size();
  const void* newline = memrchr(text.data(), '\n', text.size());
  return newline == nullptr ? 0 : static_cast<const char*>(newline) - text.data() + 1;
}

}  // namespace gridsieve
