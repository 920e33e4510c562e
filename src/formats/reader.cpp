#include "formats/reader.hpp"

#include "formats/format.hpp"

namespace gridsieve {

Reader::Reader(ReadOptions read_options) : options(std::move(read_options)) {
  envelope.format = options.format->name;
}

std::size_t Reader::cut(std::string_view text, bool last, Frames& /*frames*/) {
  if (last) return text.size();
  const void* newline = memrchr(text.data(), '\n', text.size());
  return newline == nullptr ? 0 : static_cast<const char*>(newline) - text.data() + 1;
}

}  // namespace gridsieve
