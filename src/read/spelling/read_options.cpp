#include "read/spelling/read_options.hpp"
#include <map>

#include <fmt/format.h>
#include "system/io/wording.hpp"

namespace gridsieve {

void ReadOptions::propose(Remedy remedy) const {
  constexpr std::size_t most = 24;
  if (proposals != nullptr && proposals->size() < most &&
      std::ranges::count(*proposals, remedy) == 0)
    proposals->push_back(std::move(remedy));
}

void ReadOptions::propose_sizes_of(std::size_t cells) const {
  for (int rows = 2; rows <= max_side && proposals != nullptr && cells <= max_side * max_side;
       ++rows) {
    const Size fitting{rows, static_cast<int>(cells) / rows};
    if (cells % rows == 0 && size_problem(fitting, kind, rules).empty())
      propose({{Setting::size, fitting}});
  }
}

void ReadOptions::propose_origins() const {
  for (const int each : {0, 1}) {
    if (each != origin) propose({{Setting::origin, std::to_string(each)}});
  }
}

void ReadOptions::change_kind(Kind named) {
  kind = named;
  alphabet = Alphabet(kind, alphabet.custom(), in_play, alphabet.is_of_words());
  if (is_solutions_file) alphabet = alphabet.for_solutions(kind);
}

ReadOptions ReadOptions::for_solutions() const {
  ReadOptions options = *this;
  if (!is_solutions_file) options.alphabet = alphabet.for_solutions(kind);
  return options;
}

const ReadOptions& default_options(Kind kind, bool for_solutions) {
  thread_local std::map<Kind, std::array<ReadOptions, 2>> made;
  auto found = made.find(kind);
  if (found == made.end()) {
    const ReadOptions usual{.kind = kind};
    found = made.emplace(kind, std::array{usual, usual.for_solutions()}).first;
  }
  return found->second[for_solutions ? 1 : 0];
}

std::string size_problem(Size size, Kind kind, LineRules rules) {
  if (has_size(kind, size, rules)) return {};
  if (has_size(kind, size, {.allow_odd = true}))
    return fmt::format("the grid is {}, with an odd side.", to_string(size));
  return fmt::format("the grid is {}, but {} grid's sides are from {} to {}.", to_string(size),
                     with_article(kind->name), kind->min_side, max_side);
}

}  // namespace gridsieve
