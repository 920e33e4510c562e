// Sets of the puzzles in one vector. Kernels do not include this.
#pragma once

#include <algorithm>
#include <bit>

#include "core/board/board.hpp"
#include "kinds/binario/sliced/kernels.hpp"

namespace gridsieve::binario {

struct PuzzleSet : PuzzleBits {
  PuzzleSet() : PuzzleBits{} {}

  static PuzzleSet first(int count) {
    PuzzleSet set;
    for (int word = 0; 64 * word < count; ++word) set.words[word] = low_bits(count - 64 * word);
    return set;
  }

  [[nodiscard]] bool has(int puzzle) const { return has_bit(words[puzzle / 64], puzzle % 64); }
  void remove(int puzzle) { words[puzzle / 64] &= ~bit_at(puzzle % 64); }
  [[nodiscard]] bool empty() const {
    std::uint64_t any = 0;
    for (const std::uint64_t word : words) any |= word;
    return any == 0;
  }
  [[nodiscard]] int size() const {
    int count = 0;
    for (const std::uint64_t word : words) count += count_bits(word);
    return count;
  }

  template <class Use>
  void for_each(Use use) const {
    for (int word = 0; word < word_count; ++word) {
      for (std::uint64_t left = words[word]; left != 0; left &= left - 1)
        use(64 * word + std::countr_zero(left));
    }
  }

  friend PuzzleSet operator|(const PuzzleSet& a, const PuzzleSet& b) {
    return each(a, b, std::bit_or());
  }
  friend PuzzleSet operator&(const PuzzleSet& a, const PuzzleSet& b) {
    return each(a, b, std::bit_and());
  }
  friend PuzzleSet operator-(const PuzzleSet& a, const PuzzleSet& b) {
    return each(a, b, [](std::uint64_t own, std::uint64_t other) { return own & ~other; });
  }

 private:
  template <class Operation>
  static PuzzleSet each(const PuzzleSet& a, const PuzzleSet& b, Operation operation) {
    PuzzleSet set;
    std::ranges::transform(a.words, b.words, set.words, operation);
    return set;
  }
};

}  // namespace gridsieve::binario
