#include "formats/sample.hpp"

namespace gridsieve {

std::optional<std::string_view> Sample::line(std::size_t index) {
  while (starts_.size() < index + 2) {
    std::size_t searched = starts_.back();
    std::size_t end = npos;
    while (end == npos && stream.want(searched + 1)) {
      end = after_line(stream.seen(), searched);
      searched = stream.seen().size();
    }
    if (end == npos) {
      if (searched == starts_.back()) return std::nullopt;
      end = searched;
      cut_short_ = stream.is_full();
    }
    starts_.push_back(end);
  }
  return content(text(index, index + 1));
}

std::size_t Sample::next_filled(std::size_t index) {
  for (auto found = line(index); found; found = line(++index)) {
    if (!is_blank_row(*found, options) && !is_comment(*found, options)) break;
  }
  return index;
}

}  // namespace gridsieve
