#include "kinds/binario/puzzle_maker.hpp"

#include <numeric>

#include "kinds/binario/ladder.hpp"
#include "kinds/binario/sliced/deduction.hpp"
#include "kinds/binario/sliced/digger.hpp"

namespace gridsieve::binario {
namespace {

bool needs_distinct_lines(DifficultyRange range) {
  return range.easiest == range.hardest &&
         (range.easiest == Difficulty::twin || range.easiest == Difficulty::repeat);
}

int attempts_for(DifficultyRange range, Size size) {
  return range.easiest == Difficulty::search ? 60 : std::clamp(200'000 / size.cells(), 20, 2000);
}

// The techniques or levels of the range.
std::vector<DifficultyRange> shares_of(const PuzzleOrder& order, Rules rules) {
  if (!order.difficulty) return {{}};
  std::vector<DifficultyRange> shares;
  for (auto rung = static_cast<int>(order.difficulty->easiest);
       rung <= static_cast<int>(order.difficulty->hardest); ++rung) {
    const auto each = static_cast<Difficulty>(rung);
    if (order.spread == Spread::levels && !shares.empty() &&
        level_name(shares.back().hardest) == level_name(each)) {
      shares.back().hardest = each;
    } else {
      shares.push_back({each, each});
    }
  }
  if (rules.allow_repeats) std::erase_if(shares, needs_distinct_lines);
  return shares;
}

void set(PuzzleMasks& masks, std::size_t place, const Lines& givens, const Lines& ones, Size size) {
  masks.set(place, first_lines(givens, size.rows), first_lines(ones, size.rows));
}

Lines all_cells(Size size) {
  Lines cells{};
  std::fill_n(cells.begin(), size.rows, low_bits(size.columns));
  return cells;
}

// With its solution as its ones.
void get(const PuzzleMasks& puzzles, const PuzzleMasks& solutions, std::size_t place,
         Puzzle& puzzle) {
  solutions.get(place, puzzle);
  const Lines solution = puzzle.ones;
  puzzles.get(place, puzzle);
  puzzle.ones = solution;
}

}  // namespace

std::uint64_t seed_for(std::uint64_t seed, Size size, Rules rules, const PuzzleOrder* order) {
  // A wide grid is made as a tall one, and then transposed.
  seed = mixed_with(seed, {size.rows < size.columns, rules.allow_repeats, order != nullptr});
  if (order == nullptr) return seed;
  const DifficultyRange range = order->difficulty.value_or(DifficultyRange{});
  return mixed_with(
      seed, {order->minimal, order->difficulty ? shares_of(*order, {}).size() : 0,
             static_cast<std::uint64_t>(range.easiest), static_cast<std::uint64_t>(range.hardest)});
}

PuzzleMaker::PuzzleMaker(Size size, Rules rules, const PuzzleOrder& order, std::uint64_t seed,
                         Isa isa)
    : size_(size),
      rules_(rules),
      order_(order),
      seed_(seed_for(seed, size, rules, &order)),
      isa_(isa),
      grids_(size, rules, isa),
      stack_(isa),
      shares_(shares_of(order, rules)) {
  // A small size may lack some of the range. Finding that out for each record would take long.
  constexpr int small_cells = 48;
  if (shares_.size() < 2 || size.cells() > small_cells) return;
  make_room(1);
  std::erase_if(shares_, [&](DifficultyRange range) {
    std::vector<Wanted> trial{{0, Random(0)}};
    find(trial, range);
    return !trial.empty();
  });
}

void PuzzleMaker::make_room(std::size_t count) {
  found_.resize(count);
  solutions_.resize(count);
  found_signs_.resize(order_.has_signs ? count : 0);
}

bool PuzzleMaker::ends_with_a_search(DifficultyRange range) const {
  return order_.minimal || (is_graded() && range.hardest == Difficulty::search);
}

std::size_t PuzzleMaker::batch_size() const {
  // This bounds the memory.
  constexpr std::size_t most_cells = 200'000;
  // Where most of the time goes into one puzzle at a time, more would only make threads wait.
  constexpr std::size_t most_if_slow = 64;
  const bool is_slow = std::ranges::any_of(shares_, [&](DifficultyRange range) {
    return ends_with_a_search(range) || (is_graded() && range.hardest > Difficulty::repeat) ||
           range.easiest > Stack::highest_rung(size_);
  });
  const std::size_t count =
      std::min<std::size_t>(is_slow ? most_if_slow : stack_.capacity(), most_cells / size_.cells());
  const bool is_sliced = !order_.has_signs && is_worth_digging(count, size_, stack_) &&
                         (!is_slow || size_.cells() <= 256);
  return is_sliced ? count * std::max<std::size_t>(shares_.size(), 1) : 1;
}

void PuzzleMaker::dig_all(std::span<Wanted> wanted, Difficulty top) {
  // There are about two edges to a cell. With as many signs as givens to start from, about as many
  // of each are left.
  constexpr double chance_to_start_with = 0.7;
  draft_signs_.resize(order_.has_signs ? wanted.size() : 0);
  const std::size_t cells = count_places(size_, signs_at(draft_signs_, 0));
  const Lines whole = all_cells(size_);
  const bool is_sliced = !order_.has_signs && is_worth_digging(wanted.size(), size_, stack_);
  drafts_.resize(wanted.size());
  draft_solutions_.resize(wanted.size());
  cell_orders_.resize(wanted.size() * cells);
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    const Lines solution = grids_.grid(wanted[i].random);
    const std::span<std::uint16_t> order = std::span(cell_orders_).subspan(i * cells, cells);
    shuffle_cells(order, wanted[i].random);
    set(draft_solutions_, i, whole, solution, size_);
    Lines givens = whole;
    Signs* const signs = signs_at(draft_signs_, i);
    if (signs != nullptr)
      *signs = some_signs(solution, size_, chance_to_start_with, wanted[i].random);
    if (!is_sliced)
      is_graded() ? grids_.dig(solution, givens, top, order, signs)
                  : grids_.dig_by_lines(solution, givens, order, signs);
    set(drafts_, i, givens, solution, size_);
  }
  if (is_sliced)
    dig({size_, rules_.allow_repeats || !is_graded(), top, drafts_.view(), cell_orders_}, stack_);
}

// The cheap techniques have taken away what they can, which leaves few givens to try with the
// costly ones.
void PuzzleMaker::dig_further(Puzzle& puzzle, Signs* signs, DifficultyRange range, Random& random) {
  const bool is_beyond =
      range.hardest == Difficulty::lookahead || range.easiest > Stack::highest_rung(size_);
  if (is_graded() && is_beyond && range.hardest != Difficulty::search) {
    const std::span<std::uint16_t> order =
        std::span(cell_orders_).first(count_places(size_, signs));
    shuffle_cells(order, random);
    grids_.dig(puzzle.ones, puzzle.givens, range.hardest, order, signs);
  }
  if (ends_with_a_search(range))
    grids_.minimise(puzzle.ones, puzzle.givens, random, order_.max_steps, signs);
  if (range.easiest == Difficulty::search) grids_.harden(puzzle, random, order_.max_steps, signs);
}

std::vector<Difficulty> PuzzleMaker::grade_all(std::size_t count) {
  std::vector<std::uint32_t> places(order_.has_signs ? 0 : count);
  std::iota(places.begin(), places.end(), 0);
  std::vector<Deduced> results(count);
  const RowMasks<void> masks = drafts_.view();
  deduce({.size = size_,
          .allow_repeats = rules_.allow_repeats,
          .puzzles = {masks.givens, masks.ones},
          .places = places,
          .wants_grades = true,
          .results = results.data()},
         stack_);
  std::vector<Difficulty> grades(count);
  Puzzle puzzle;
  for (std::size_t i = 0; i < count; ++i) {
    grades[i] = results[i].grade;
    if (results[i].outcome == Deduced::Outcome::solved) continue;
    drafts_.get(i, puzzle);
    grades[i] = grade_of(puzzle, rules_.allow_repeats, isa_, signs_at(draft_signs_, i));
  }
  return grades;
}

void PuzzleMaker::try_once(std::vector<Wanted>& wanted, DifficultyRange range) {
  dig_all(wanted,
          is_graded() ? std::min(range.hardest, Stack::highest_rung(size_)) : Difficulty::line);
  Puzzle puzzle;
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    get(drafts_, draft_solutions_, i, puzzle);
    dig_further(puzzle, signs_at(draft_signs_, i), range, wanted[i].random);
    set(drafts_, i, puzzle.givens, puzzle.ones, size_);
    // A later attempt writes over it.
    set(found_, wanted[i].place, puzzle.givens, puzzle.ones, size_);
    set(solutions_, wanted[i].place, all_cells(size_), puzzle.ones, size_);
    if (order_.has_signs) found_signs_[wanted[i].place] = draft_signs_[i];
  }
  const std::vector<Difficulty> grades = grade_all(is_graded() ? wanted.size() : 0);
  std::size_t left = 0;
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    if ((is_graded() && !range.contains(grades[i])) ||
        (order_.has_signs && draft_signs_[i].empty()))
      wanted[left++] = wanted[i];
  }
  wanted.erase(wanted.begin() + static_cast<std::ptrdiff_t>(left), wanted.end());
}

