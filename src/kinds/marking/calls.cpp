// The public calls.
#include "gridsieve/marking.hpp"

#include "core/board/batch_calls.hpp"
#include "core/board/board_text.hpp"
#include "core/board/proof.hpp"
#include "core/board/symmetry.hpp"
#include "core/board/written_text.hpp"
#include "kinds/marking/arrays.hpp"
#include "kinds/marking/drafts.hpp"
#include "kinds/marking/steps.hpp"

namespace gridsieve::marking {
namespace {

void require(bool holds, std::string_view otherwise) {
  if (!holds) throw std::invalid_argument(std::string("gridsieve: ").append(otherwise));
}

const Genre& genre_named(std::string_view name) {
  const auto* found = std::ranges::find_if(genres, [&](const Genre* genre) {
    return genre->traits.name == name || std::ranges::count(genre->traits.other_names, name) > 0;
  });
  if (found == genres.end()) require(false, std::string(name) + " is no marking kind");
  return **found;
}

bool is_on_board(const Lines& marks, Size size) {
  for (int r = 0; r < max_side; ++r) {
    if (marks[r] > low_bits(r < size.rows ? size.columns : 0)) return false;
  }
  return true;
}

// Masks of one board after another, and room for a plane to be read from the last.
class MaskList {
 public:
  void add(const void* masks, std::size_t bytes) {
    words_.resize((bytes_ + bytes) / sizeof(std::uint64_t) + 1 + max_side);
    std::memcpy(reinterpret_cast<std::byte*>(words_.data()) + std::exchange(bytes_, bytes_ + bytes),
                masks, bytes);
  }
  [[nodiscard]] const std::byte* data() const {
    return reinterpret_cast<const std::byte*>(words_.data());
  }

 private:
  std::vector<std::uint64_t> words_;
  std::size_t bytes_ = 0;
};

struct BoardList {
  void add(const Board& board, const void* masks, std::size_t bytes) {
    places.add(masks, bytes);
    numbers.insert(numbers.end(), board.clues.begin(), board.clues.end());
    starts.push_back(static_cast<std::uint32_t>(numbers.size()));
  }
  [[nodiscard]] Stacked::Boards view() const {
    return {places.data(), numbers.data(), starts.data()};
  }

  MaskList places;
  std::vector<std::uint16_t> numbers;
  std::vector<std::uint32_t> starts{0};
};

}  // namespace

struct Puzzle::State {
  explicit State(const Genre& of) : genre(of), rules(of.rules) {}

  Count find(const learning::Goal& goal, const learning::Visit& visit = {},
             Isa isa = best_isa()) const {
    return Solver(rules, board.size, isa).find(BoardClues(genre, board), goal, visit);
  }

  std::optional<Lines> only_solution(std::uint64_t max_steps, Isa isa = best_isa()) const {
    Lines solution;
    const auto keep = [&](const Lines& marks) {
      solution = marks;
      return true;
    };
    return verdict_of(find({2, max_steps}, keep, isa)).valid() ? std::optional(solution)
                                                               : std::nullopt;
  }

