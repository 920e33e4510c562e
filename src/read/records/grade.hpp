// How hard a puzzle is, whatever its kind.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "gridsieve/marking_difficulty.hpp"

namespace gridsieve {

// A difficulty of any kind. Binario's come first, then those of the marking kinds. Both ladders end
// in the last, `search`.
enum class Rung : std::uint8_t {};

inline constexpr int first_marking_rung = static_cast<int>(binario::Difficulty::search);
inline constexpr int rung_count =
    first_marking_rung + static_cast<int>(marking::Difficulty::search) + 1;
inline constexpr std::array<std::string_view, 4> grade_levels{"easy", "medium", "hard", "expert"};

constexpr Rung rung_of(marking::Difficulty own) {
  return static_cast<Rung>(first_marking_rung + static_cast<int>(own));
}
constexpr Rung rung_of(binario::Difficulty own) {
  return own == binario::Difficulty::search ? rung_of(marking::Difficulty::search)
                                            : static_cast<Rung>(own);
}
// The reverse, for a rung of that ladder.
template <class Difficulty>
constexpr Difficulty difficulty_of(Rung rung) {
  return static_cast<Difficulty>(
      std::min(static_cast<int>(rung) - static_cast<int>(rung_of(Difficulty{})),
               static_cast<int>(Difficulty::search)));
}

template <class Difficulty>
inline constexpr auto ladder_of = [] {
  std::array<Rung, static_cast<std::size_t>(Difficulty::search) + 1> rungs{};
  for (std::size_t i = 0; i < rungs.size(); ++i) rungs[i] = rung_of(static_cast<Difficulty>(i));
  return rungs;
}();

inline std::string_view name(Rung rung) {
  return static_cast<int>(rung) < first_marking_rung
             ? name(difficulty_of<binario::Difficulty>(rung))
             : name(difficulty_of<marking::Difficulty>(rung));
}
inline std::string_view level_name(Rung rung) {
  return static_cast<int>(rung) < first_marking_rung
             ? level_name(difficulty_of<binario::Difficulty>(rung))
             : level_name(difficulty_of<marking::Difficulty>(rung));
}
// Its place in `grade_levels`.
inline int level_index(Rung rung) {
  return static_cast<int>(std::ranges::find(grade_levels, level_name(rung)) - grade_levels.begin());
}

// A puzzle of this rung has a count of rounds too.
inline constexpr Rung rung_of_rounds = rung_of(marking::Difficulty::direct);

struct Grade {
  Rung rung{};
  std::uint16_t rounds = 0;
};

struct RungRange {
  [[nodiscard]] bool contains(Rung rung) const { return easiest <= rung && rung <= hardest; }

  Rung easiest;
  Rung hardest;
};

// The ends of a range as a user names them: each is a rung or a level.
struct NamedRange {
  // Nothing if that ladder has no such range.
  [[nodiscard]] std::optional<RungRange> on(std::span<const Rung> ladder) const {
    std::optional<Rung> low;
    std::optional<Rung> high;
    for (const Rung rung : ladder) {
      if (!low && (name(rung) == easiest || level_name(rung) == easiest)) low = rung;
      if (name(rung) == hardest || level_name(rung) == hardest) high = rung;
    }
    return low && high && *low <= *high ? std::optional(RungRange{*low, *high}) : std::nullopt;
  }
  [[nodiscard]] bool names_levels() const {
    return std::ranges::count(grade_levels, easiest) + std::ranges::count(grade_levels, hardest) ==
           2;
  }

  std::string easiest;
  std::string hardest;
};

}  // namespace gridsieve
