#include "kinds/binario/sliced/line_tree.hpp"

#include <array>
#include <mutex>
#include <vector>

#include "core/board/board.hpp"
#include "kinds/binario/legal_lines.hpp"

namespace gridsieve::binario {
namespace {

struct OwnedTree {
  void grow(int length) {
    // In counting order, lines with the same high half follow one another.
    std::vector<std::uint64_t> legal;
    for (std::uint64_t line = 0; line <= low_bits(length); ++line) {
      if (line_ranks(length)[line] != 0) legal.push_back(line);
    }
    lines.resize(legal.size());
    for (int place = length - 1; place >= length / 2; --place) add_cell(legal, place, 0);
    for (int place = 0; place < length / 2; ++place) add_cell(legal, place, 1);
    tree = {groups.data(), parents.data(), static_cast<int>(parents.size()), lines.data(),
            static_cast<int>(lines.size())};
  }

  // Takes that half of each line a cell further.
  void add_cell(const std::vector<std::uint64_t>& legal, int place, int half) {
    for (const int colour : {0, 1}) {
      const auto first = static_cast<int>(parents.size());
      std::vector<std::uint16_t> children(first);
      for (std::size_t i = 0; i < legal.size(); ++i) {
        if (has_bit(legal[i], place) != (colour == 1)) continue;
        std::uint16_t& node = lines[i].halves[half];
        if (children[node] == 0) {
          children[node] = static_cast<std::uint16_t>(parents.size());
          parents.push_back(node);
        }
        node = children[node];
      }
      groups.push_back({place, colour, first, static_cast<int>(parents.size())});
    }
  }

  std::vector<LineTree::Group> groups;
  std::vector<std::uint16_t> parents{0};
  std::vector<LineTree::Line> lines;
  LineTree tree{};
  std::once_flag is_grown;
};

}  // namespace

const LineTree& line_tree(int length) {
  // Threads may still be at work when the program exits, so it is never freed.
  static auto& trees = *new std::array<OwnedTree, max_table_length + 1>;
  OwnedTree& owned = trees.at(length);
  std::call_once(owned.is_grown, [&] { owned.grow(length); });
  return owned.tree;
}

}  // namespace gridsieve::binario
