#include "gridsieve/verdict.hpp"

#include "core/board/proof.hpp"

namespace gridsieve {

std::string_view name(Status status) {
  switch (status) {
    case Status::valid: return "valid";
    case Status::invalid: return "invalid";
    case Status::undecided: return "undecided";
    case Status::malformed: return "malformed";
  }
  return {};
}

namespace {

constexpr std::string_view name_of(Reason reason) {
  switch (reason) {
    case Reason::none: return "none";
    case Reason::malformed: return "malformed";
    case Reason::undecided: return "undecided";
    case Reason::balance: return "balance";
    case Reason::run: return "run";
    case Reason::repeat: return "repeat";
    case Reason::blank: return "blank";
    case Reason::given: return "given";
    case Reason::size: return "size";
    case Reason::unreadable_solution: return "unreadable-solution";
    case Reason::no_solution: return "no-solution";
    case Reason::many_solutions: return "many-solutions";
    case Reason::black_clue: return "black-clue";
    case Reason::pool: return "pool";
    case Reason::no_clue: return "no-clue";
    case Reason::split_sea: return "split-sea";
    case Reason::many_clues: return "many-clues";
    case Reason::island_size: return "island-size";
    case Reason::clues_touch: return "clues-touch";
    case Reason::clue_sum: return "clue-sum";
    case Reason::max_clue: return "max-clue";
    case Reason::no_path: return "no-path";
    case Reason::difficulty: return "difficulty";
    case Reason::sign: return "sign";
    case Reason::blocked: return "blocked";
    case Reason::touch: return "touch";
    case Reason::split: return "split";
    case Reason::clue: return "clue";
    case Reason::region: return "region";
    case Reason::sight: return "sight";
    case Reason::dark: return "dark";
    case Reason::unmatched: return "unmatched";
    case Reason::alone: return "alone";
  }
  return {};
}

static_assert(name_of(static_cast<Reason>(reason_count)).empty(), "raise reason_count");

}  // namespace

std::string_view name(Reason reason) { return name_of(reason); }

std::string to_string(Verdict verdict) {
  std::string line(name(verdict.status()));
  if (verdict.status() != Status::invalid) return line;
  line.append(" ").append(name(verdict.reason));
  const std::string row = std::to_string(verdict.row);
  const std::string column = std::to_string(verdict.column);
  switch (verdict.place) {
    case Place::none: break;
    case Place::row: line.append(" row ").append(row); break;
    case Place::column: line.append(" column ").append(column); break;
    case Place::cell: line.append(" cell ").append(row).append(" ").append(column); break;
  }
  return line;
}

}  // namespace gridsieve
