#include "read/replies/place.hpp"

#include "system/io/text.hpp"

namespace gridsieve {
namespace {

struct Tag {
  std::size_t begin = npos;
  std::size_t end = npos;
  bool closes = false;
};

// The next `<name>` or `</name>`, in any letter case. `brackets` are the two around it.
Tag next_tag(std::string_view text, std::size_t from, std::string_view brackets,
             std::string_view name) {
  for (std::size_t at = text.find(brackets[0], from); at != npos;
       at = text.find(brackets[0], at + 1)) {
    while (at + 1 < text.size() && text[at + 1] == brackets[0]) ++at;
    const bool closes = text.substr(at + 1, 1) == "/";
    const std::size_t end = at + (closes ? 3 : 2) + name.size();
    if (end <= text.size() && text[end - 1] == brackets[1] &&
        equal_ignoring_case(text.substr(end - 1 - name.size(), name.size()), name))
      return {at, end, closes};
  }
  return {};
}

// A fence or a box that is not closed runs to the end, so that an earlier one cannot stand in.
std::optional<std::string_view> last_fence(std::string_view text) {
  constexpr std::string_view fence = "```";
  const auto after_ticks = [&](std::size_t at) {
    return std::min(text.find_first_not_of('`', at), text.size());
  };
  std::optional<std::string_view> last;
  for (std::size_t open = text.find(fence); open != npos;) {
    const std::size_t begin = after_ticks(open);
    const std::size_t close = text.find(fence, begin);
    last = text.substr(begin, close - begin);
    open = close == npos ? npos : text.find(fence, after_ticks(close));
  }
  return last;
}

std::optional<std::string_view> last_box(std::string_view text) {
  constexpr std::string_view box = "\\boxed{";
  const std::size_t open = text.rfind(box);
  if (open == npos) return std::nullopt;
  text.remove_prefix(open + box.size());
  std::size_t length = 0;
  for (int depth = 1; length < text.size(); ++length) {
    depth += int{text[length] == '{'} - int{text[length] == '}'};
    if (depth == 0) break;
  }
  return text.substr(0, length);
}

}  // namespace

Places answer_tags_in(std::string_view text) {
  Places places;
  std::size_t pair_end = 0;
  bool has_open_tag = false;
  for (const std::string_view brackets : {"<>", "[]"}) {
    std::size_t opened = npos;
    for (Tag tag = next_tag(text, 0, brackets, "answer"); tag.begin != npos;
         tag = next_tag(text, tag.end, brackets, "answer")) {
      if (tag.closes && opened != npos && tag.end > pair_end) {
        places.pair = text.substr(opened, tag.begin - opened);
        pair_end = tag.end;
      }
      opened = tag.closes ? npos : tag.end;
    }
    has_open_tag |= opened != npos;
  }
  if (!has_open_tag) return places;
  const std::size_t first = std::min(next_tag(text, pair_end, "<>", "answer").end,
                                     next_tag(text, pair_end, "[]", "answer").end);
  if (first != npos) places.unclosed = text.substr(first);
  return places;
}

std::optional<std::string_view> narrowed(std::string_view text, Within within) {
  return within == Within::fence   ? last_fence(text)
         : within == Within::boxed ? last_box(text)
                                   : text;
}

}  // namespace gridsieve
