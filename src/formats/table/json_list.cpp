#include "formats/table/json_list.hpp"

#include <bit>
#include <span>
#include <utility>
#include "formats/fast/pattern_kernels.hpp"
#include "simd/dispatch.hpp"

namespace gridsieve {
namespace {

// Calls `use(offset)` at each comma and closing bracket of the lists that are `depth` levels down,
// and in between `note` with whether there was a choice of spelling.
template <class Use, class Note>
void walk_lists(std::string_view text, int depth, Isa isa, Use use, Note note) {
  struct Reader final : StructureReader {
    Reader(int its_depth, Use& its_use, Note& its_note)
        : level(-its_depth), use(its_use), note(its_note) {}

    void read(const Structure* blocks, std::size_t count, std::size_t offset) override {
      for (auto [opens, closes, commas, choices] : std::span(blocks, count)) {
        // Only the commas between two brackets can be passed over together.
        for (std::uint64_t brackets = opens | closes;; brackets &= brackets - 1) {
          const std::uint64_t next = brackets & -brackets;
          std::uint64_t own = level == 0 ? (commas & (next - 1)) | (closes & next) : 0;
          for (; own != 0; own &= own - 1) {
            note((choices & (own ^ (own - 1))) != 0);
            choices &= ~(own ^ (own - 1));
            use(offset + std::countr_zero(own));
          }
          if (next == 0) break;
          commas &= ~(next - 1);
          level += (opens & next) != 0 ? 1 : -1;
        }
        note(choices != 0);
        offset += 64;
      }
    }

    int level;
    Use& use;
    Note& note;
  } reader(depth, use, note);
  simd::pick<PatternKernels>(isa).scan_structure(text.data(), text.size(), reader);
}

std::size_t length_of(const LongList& list) {
  return list.commas.empty() ? 0 : list.commas.back() - list.commas.front();
}

}  // namespace

LongList find_long_list(std::string_view text, int depth, std::size_t spacing, Isa isa) {
  LongList longest;
  LongList current;
  std::size_t last_comma = 0;
  const auto take = [&](std::size_t at) {
    if (text[at] == ',') {
      if (current.commas.empty() || at - current.commas.back() >= spacing)
        current.commas.push_back(at);
      last_comma = at;
    } else if (!current.commas.empty()) {
      if (current.commas.back() != last_comma) current.commas.push_back(last_comma);
      current.is_object = text[at] == '}';
      if (length_of(current) > length_of(longest)) longest = current;
      current.commas.clear();
    }
  };
  walk_lists(text, depth, isa, take, [](bool) {});
  return longest;
}

void find_items(std::string_view list, Isa isa, std::vector<ListItem>& items) {
  items.clear();
  std::size_t begin = 1;
  bool has_choice = false;
  const auto take = [&](std::size_t at) {
    items.push_back({list.substr(begin, at - begin), std::exchange(has_choice, false)});
    begin = at + 1;
  };
  walk_lists(list, 1, isa, take, [&](bool is_found) { has_choice |= is_found; });
}

}  // namespace gridsieve
