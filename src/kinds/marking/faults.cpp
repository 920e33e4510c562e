#include "kinds/marking/faults.hpp"

#include "kinds/marking/line_measures.hpp"

namespace gridsieve::marking {
namespace {

std::string marks_in_words(int count) {
  return std::to_string(count) + (count == 1 ? " mark" : " marks");
}

class Explainer {
 public:
  Explainer(const Clues& clues, const Lines& marks, Verdict verdict)
      : clues_(clues), marks_(marks), verdict_(verdict), own_{verdict.row, verdict.column} {}

  [[nodiscard]] Fault of(Rule rule) const {
    switch (rule) {
      case no_mark_on_walls:
      case no_mark_on_holes: return {the("cell") + " cannot have a mark", own_and(no_other)};
      case edges_apart: return touch(1);
      case corners_apart: return touch(2);
      case marks_unseen: return sight();
      case marks_beside_walls: return wall();
      case stars_in_lines: return line<Measure::count>({clues_[stars].numbers, 1});
      case counts_in_lines: return line<Measure::count>(clue_in(row_counts));
      case sums_in_lines: return line<Measure::sum>(clue_in(row_sums));
      case runs_in_lines: return line<Measure::runs>(clue_in(row_runs));
      case stars_in_regions: return region();
      case unmarked_labels_differ: return repeat();
      case unmarked_connected:
        return {the("unmarked cell") + " is cut off from the first one",
                unmarked_piece(own_, marks_, clues_.size)};
      case all_lit: return {the("cell") + " is not lit", own_and(no_other)};
      case marks_pair_with_trees: return pairing();
      case marks_beside_trees: return {the("mark") + " has no tree beside it", own_and(no_other)};
    }
    return {};
  }

 private:
  static bool no_other(Cell /*cell*/) { return false; }

  [[nodiscard]] std::string the(const std::string& what) const {
    return "the " + what + " " + at_cell(verdict_);
  }
  // The verdict's cell, if it has one, and the others for which `is_concerned(cell)`.
  template <class IsConcerned>
  [[nodiscard]] Lines own_and(IsConcerned is_concerned) const {
    Lines cells{};
    for (int r = 0; r < clues_.size.rows; ++r) {
      for (int c = 0; c < clues_.size.columns; ++c)
        cells[r] |= is_concerned(Cell{r, c}) ? bit_at(c) : 0;
    }
    if (verdict_.place == Place::cell) cells[own_.row] |= bit_at(own_.column);
    return cells;
  }
  [[nodiscard]] Lines own_and_marks_within(int squared_distance) const {
    return own_and([&](Cell cell) {
      const int down = cell.row - own_.row;
      const int right = cell.column - own_.column;
      return has_cell(marks_, cell) && down * down + right * right <= squared_distance;
    });
  }
  [[nodiscard]] int own_number(LayerName name) const {
    int own = 0;
    for_each_number(clues_, name,
                    [&](Cell cell, int number) { own = cell == own_ ? number : own; });
    return own;
  }
  [[nodiscard]] Lines cells_like_own(LayerName name) const {
    Lines cells{};
    for_each_number(clues_, name, [&, own = own_number(name)](Cell cell, int number) {
      if (number == own) flip_cell(cells, cell);
    });
    return cells;
  }
  [[nodiscard]] Axis own_axis() const { return verdict_.place == Place::row ? rows : columns; }
  [[nodiscard]] int line_of(Cell cell) const { return own_axis() == rows ? cell.row : cell.column; }
  [[nodiscard]] LineClue clue_in(LayerName of_rows) const {
    LineClue own{};
    for_each_line(clues_, of_rows, own_axis(),
                  [&](int line, LineClue clue) { own = line == line_of(own_) ? clue : own; });
    return own;
  }

  [[nodiscard]] Fault touch(int squared_distance) const {
    return {the("mark") + " touches another", own_and_marks_within(squared_distance)};
  }

  [[nodiscard]] Fault sight() const {
    Fault fault{the("mark") + " sees another", own_and(no_other)};
    for_each_in_sight(own_, cells_of(clues_, walls), clues_.size, [&](Cell cell) {
      if (has_cell(marks_, cell)) flip_cell(fault.cells, cell);
    });
    return fault;
  }

  [[nodiscard]] Fault wall() const {
    const Lines cells = own_and_marks_within(1);
    return {the("wall") + " has " + marks_in_words(count_cells(cells, clues_.size.rows) - 1) +
                " beside it, not " + std::to_string(own_number(walls)),
            cells};
  }

  template <Measure measure>
  [[nodiscard]] Fault line(LineClue clue) const {
    std::array<std::string, 2> texts;
    const auto add = [](std::string& text, int number) {
      text.append(text.empty() ? "" : ",").append(std::to_string(number));
    };
    const int own = line_of(own_);
    measure_line<measure>((own_axis() == rows ? marks_ : transposed(marks_, clues_.size))[own],
                          [&](int number) { add(texts[0], number); });
    for (const int number : std::span(clue.numbers, clue.count)) add(texts[1], number);
    for (std::string& text : texts) text = text.empty() ? "0" : text;
    const std::string found = measure == Measure::sum    ? "the sum " + texts[0]
                              : measure == Measure::runs ? "the runs " + texts[0]
                                                         : marks_in_words(std::stoi(texts[0]));
    return {(own_axis() == rows ? "row " : "column ") + std::to_string(own) + " has " + found +
                ", not " + texts[1],
            own_and([&](Cell cell) { return line_of(cell) == own; })};
  }

  [[nodiscard]] Fault region() const {
    const Lines cells = cells_like_own(regions);
    int count = 0;
    for (int r = 0; r < clues_.size.rows; ++r) count += count_bits(cells[r] & marks_[r]);
    return {the("region") + " has " + marks_in_words(count) + ", not " +
                std::to_string(clues_.star_count()),
            cells};
  }

  [[nodiscard]] Fault repeat() const {
    const Lines alike = cells_like_own(labels);
    return {
        the(std::to_string(own_number(labels))) + " is unmarked elsewhere in its row or column too",
        own_and([&](Cell cell) {
          return has_cell(alike, cell) && !has_cell(marks_, cell) &&
                 (cell.row == own_.row || cell.column == own_.column);
        })};
  }

  [[nodiscard]] Fault pairing() const {
    Fault fault{"the trees and the marks cannot be paired one to one"};
    const Lines trees = cells_of(clues_, walls);
    for (int r = 0; r < clues_.size.rows; ++r) {
      fault.cells[r] = (trees[r] & ~beside_in_row(marks_, clues_.size, r)) |
                       (marks_[r] & ~beside_in_row(trees, clues_.size, r));
    }
    return fault;
  }

  const Clues& clues_;
  const Lines& marks_;
  Verdict verdict_;
  Cell own_;
};

}  // namespace

Fault explain_answer(const Clues& clues, RuleSet rules, const Lines& marks, Verdict verdict) {
  Fault fault;
  for_each_rule(rules, [&](Rule rule) {
    if (reason_of(rule) == verdict.reason) fault = Explainer(clues, marks, verdict).of(rule);
  });
  return fault;
}

}  // namespace gridsieve::marking