void PuzzleMaker::find(std::vector<Wanted>& wanted, DifficultyRange range) {
  for (int attempt = 0; attempt < attempts_for(range, size_) && !wanted.empty(); ++attempt)
    try_once(wanted, range);
}

bool PuzzleMaker::make(std::span<const std::uint64_t> numbers,
                       const std::function<void(const Puzzle&, const Signs*)>& use) {
  if (shares_.empty()) return numbers.empty();
  make_room(numbers.size());
  std::vector<Wanted> wanted;
  for (std::size_t share = 0; share < shares_.size(); ++share) {
    for (std::size_t place = 0; place < numbers.size(); ++place) {
      if (numbers[place] % shares_.size() == share)
        wanted.push_back({place, Random(seed_, numbers[place])});
    }
    // One that is too rare at this size gives way to the next easier one.
    for (std::size_t tried = 0; tried < shares_.size(); ++tried)
      find(wanted, shares_[(share + shares_.size() - tried) % shares_.size()]);
    if (!wanted.empty()) return false;
  }
  Puzzle puzzle;
  for (std::size_t place = 0; place < numbers.size(); ++place) {
    get(found_, solutions_, place, puzzle);
    use(puzzle, signs_at(found_signs_, place));
  }
  return true;
}

}  // namespace gridsieve::binario
