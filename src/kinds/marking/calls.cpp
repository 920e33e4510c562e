// The public calls.
#include "gridsieve/marking.hpp"

#include <variant>

#include "core/board/batch_calls.hpp"
#include "core/board/board_text.hpp"
#include "core/board/proof.hpp"
#include "core/board/symmetry.hpp"
#include "kinds/marking/genre.hpp"

namespace gridsieve::marking {
namespace {

void require(bool holds, const std::string& otherwise) {
  if (!holds) throw std::invalid_argument("gridsieve: " + otherwise);
}

const Genre& genre_named(std::string_view name) {
  const auto* found = std::ranges::find_if(genres, [&](const Genre* genre) {
    return genre->traits.name == name || std::ranges::count(genre->traits.other_names, name) > 0;
  });
  require(found != genres.end(), std::string(name) + " is no marking kind");
  return **found;
}

bool is_on_board(const Lines& marks, Size size) {
  for (int r = 0; r < max_side; ++r) {
    if (marks[r] > low_bits(r < size.rows ? size.columns : 0)) return false;
  }
  return true;
}

// Boards one after another.
template <class Row>
struct Packed {
  void add(const Board& board) {
    for (const std::uint64_t row : first_lines(board.clue_cells, board.size.rows))
      cells.push_back(static_cast<Row>(row));
    numbers.insert(numbers.end(), board.clues.begin(), board.clues.end());
    starts.push_back(static_cast<std::uint32_t>(numbers.size()));
  }

  std::vector<Row> cells;
  std::vector<std::uint16_t> numbers;
  std::vector<std::uint32_t> starts{0};
};

template <class Row>
struct PackedAnswers {
  Packed<Row> puzzles;
  std::vector<Row> marks;
};

}  // namespace

struct Puzzle::State {
  const Genre& genre;
  Board board;
};

Puzzle::Puzzle(std::string_view kind, std::string_view text) {
  State state{genre_named(kind)};
  const std::string problem = read_marking_puzzle(text, &state.genre.traits, state.board);
  require(problem.empty(), problem);
  state_ = std::make_shared<State>(std::move(state));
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
  return is_on_board(marks, size()) ? check_answer(state_->genre, state_->board, marks)
                                    : Verdict{Reason::malformed};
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
  return limit == 0 ? Count{} : find_solutions(state_->genre, {state_->board, limit, max_steps});
}

Count Puzzle::for_each_solution(const std::function<bool(const RowArray&)>& visit,
                                std::uint64_t max_steps) const {
  return find_solutions(state_->genre, {state_->board, no_limit, max_steps}, visit);
}

struct Batch::State {
  std::optional<Puzzle> first;
  std::size_t count = 0;
  ByWidth<PackedAnswers> answers;
  std::array<Packed<std::uint64_t>, 2> parts;
};

Batch::Batch() : state_(std::make_unique<State>()) {}
Batch::Batch(Batch&&) noexcept = default;
Batch& Batch::operator=(Batch&&) noexcept = default;
Batch::~Batch() = default;

std::size_t Batch::size() const { return state_->count; }

void Batch::add(const Puzzle& puzzle, const RowArray& marks) {
  const Board& board = puzzle.state_->board;
  const Puzzle first = state_->first.value_or(puzzle);
  require(puzzle.kind() == first.kind() && board.size == first.size(),
          "the puzzles of a batch have one kind and size");
  require(is_on_board(marks, board.size), "a mark is off the board");
  state_->first = first;
  with_line_type(board.size, [&]<class Row>(Row) {
    PackedAnswers<Row>& answers = state_->answers.of<Row>();
    answers.puzzles.add(board);
    for (const std::uint64_t row : first_lines(marks, board.size.rows))
      answers.marks.push_back(static_cast<Row>(row));
  });
  for (std::size_t i = 0; i < board.parts.size(); ++i) state_->parts[i].add(board.parts[i]);
  ++state_->count;
}

void Batch::check(std::span<Verdict> verdicts, Isa isa) const {
  const State& state = *state_;
  require(verdicts.size() >= state.count, "there are more answers than verdicts");
  if (!state.first) return;
  const Puzzle::State& first = *state.first->state_;
  with_line_type(first.board.size, [&]<class Row>(Row) {
    const auto& [puzzles, marks] = state.answers.of<Row>();
    Answers<Row> answers{{marks.data(), puzzles.cells.data(), state.count, first.board.size},
                         puzzles.numbers.data(),
                         puzzles.starts.data()};
    for (std::size_t i = 0; i < first.board.parts.size(); ++i) {
      const Packed<std::uint64_t>& part = state.parts[i];
      answers.parts[i] = {first.board.parts[i].size.rows,
                          {part.cells.data(), part.numbers.data()},
                          part.starts.data()};
    }
    check_answers(first.genre, answers, isa, verdicts.data());
  });
}

std::pair<Puzzle, RowArray> generate(std::string_view kind, Size size, Making making) {
  const Genre& genre = genre_named(kind);
  require(fits<std::uint64_t>(size) && making.stars >= 1 && making.stars <= max_side,
          "an unsupported size, or count of stars");
  Random random(making.seed, making.number);
  std::optional<Draft> draft = make_draft(genre, {size, making.stars, making.unique}, random);
  if (!draft) throw std::invalid_argument("gridsieve: found no such puzzle");
  return {Puzzle(std::make_shared<Puzzle::State>(Puzzle::State{genre, std::move(draft->puzzle)})),
          draft->marks};
}

}  // namespace gridsieve::marking
