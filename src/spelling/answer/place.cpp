#include "spelling/answer/place.hpp"

#include "io/text.hpp"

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

std::string_view without_thinking(std::string_view reply, std::string& storage) {
  storage.clear();
  std::size_t spoken = 0;  // where the text outside the tags last began
  bool is_thinking = false;
  for (Tag tag = next_tag(reply, 0, "<>", "think"); tag.begin != npos;
       tag = next_tag(reply, tag.end, "<>", "think")) {
    if (!is_thinking && tag.closes) storage.clear();
    // The word keeps the rows before and after the thought from joining.
    if (!is_thinking && !tag.closes && tag.begin > spoken)
      storage.append(reply.substr(spoken, tag.begin - spoken)).append("\nthought\n");
    is_thinking = !tag.closes;
    spoken = tag.end;
  }
  const std::string_view rest = is_thinking ? "" : reply.substr(spoken);
  return storage.empty() ? rest : storage += rest;
}

using Part = std::optional<std::string_view>;

Part last_answer_pair(std::string_view text, bool has_angle) {
  Part last;
  for (const std::string_view brackets : {"<>", "[]"}) {
    if (brackets[0] == '<' && !has_angle) continue;
    std::size_t opened = npos;
    for (Tag tag = next_tag(text, 0, brackets, "answer"); tag.begin != npos;
         tag = next_tag(text, tag.end, brackets, "answer")) {
      const bool is_later = !last || text.data() + tag.begin > last->data() + last->size();
      if (tag.closes && opened != npos && is_later) last = text.substr(opened, tag.begin - opened);
      opened = tag.closes ? npos : tag.end;
    }
  }
  return last;
}

// A fence or a box that is not closed runs to the end, so that an earlier one cannot stand in.
Part last_fence(std::string_view text) {
  constexpr std::string_view fence = "```";
  const auto after_ticks = [&](std::size_t at) {
    return std::min(text.find_first_not_of('`', at), text.size());
  };
  Part last;
  for (std::size_t open = text.find(fence); open != npos;) {
    const std::size_t begin = after_ticks(open);
    const std::size_t close = text.find(fence, begin);
    last = text.substr(begin, close - begin);
    open = close == npos ? npos : text.find(fence, after_ticks(close));
  }
  return last;
}

Part last_box(std::string_view text) {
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

std::optional<std::string_view> place_of_answer(std::string_view reply, Within within,
                                                std::string& storage) {
  const bool has_angle = contains(reply, '<');
  const std::string_view spoken = has_angle ? without_thinking(reply, storage) : reply;
  const Part pair = last_answer_pair(spoken, has_angle);
  switch (within) {
    case Within::answer: return pair;
    case Within::fence: return last_fence(pair.value_or(spoken));
    case Within::boxed: return last_box(pair.value_or(spoken));
    default: return pair.value_or(spoken);
  }
}

}  // namespace gridsieve
