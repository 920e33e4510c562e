#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gridsieve {

enum class Status : std::uint8_t { valid, invalid, undecided, malformed };

/// Why a record is not valid. Later releases may add reasons at the end.
enum class Reason : std::uint8_t {
  none,
  malformed,  ///< an unsupported size, or a bit set past the last column
  undecided,  ///< the search reached its step limit
  balance,
  run,
  repeat,
  blank,
  given,
  size,
  unreadable_solution,
  no_solution,
  many_solutions,
  black_clue,
  pool,
  no_clue,
  split_sea,
  many_clues,
  island_size,
  clues_touch,
  clue_sum,
  max_clue,
  no_path,
  difficulty,
  sign,
  blocked,
  touch,
  split,
  clue,
  region,
  sight,
  dark,
  unmatched,
  alone,
};

/// Which of a verdict's `row` and `column` apply. The others are zero.
enum class Place : std::uint8_t { none, row, column, cell };

struct Verdict {
  Reason reason = Reason::none;
  Place place = Place::none;
  std::uint8_t row = 0;
  std::uint8_t column = 0;

  static constexpr Verdict in_row(Reason why, int index) {
    return {why, Place::row, static_cast<std::uint8_t>(index), 0};
  }
  static constexpr Verdict in_column(Reason why, int index) {
    return {why, Place::column, 0, static_cast<std::uint8_t>(index)};
  }
  static constexpr Verdict in_cell(Reason why, int row_index, int column_index) {
    return {why, Place::cell, static_cast<std::uint8_t>(row_index),
            static_cast<std::uint8_t>(column_index)};
  }

  [[nodiscard]] constexpr bool valid() const { return reason == Reason::none; }
  [[nodiscard]] constexpr Status status() const {
    switch (reason) {
      case Reason::none: return Status::valid;
      case Reason::malformed: return Status::malformed;
      case Reason::undecided: return Status::undecided;
      default: return Status::invalid;
    }
  }
  friend constexpr bool operator==(Verdict, Verdict) = default;
};

/// Names as the program spells them, such as "invalid" and "many-solutions".
[[nodiscard]] std::string_view name(Status status);
[[nodiscard]] std::string_view name(Reason reason);

/// The program's verdict line, such as "invalid run row 3".
[[nodiscard]] std::string to_string(Verdict verdict);

}  // namespace gridsieve