  const Genre& genre;
  RuleSet rules;
  Board board;
};

Puzzle::Puzzle(std::string_view kind, std::string_view text) {
  auto state = std::make_shared<State>(genre_named(kind));
  const std::string problem = read_marking_puzzle(text, &state->genre.traits, state->board);
  require(problem.empty(), problem);
  state_ = std::move(state);
}

Puzzle::Puzzle(std::string_view kind, const Arrays& arrays) {
  auto state = std::make_shared<State>(genre_named(kind));
  const std::string problem = read_arrays(arrays, &state->genre.traits, state->board);
  require(problem.empty(), problem);
  state_ = std::move(state);
}

Puzzle Puzzle::without(Reason reason) const {
  const RuleSet all = state_->genre.rules;
  require(reason != Reason::blocked && marking::without(all, reason) != all,
          std::string(kind()).append(" cannot do without ").append(name(reason)));
  auto state = std::make_shared<State>(*state_);
  state->rules = marking::without(state->rules, reason);
  return Puzzle(std::move(state));
}

std::string_view Puzzle::kind() const { return state_->genre.traits.name; }
Size Puzzle::size() const { return state_->board.size; }

std::string Puzzle::to_text() const {
  std::string text;
  spell_line_grid(state_->board, &state_->genre.traits, text);
  // Only a comma shows that the digits of a single column are one number.
  if (size().columns == 1 && state_->genre.traits.cells == CellsAre::labels &&
      has_long_clue(state_->board, state_->genre.traits.codec))
    text.insert(text.find('/'), ",");
  return text;
}

std::string Puzzle::canonical_form() const {
  return gridsieve::canonical_form(state_->board, &state_->genre.traits);
}

Verdict Puzzle::check(const RowArray& marks) const {
  if (!is_on_board(marks, size())) return {Reason::malformed};
  return Solver(state_->rules, size())
      .check(BoardClues(state_->genre, state_->board), NarrowRows(marks, size()).masks());
}

Verdict Puzzle::classify(std::uint64_t max_steps) const { return verdict_of(count(2, max_steps)); }

Solution Puzzle::solve(std::uint64_t max_steps) const {
  Solution solution;
  const auto keep = [&](const RowArray& marks) {
    solution.rows = marks;
    return false;
  };
  solution.verdict = verdict_of(for_each_solution(keep, max_steps));
  return solution;
}

Count Puzzle::count(std::uint64_t limit, std::uint64_t max_steps) const {
  return limit == 0 ? Count{} : state_->find({limit, max_steps});
}

Count Puzzle::for_each_solution(const std::function<bool(const RowArray&)>& visit,
                                std::uint64_t max_steps) const {
  return state_->find({no_limit, max_steps}, visit);
}

std::optional<Difficulty> Puzzle::difficulty(const BatchOptions& options) const {
  const std::optional<Lines> solution = state_->only_solution(options.max_steps, options.isa);
  if (!solution) return std::nullopt;
  return Solver(state_->rules, size(), options.isa)
      .climb(BoardClues(state_->genre, state_->board), NarrowRows(*solution, size()).masks())
      .difficulty;
}

std::vector<Step> Puzzle::steps(std::uint64_t max_steps) const {
  const std::optional<Lines> solution = state_->only_solution(max_steps);
  return solution ? steps_to(state_->genre, state_->rules, state_->board, *solution)
                  : std::vector<Step>();
}

void grade_batch(std::span<const Puzzle> puzzles, std::span<std::optional<Difficulty>> grades,
                 const BatchOptions& options) {
  require(grades.size() >= puzzles.size(), "there are more puzzles than grades");
  std::ranges::transform(puzzles, grades.begin(),
                         [&](const Puzzle& puzzle) { return puzzle.difficulty(options); });
}

void prove_batch(std::span<const Puzzle> puzzles, std::span<Verdict> verdicts,
                 const BatchOptions& options) {
  require(verdicts.size() >= puzzles.size(), "there are more puzzles than verdicts");
  std::ranges::transform(puzzles, verdicts.begin(), [&](const Puzzle& puzzle) {
    return verdict_of(puzzle.state_->find({2, options.max_steps}, {}, options.isa));
  });
}

struct Batch::State {
  std::optional<Puzzle> first;
  std::size_t count = 0;
  BoardList cells;
  std::vector<BoardList> parts;
  MaskList marks;
};

Batch::Batch() : state_(std::make_unique<State>()) {}
Batch::Batch(Batch&&) noexcept = default;
Batch& Batch::operator=(Batch&&) noexcept = default;
Batch::~Batch() = default;

std::size_t Batch::size() const { return state_->count; }

void Batch::add(const Puzzle& puzzle, const RowArray& marks) {
  const Board& board = puzzle.state_->board;
  const Puzzle first = state_->first.value_or(puzzle);
  require(puzzle.kind() == first.kind() && board.size == first.size() &&
              puzzle.state_->rules == first.state_->rules,
          "the puzzles of a batch have one kind, size and set of rules");
  require(is_on_board(marks, board.size), "a mark is off the board");
  state_->first = first;
  const std::size_t bytes = std::size_t{1} * board.size.rows * line_bytes(board.size);
  state_->cells.add(board, NarrowRows(board.clue_cells, board.size).masks(), bytes);
  state_->marks.add(NarrowRows(marks, board.size).masks(), bytes);
  state_->parts.resize(board.parts.size());
  for (std::size_t i = 0; const Board& part : board.parts)
    state_->parts[i++].add(part, part.clue_cells.data(), part.size.rows * sizeof(std::uint64_t));
  ++state_->count;
}

void Batch::check(std::span<Verdict> verdicts, Isa isa) const {
  const State& state = *state_;
  require(verdicts.size() >= state.count, "there are more answers than verdicts");
  if (!state.first) return;
  const Puzzle::State& first = *state.first->state_;
  const Size size = first.board.size;
  std::vector<Stacked::Boards> parts(state.parts.size());
  std::ranges::transform(state.parts, parts.begin(), &BoardList::view);
  Stacked puzzles(first.genre, size, state.cells.view(), parts);
  Solver solver(first.rules, size, isa);
  for (std::size_t i = 0; i < state.count; ++i)
    verdicts[i] = solver.check(puzzles[i], state.marks.data() + i * size.rows * line_bytes(size));
}

std::pair<Puzzle, RowArray> generate(std::string_view kind, Size size, Making making) {
  const Genre& genre = genre_named(kind);
  require(fits<std::uint64_t>(size) && making.stars >= 1 && making.stars <= max_side,
          "an unsupported size, or count of stars");
  const Order order{size, making.stars, making.unique || making.difficulty, making.difficulty};
  Random random(seed_for(making.seed, order), making.number);
  std::optional<Draft> draft = make_draft(genre, order, making.number, random);
  if (!draft) throw std::invalid_argument("gridsieve: found no such puzzle");
  auto state = std::make_shared<Puzzle::State>(genre);
  state->board = std::move(draft->puzzle);
  return {Puzzle(std::move(state)), draft->marks};
}

}  // namespace gridsieve::marking
