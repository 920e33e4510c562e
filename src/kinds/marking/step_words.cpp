#include "kinds/marking/step_words.hpp"

#include "core/board/board_text.hpp"

namespace gridsieve::marking {
namespace {

std::string as_sentence(std::string words) {
  if (words[0] >= 'a') words[0] = static_cast<char>(words[0] - 'a' + 'A');
  return words + '.';
}

// As in "a, b and c".
template <class Items, class Word>
std::string listed(const Items& items, Word word_for) {
  std::string words;
  for (std::size_t i = 0; i < items.size(); ++i)
    words.append(i == 0 ? "" : i + 1 == items.size() ? " and " : ", ").append(word_for(items[i]));
  return words;
}

std::string clue_in_words(const Condition& line) {
  std::string numbers;
  for (const int number : std::span(line.clue.numbers, line.clue.count))
    numbers.append(numbers.empty() ? "" : ",").append(std::to_string(number));
  if (line.rule == sums_in_lines) return "make the sum " + numbers;
  return (line.clue.count > 1 ? "place the runs " : "place the run ") + numbers;
}

// As in "columns 1 and 2 are marked, and column 5 is empty".
std::string filling_of(const Condition& line, const Finding& finding) {
  const bool is_row = line.place == Place::row;
  std::string words;
  for (const bool is_mark : {true, false}) {
    std::vector<int> places;
    for (const auto [cell, one] : finding.forced) {
      if (one == is_mark) places.push_back(is_row ? cell.column : cell.row);
    }
    if (places.empty()) continue;
    words.append(words.empty() ? "" : ", and ").append(is_row ? "column" : "row");
    words.append(places.size() > 1 ? "s " : " ");
    words.append(listed(places, [](int place) { return std::to_string(place); }));
    words.append(places.size() > 1 ? " are " : " is ").append(is_mark ? "marked" : "empty");
  }
  return words;
}

}  // namespace

std::string StepWords::subject_of(const Condition& condition) const {
  if (condition.place == Place::row) return "row " + std::to_string(condition.at.row);
  if (condition.place == Place::column) return "column " + std::to_string(condition.at.column);
  const std::string at = " at " + name_of(condition.at);
  switch (condition.rule) {
    case stars_in_regions:
      return "region " +
             name_of_clue(static_cast<std::uint16_t>(condition.number), genre_.traits.codec);
    case marks_beside_walls: return "the " + std::to_string(condition.least) + at;
    case unmarked_labels_differ: return "the " + std::to_string(condition.number) + at;
    case marks_pair_with_trees: return "the tree" + at;
    case all_lit: return "the cell" + at;
    default: return "the " + mark_ + at;
  }
}

std::string StepWords::marks_in_number(int count) const {
  return count == 1 ? mark_ : std::to_string(count) + ' ' + mark_ + 's';
}

std::string StepWords::marks_at(std::span<const Cell> cells) const {
  return (cells.size() == 1 ? "a " + mark_ + ' ' : mark_ + "s ") +
         listed(cells, [](Cell cell) { return "at " + name_of(cell); });
}

std::string StepWords::forcing(const Condition& condition, const Finding& finding) const {
  const std::string subject = subject_of(condition);
  std::vector<Cell> cells(finding.forced.size());
  std::ranges::transform(finding.forced, cells.begin(), &Step::Filled::cell);
  const auto so_marks = [&](const std::string& reason) {
    return as_sentence(subject + reason + ", so put " + marks_at(cells));
  };
  const bool is_wall = condition.rule == marks_beside_walls;
  switch (condition.rule) {
    case no_mark_on_walls:
      return as_sentence("no " + mark_ + " goes on a " +
                         (has_all(genre_.rules, marks_beside_trees) ? "tree" : "wall"));
    case no_mark_on_holes: return as_sentence("no " + mark_ + " goes in a hole");
    case marks_beside_trees: return as_sentence("no " + mark_ + " goes where no tree is beside it");
    case edges_apart: return as_sentence("no other " + mark_ + " shares an edge with " + subject);
    case corners_apart: return as_sentence("no other " + mark_ + " touches " + subject);
    case marks_unseen: return as_sentence("no other " + mark_ + " is in sight of " + subject);
    case unmarked_labels_differ: return so_marks(" stays, and may not repeat in its row or column");
    case all_lit: return so_marks(" can be lit from only one place");
    case marks_pair_with_trees: return so_marks(" has only one place for its " + mark_);
    default: break;
  }
  if (condition.most == 0)
    return as_sentence(subject + " takes no " + mark_ +
                       (is_wall ? ", so its sides are empty" : ", so it is empty"));
  if (condition.is_solved_exactly())
    return "In " + subject + ", try every way to " + clue_in_words(condition) + ". In each, " +
           filling_of(condition, finding) + '.';
  if (!finding.is_full)
    return so_marks(" has just room for its " + marks_in_number(condition.most));
  return as_sentence(subject + " has its " + marks_in_number(condition.most) +
                     (is_wall ? ", so its other sides are empty" : ", so the rest of it is empty"));
}

std::string StepWords::breaking(const Condition& condition, const Finding& finding) const {
  const std::string subject = subject_of(condition);
  switch (condition.rule) {
    case edges_apart:
    case corners_apart: return "make " + subject + " touch another";
    case marks_unseen: return "let " + subject + " see another";
    case unmarked_labels_differ: return "leave " + subject + " repeated in its row or column";
    case all_lit: return "leave " + subject + " dark";
    case marks_pair_with_trees: return "leave " + subject + " without a " + mark_;
    case sums_in_lines:
    case runs_in_lines: return "leave " + subject + " no way to " + clue_in_words(condition);
    default:
      if (finding.is_full) return "give " + subject + " too many " + mark_ + 's';
      return "leave " + subject + (condition.least == 1 ? " no room" : " too little room");
  }
}

std::string StepWords::parting(Cell one, Cell another) {
  return "cut the unmarked cell at " + name_of(another) + " off from the one at " + name_of(one);
}

std::string StepWords::leaving_unpaired() const {
  return "leave the trees and the " + mark_ + "s no way to pair up one to one";
}

// Where whole lines are solved, those say more than the many marks.
std::string StepWords::supposing(const Consequence& consequence) const {
  const auto& [supposed, marks, conditions, ending] = consequence;
  std::string way;
  if (!conditions.empty() && conditions[0]->is_solved_exactly()) {
    for (const Condition* line : conditions)
      way += (way.empty() ? ", once you work through " : " then ") + subject_of(*line) + ',';
  } else if (!marks.empty()) {
    way = " force " + marks_at(marks) + ", and so";
  }
  if (supposed.one)
    return as_sentence(marks_at({&supposed.cell, 1}) + " would" + way + ' ' + ending);
  return as_sentence("put " + marks_at({&supposed.cell, 1}) + ", since an empty cell there would" +
                     way + ' ' + ending);
}

std::string StepWords::guessing(Step::Filled cell) const {
  return "No trial or chain decides a cell. Trying " + name_of(cell.cell) +
         " both ways to the end shows that it " + (cell.one ? "has a " + mark_ : "is empty") + '.';
}

}  // namespace gridsieve::marking
