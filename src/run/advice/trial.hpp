// Reading the start of an input again, with other options.
#pragma once

#include "run/pipeline/config.hpp"

namespace gridsieve {

struct Excerpt {
  std::string_view text;
  bool is_whole = true;   // if not, it may end inside a record
  bool has_more = false;  // the input goes on
};

struct Trial {
  struct Seen {
    std::uint64_t line;
    std::uint64_t last_line;
    Status status;
  };

  [[nodiscard]] std::size_t count(Status status) const {
    return std::ranges::count(records, status, &Seen::status);
  }
  [[nodiscard]] double share_of_faults() const {
    return 1 - static_cast<double>(count(Status::valid)) / static_cast<double>(records.size());
  }
  // Of the record that has the line. A line in none counts as malformed.
  [[nodiscard]] Status status_at(std::uint64_t line) const;

  std::vector<Seen> records;
  std::ptrdiff_t cells = 0;  // of all the records' grids, so a pair is worth its two halves
  std::ptrdiff_t valid_cells = 0;
  std::vector<Remedy> proposals;
  const Format* format = nullptr;
  std::uint64_t titles = 0;
  std::uint64_t skipped = 0;
  bool failed = false;
  std::size_t ambiguous_pairs = 0;
  bool has_line_clues = false;
  bool has_pair = false;
  bool lacks_parts = true;           // in every batch so far
  bool has_more_than_a_row = false;  // in the text of some record
  bool has_tiny_grid = false;
  bool has_stray_grid = false;   // in a field or a label that is not checked
  bool has_other_rules = false;  // its fields are those of another kind
  bool has_both_colours = false;
  bool has_clue_above_one = false;
  bool has_mark = false;  // in a grid of more than that cell
};

// It judges no further than `level`, and gives a proof few steps.
Trial try_reading(Excerpt excerpt, Settings settings, const Remedy& remedy,
                  Level level = Level::consistent);

}  // namespace gridsieve
