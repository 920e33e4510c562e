#pragma once

#include "core/board/random.hpp"
#include "gridsieve/marking.hpp"
#include "reference/marking.hpp"

namespace gridsieve::marking {

inline const std::array<std::string, 6> kind_names{"hitori",   "star-battle", "akari",
                                                   "nonogram", "kakurasu",    "tents"};

inline reference::Marks plain_marks(const RowArray& marks, Size size) {
  reference::Marks plain(size.rows);
  for (int i = 0; i < size.cells(); ++i)
    plain[i / size.columns].push_back(has_bit(marks[i / size.columns], i % size.columns));
  return plain;
}

inline reference::Marking plain_puzzle(const Puzzle& puzzle) {
  return reference::marking_puzzle(std::string(puzzle.kind()), puzzle.to_text());
}

// Changes some cells or clues as text, also into those that no generator makes: holes, cells
// without a number, bare walls and lines without a clue.
inline Puzzle changed_puzzle(const Puzzle& puzzle, int changes, Random& random) {
  const std::string kind(puzzle.kind());
  std::string text = puzzle.to_text();
  for (; changes > 0; --changes) {
    const std::size_t at = random.below(static_cast<int>(text.size()));
    const auto ends_clue = [&](std::size_t place) {
      return place >= text.size() || text[place] == '/' || text[place] == ':';
    };
    const bool is_cell = at < text.find(':') && kind != "nonogram" && kind != "kakurasu";
    const bool is_alone = ends_clue(at - 1) && ends_clue(at + 1);
    const bool has_commas = text.find(',') != std::string::npos;
    if (ends_clue(at) || text[at] == ',') continue;
    const std::string_view choices =
        !is_cell     ? (is_alone && (kind == "tents" || kind == "kakurasu") ? "???012" : "112")
        : has_commas ? "123"
        : kind == "hitori" ? "123."
        : kind == "akari"  ? "..##012"
        : kind == "tents"  ? ".T"
                           : "AABC.#";

    text[at] = choices[random.below(static_cast<int>(choices.size()))];
  }
  return {kind, text};
}

}  // namespace gridsieve::marking
