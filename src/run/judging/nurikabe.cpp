// Nurikabe in the program: its kernels on batches, its faults in words, its generators and its
// solver.
#include "gridsieve/nurikabe.hpp"

#include <fmt/format.h>

#include "kinds/nurikabe/generator.hpp"
#include "kinds/nurikabe/kind.hpp"
#include "kinds/nurikabe/position.hpp"
#include "kinds/nurikabe/regions.hpp"
#include "run/judging/kind_table.hpp"
#include "system/io/failure.hpp"
#include "system/io/option_names.hpp"
#include "system/io/text.hpp"

namespace gridsieve {
namespace {

int clue_in(const Board& board, Cell cell) {
  if (!has_bit(board.clue_cells[cell.row], cell.column)) return -1;
  return board.clues[clue_index(board, cell)];
}

// The first cell where the solution has a number that the puzzle has not, or undoes a known cell.
Verdict check_givens(const ParsedRecord& parsed) {
  Lines changed{};
  for_each_clue(parsed.solution, [&](Cell cell, int number) {
    if (clue_in(parsed.grid, cell) != number) changed[cell.row] |= bit_at(cell.column);
  });
  for (int r = 0; r < parsed.shape.size.rows; ++r) {
    changed[r] |= parsed.grid.known[r] & (parsed.grid.ones[r] ^ parsed.solution.ones[r]);
    if (changed[r] != 0) return Verdict::in_cell(Reason::given, r, std::countr_zero(changed[r]));
  }
  return {};
}

Verdict judge_position(const Board& board, const JudgeOptions& options) {
  const int max_clue = options.max_clue.value_or(UINT16_MAX);
  if (options.level != Level::complete) return nurikabe::check_position(board, max_clue);
  return board.has_blank() ? find_blank(board.known, board.size)
                           : nurikabe::check_finished(board, max_clue);
}

void judge_nurikabe(Batch& batch, const JudgeOptions& options) {
  const Shape& shape = batch.shape;
  ParsedRecord parsed;
  if (shape.in_play && shape.form == Form::puzzle) {
    for (std::size_t i = 0; i < batch.count; ++i) {
      batch.load(i, parsed);
      batch.verdicts[i] = judge_position(parsed.grid, options);
    }
    return;
  }
  const bool start = shape.form == Form::puzzle && options.level != Level::complete;
  const nurikabe::Rules rules{start ? nurikabe::Stage::start : nurikabe::Stage::finished,
                              options.max_clue.value_or(UINT16_MAX)};
  with_line_type(shape.size, [&]<class Row>(Row) {
    const auto rows = [&](const Buffer& plane) {
      return std::span(plane.as<Row>(), batch.count * shape.size.rows);
    };
    const Boards& finished = shape.has_solution() ? batch.solutions : batch.grids;
    check_batch(nurikabe::Grids<Row>{shape.size, rows(finished.ones), rows(batch.grids.clue_cells),
                                     batch.grids.clues},
                batch.verdicts, rules, options.isa);
  });
  for (std::size_t i = 0; i < batch.count && shape.has_solution(); ++i) {
    Verdict& verdict = batch.verdicts[i];
    if (verdict.reason == Reason::max_clue || verdict.reason == Reason::black_clue) continue;
    batch.load(i, parsed);
    if (const Verdict given = check_givens(parsed); !given.valid()) verdict = given;
  }
}

std::string spell_clue(int number) {
  return number == nurikabe::any_size ? "?" : std::to_string(number);
}

Explanation explain_nurikabe(const ParsedRecord& parsed, Verdict verdict,
                             const JudgeOptions& options) {
  const Board board = parsed.shape.has_solution() ? parsed.solution_with_clues() : parsed.grid;
  const int height = board.size.rows;
  const Cell cell{verdict.row, verdict.column};
  const std::string at = fmt::format("at row {}, column {}", cell.row, cell.column);
  const std::string clue = fmt::format("the clue {} {}", spell_clue(clue_in(board, cell)), at);
  const auto island = [&] {
    return nurikabe::region_at(cell, nurikabe::white_cells(board.ones, board.size), height);
  };
  Lines marks{};
  marks[cell.row] = bit_at(cell.column);
  switch (verdict.reason) {
    case Reason::max_clue:
      return {fmt::format("{} is above " OPTION_SET(max_clue, "{}"), clue,
                          options.max_clue.value_or(0)),
              marks};
    case Reason::black_clue: return {clue + " is black", marks};
    case Reason::blank: return {fmt::format("the cell {} is undecided", at), marks};
    case Reason::given: return {"the solution changes the puzzle " + at, marks};
    case Reason::pool:
      marks[cell.row] = marks[cell.row + 1] = std::uint64_t{3} << cell.column;
      return {"a 2x2 pool of black cells starts " + at, marks};
    case Reason::no_clue: return {fmt::format("the island {} has no clue", at), island()};
    case Reason::split_sea:
      return {fmt::format("the black cell {} is cut off from the first one", at),
              nurikabe::region_at(cell, board.ones, height)};
    case Reason::many_clues: return {clue + " shares its island with another", island()};
    case Reason::island_size:
      return {fmt::format("{} is on an island of {}", clue, count_cells(island(), height)),
              island()};
    case Reason::clues_touch:
      marks[cell.row] = board.clue_cells[cell.row] & std::uint64_t{3} << cell.column;
      if (cell.row + 1 < height)
        marks[cell.row + 1] = board.clue_cells[cell.row + 1] & bit_at(cell.column);
      return {clue + " touches another", marks};
    case Reason::clue_sum:
      return {fmt::format("the clues add up to more than the {} cells", board.size.cells()),
              board.clue_cells};
    default: return {};
  }
}

Verdict check_nurikabe_puzzle(const ParsedRecord& parsed, const JudgeOptions& options) {
  return nurikabe::check_position(parsed.puzzle(), options.max_clue.value_or(UINT16_MAX));
}

std::string describe_nurikabe(const JudgeOptions& options) {
  return fmt::format("{}{}",
                     options.level == Level::complete ? "every grid is finished"
                     : options.in_play                ? "every grid is a position"
                                       : "a grid with no black cell is a starting position",
                     options.max_clue ? fmt::format(", clues up to {}", *options.max_clue) : "");
}

// Each thread's search keeps its memory from one puzzle to the next.
nurikabe::Search& own_search() {
  thread_local nurikabe::Search search;
  return search;
}

Maker nurikabe_maker(const GenerateOptions& generate, const JudgeOptions& options) {
  const int max_clue = options.max_clue.value_or(UINT16_MAX);
  const std::uint64_t seed = nurikabe::seed_for(generate.seed, generate.puzzles, max_clue);
  return one_at_a_time(seed, [=](Random& random, std::uint64_t /*number*/, ParsedRecord& parsed) {
    std::optional<Board> grid =
        generate.puzzles ? nurikabe::random_puzzle(generate.size, max_clue, own_search(), random)
                         : nurikabe::random_grid(generate.size, max_clue, random);
    if (!grid) {
      throw Failure(fmt::format("found no {} {}. Raise {}.", to_string(generate.size),
                                generate.puzzles ? "puzzle with one solution and few clues of 1"
                                                 : "grid with islands that small",
                                options.max_clue ? OPTION(max_clue) : OPTION(size)));
    }
    parsed.grid = std::move(*grid);
    if (random.chance(generate.faulty)) nurikabe::spoil(parsed.grid, random);
    parsed.grid.know_ones_and_clues();
    parsed.shape = {generate.size, nurikabe::kind, form_of(parsed.grid, nurikabe::kind)};
    if (!generate.puzzles) return;
    parsed.solution = parsed.grid;
    parsed.grid = parsed.clues_alone();
    parsed.shape.form = Form::pair;
  });
}

Count search_nurikabe(const ParsedRecord& parsed, const SearchLimits& limits,
                      const JudgeOptions& options, const VisitSolution& visit) {
  if (!check_nurikabe_puzzle(parsed, options).valid()) return {};
  const Board puzzle = parsed.puzzle();
  return own_search().run({puzzle, goal_of(limits, parsed)}, visit);
}

bool may_have_x_as_clue(const Shape& shape) {
  return shape.has_doubtful_marks && shape.form == Form::grid;
}
bool may_be_list(const Shape& shape) { return shape.size.columns == 3 && shape.size.rows > 2; }

// About half of a finished grid is black, and far fewer of its cells are clues.
bool has_x_as_clue(const ParsedRecord& parsed) {
  return 4 * count_cells(parsed.grid.ones, parsed.shape.size.rows) <= parsed.shape.size.cells() &&
         !nurikabe::check_finished(parsed.grid).valid();
}

// Under a size such as 5x5, the first or last column is all values.
bool is_list(const Board& board) {
  std::uint64_t all_clues = 0b101;
  for (int r = 1; r < board.size.rows; ++r)
    all_clues &= board.ones[r] == 0 ? board.clue_cells[r] : 0;
  return all_clues != 0 && (board.clue_cells[0] & all_clues) != 0 && (board.ones[0] & 0b101) == 0;
}

void refuse_doubtful_grids(Records& records, const ReadOptions& read) {
  const auto is_doubtful = [](const Batch& batch) {
    return may_have_x_as_clue(batch.shape) || may_be_list(batch.shape);
  };
  if (std::ranges::none_of(records.batches(), is_doubtful)) return;
  ParsedRecord parsed;
  records.refuse([&](const Record& record) -> std::string {
    if (!is_doubtful(record.batch())) return {};
    record.load(parsed);
    if (may_be_list(parsed.shape) && !read.size && contains(content(record.bytes()), '\n') &&
        is_list(parsed.grid))
      return "this may be a list of coordinates. To read it so, pass " OPTION(
          origin) ". If it is a grid, pass " OPTION(size) ".";
    if (!may_have_x_as_clue(parsed.shape) || !has_x_as_clue(parsed)) return {};
    records.sightings.add(Sight::x_as_clue, record.line_in_chunk());
    return "so few cells are x that it may be a clue. Write a clue of any size as ?. If x is "
           "black, pass " OPTION_SET(symbols, "x") ".";
  });
}

}  // namespace

extern const KindRules nurikabe_rules{.kind = nurikabe::kind,
                                      .default_level = Level::unique,
                                      .options = "max_clue in_play puzzles",
                                      .judge = judge_nurikabe,
                                      .explain = explain_nurikabe,
                                      .check_puzzle = check_nurikabe_puzzle,
                                      .describe_rules = describe_nurikabe,
                                      .maker = nurikabe_maker,
                                      .search = search_nurikabe,
                                      .refuse_doubtful = refuse_doubtful_grids};

}  // namespace gridsieve
