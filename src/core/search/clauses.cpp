#include "core/search/clauses.hpp"

#include <tuple>
#include <utility>

namespace gridsieve::learning {
namespace {

constexpr std::size_t first_limit = 2000;
constexpr std::size_t limit_growth = 250;
// These two bound the memory of a search, however long it runs.
constexpr std::size_t last_limit = 100'000;
constexpr std::size_t most_literals = 4'000'000;

}  // namespace

void Clauses::reset(int variables) {
  variables_ = variables;
  clauses_.clear();
  free_places_.clear();
  literals_.clear();
  units_.clear();
  most_clauses_ = first_limit;
}

void Clauses::clear_watches() {
  make_room(watches_, 2 * variables_);
  for (std::vector<Watch>& own : std::span(watches_).first(2 * variables_)) own.clear();
}

void Clauses::watch_both(int clause) {
  const std::span<const Literal> literals = literals_of(clause);
  watches_[literals[0]].push_back({literals[1], clause});
  watches_[literals[1]].push_back({literals[0], clause});
}

void Clauses::learn(std::span<const Literal> literals, int levels) {
  if (literals.size() == 1) {
    units_.push_back(literals[0]);
    return trail_.deduce(literals[0], {learned, none});
  }
  if (clauses_.empty()) clear_watches();
  if (free_places_.empty()) {
    free_places_.push_back(static_cast<int>(clauses_.size()));
    clauses_.emplace_back();
  }
  const int clause = free_places_.back();
  free_places_.pop_back();
  clauses_[clause] = {static_cast<int>(literals_.size()), static_cast<int>(literals.size()),
                      levels};
  literals_.insert(literals_.end(), literals.begin(), literals.end());
  watch_both(clause);
  trail_.deduce(literals[0], {learned, clause});
}

void Clauses::restore_units() {
  for (const Literal unit : units_) trail_.deduce(unit, {learned, none});
  trail_.work += units_.size();
}

void Clauses::wake(Literal failed) {
  std::vector<Watch>& own = watches_[failed];
  Watch* kept = own.data();
  const Watch* next = kept;
  const Watch* const end = next + own.size();
  std::uint64_t work = own.size();
  while (next != end) {
    Watch current = *next++;
    if (!trail_.holds(current.blocker)) {
      const std::span<Literal> literals = literals_of(current.clause);
      const Literal first = current.blocker = literals[0] ^ literals[1] ^ failed;
      if (!trail_.holds(first)) {
        literals[0] = first;
        const auto other = std::find_if(literals.begin() + 2, literals.end(),
                                        [&](Literal literal) { return !trail_.fails(literal); });
        work += (other - literals.begin()) / 4;
        if (other != literals.end()) {
          literals[1] = std::exchange(*other, failed);
          watches_[literals[1]].push_back(current);
          continue;
        }
        literals[1] = failed;
        trail_.deduce(first, {learned, current.clause});
        if (trail_.conflict()) {
          *kept++ = current;
          while (next != end) *kept++ = *next++;
          break;
        }
      }
    }
    *kept++ = current;
  }
  own.resize(kept - own.data());
  trail_.work += work;
}

void Clauses::explain(const Deduction& deduction, Literals& grounds) const {
  if (deduction.cause.first == none) return;
  const Clause& clause = clauses_[deduction.cause.first];
  for (const Literal literal : std::span(literals_).subspan(clause.begin, clause.size)) {
    if (literal != deduction.literal) grounds.push_back(negation(literal));
  }
}

bool Clauses::is_a_cause(int clause) {
  const Literal first = literals_of(clause)[0];
  if (!trail_.holds(first)) return false;
  const Cause& cause = trail_.at(trail_.time_of(variable_of(first))).cause;
  return cause.rule == learned && cause.first == clause;
}

void Clauses::tidy() {
  if (clauses_.size() - free_places_.size() < most_clauses_ && literals_.size() < most_literals)
    return;
  most_clauses_ = std::min(most_clauses_ + limit_growth, last_limit);
  std::vector<int> ranked;
  for (int clause = 0; clause < std::ssize(clauses_); ++clause) {
    if (clauses_[clause].size > 0) ranked.push_back(clause);
  }
  std::ranges::sort(ranked, {}, [&](int clause) {
    return std::tuple(clauses_[clause].levels, clauses_[clause].size, clause);
  });
  trail_.work += variables_ / 4 + literals_.size() / 4 + 4 * ranked.size();
  clear_watches();
  Literals kept;
  for (std::size_t rank = 0; rank < ranked.size(); ++rank) {
    const int clause = ranked[rank];
    if ((rank < ranked.size() / 2 && kept.size() < most_literals / 2) || is_a_cause(clause)) {
      watch_both(clause);
      const std::span<const Literal> literals = literals_of(clause);
      clauses_[clause].begin = static_cast<int>(kept.size());
      kept.insert(kept.end(), literals.begin(), literals.end());
    } else {
      clauses_[clause].size = 0;
      free_places_.push_back(clause);
    }
  }
  literals_ = std::move(kept);
}

}  // namespace gridsieve::learning
