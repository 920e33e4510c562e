#include "formats/table/json_list.hpp"

#include "io/json_text.hpp"

namespace gridsieve {
namespace {

std::size_t length_of(const LongList& list) {
  return list.commas.empty() ? 0 : list.commas.back() - list.commas.front();
}

}  // namespace

LongList find_long_list(std::string_view text, int depth, std::size_t spacing) {
  LongList longest;
  LongList current;
  std::size_t last_comma = 0;
  int level = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"') at = end_of_string(text, at);
    // Brackets and braces differ in one bit. No branch depends on them deep within an item.
    const int above = level;
    level += int{(c | 0x20) == '{'} - int{(c | 0x20) == '}'};
    if (level > depth) continue;
    if (level == depth && c == ',') {
      if (current.commas.empty() || at - current.commas.back() >= spacing)
        current.commas.push_back(at);
      last_comma = at;
    } else if (level < above && above == depth && !current.commas.empty()) {
      if (current.commas.back() != last_comma) current.commas.push_back(last_comma);
      current.is_object = c == '}';
      if (length_of(current) > length_of(longest)) longest = current;
      current.commas.clear();
    }
  }
  return longest;
}

}  // namespace gridsieve
