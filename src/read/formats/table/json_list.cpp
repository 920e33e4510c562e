#include "read/formats/table/json_list.hpp"

#include <span>
#include <utility>
#include "core/board/board.hpp"
#include "core/simd/dispatch.hpp"
#include "read/formats/fast/pattern_kernels.hpp"

namespace gridsieve {
namespace {

// Calls `use(offset, has_choice)` at each comma and closing bracket of the lists that are `depth`
// levels down. The second says whether there was a choice of spelling since the last call.
template <class Use>
class ListWalk final : public StructureReader {
 public:
  ListWalk(int depth, Use use) : level_(-depth), use_(use) {}

  void read(const Structure* blocks, std::size_t count) override {
    for (auto [opens, closes, commas, choices, kept, offset] : std::span(blocks, count)) {
      for (std::uint64_t brackets = opens | closes;; brackets &= brackets - 1) {
        const std::uint64_t next = brackets & -brackets;
        for (std::uint64_t own = level_ == 0 ? (commas & (next - 1)) | (closes & next) : 0;
             own != 0; own &= own - 1) {
          const std::uint64_t before = (own & -own) - 1;
          use_(offset + count_bits(kept & before),
               std::exchange(has_choice_, false) || (choices & before) != 0);
          choices &= ~before;
        }
        if (next == 0) break;
        commas &= ~(next - 1);
        level_ += (opens & next) != 0 ? 1 : -1;
      }
      has_choice_ |= choices != 0;
    }
  }

 private:
  int level_;
  bool has_choice_ = false;
  Use use_;
};

std::size_t length_of(const LongList& list) {
  return list.commas.empty() ? 0 : list.commas.back() - list.commas.front();
}

}  // namespace

LongList find_long_list(std::string_view text, int depth, std::size_t spacing, Isa isa) {
  LongList longest;
  LongList current;
  std::size_t last_comma = 0;
  const auto take = [&](std::size_t at, bool /*has_choice*/) {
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
  ListWalk walk(depth, take);
  simd::pick<PatternKernels>(isa).scan_structure(text.data(), text.size(), nullptr, walk);
  return longest;
}

void compact_items(std::string_view list, Isa isa, char* compact, std::vector<ListItem>& items) {
  items.clear();
  std::size_t begin = 1;
  ListWalk walk(1, [&](std::size_t at, bool has_choice) {
    items.push_back({{compact + begin, at - begin}, has_choice});
    begin = at + 1;
  });
  simd::pick<PatternKernels>(isa).scan_structure(list.data(), list.size(), compact, walk);
}

}  // namespace gridsieve
