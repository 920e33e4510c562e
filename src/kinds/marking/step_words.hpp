// What conditions force and how they break, in a player's words.
#pragma once

#include "kinds/marking/conditions.hpp"
#include "kinds/marking/genre.hpp"

namespace gridsieve::marking {

// Where supposing a cell's value leads.
struct Consequence {
  Step::Filled supposed;
  // On the way to the break, in order.
  std::vector<Cell> marks;
  std::vector<const Condition*> conditions;
  std::string ending;  // what it would do, as in "leave region C no room"
};

class StepWords {
 public:
  explicit StepWords(const Genre& genre) : genre_(genre), mark_(genre.mark_name) {}

  [[nodiscard]] std::string forcing(const Condition& condition, const Finding& finding) const;
  [[nodiscard]] std::string supposing(const Consequence& consequence) const;
  [[nodiscard]] std::string guessing(Step::Filled cell) const;

  // Endings.
  [[nodiscard]] std::string breaking(const Condition& condition, const Finding& finding) const;
  [[nodiscard]] static std::string parting(Cell one, Cell another);
  [[nodiscard]] std::string leaving_unpaired() const;

 private:
  [[nodiscard]] std::string subject_of(const Condition& condition) const;
  [[nodiscard]] std::string marks_in_number(int count) const;
  [[nodiscard]] std::string marks_at(std::span<const Cell> cells) const;

  const Genre& genre_;
  std::string mark_;
};

}  // namespace gridsieve::marking
