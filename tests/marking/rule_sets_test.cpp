// Any set of the kit's rules, of one kind or of several, against a brute force over plain rules.
#include <list>
#include <set>

#include "core/board/board_text.hpp"
#include "core/board/written_text.hpp"
#include "kinds/marking/draft_tools.hpp"
#include "kinds/marking/drafts.hpp"
#include "support/back_ends.hpp"
#include "support/marking_puzzles.hpp"

namespace gridsieve::marking {
namespace {

using MarkingRuleSets = EveryBackEnd;

// None, a tiny one, and the usual.
constexpr std::array<std::optional<std::uint64_t>, 3> budgets{0, 2, std::nullopt};

Lines marks_of(std::uint64_t cells, Size size) {
  Lines marks{};
  for (int r = 0; r < size.rows; ++r) marks[r] = cells >> r * size.columns & low_bits(size.columns);
  return marks;
}

// A puzzle of each kind on one board. Most of their clues come from the same marks, so that a mix
// of rules often has a solution. Akari's walls are the trees.
class EveryLayer {
 public:
  EveryLayer(Size size, Random& random) : clues{size} {
    Lines marks{};
    std::vector<int> beside(size.cells());
    for (const Cell cell : shuffled_cells(size, random)) {
      if (beside[index_of(cell, size)] > 0 || random.chance(0.3)) continue;
      flip_cell(marks, cell);
      for (const Cell other : cells_beside(cell)) {
        if (size.contains(other)) ++beside[index_of(other, size)];
      }
    }
    const auto cells_by = [&](auto number_at) {
      std::vector<int> numbers(size.cells());
      for (int i = 0; i < size.cells(); ++i)
        numbers[i] = number_at(i, has_cell(marks, {i / size.columns, i % size.columns}));
      return numbers;
    };
    const auto any_of = [&](std::initializer_list<int> numbers) {
      return numbers.begin()[random.below(static_cast<int>(numbers.size()))];
    };
    const std::vector<int> wall_numbers = cells_by([&](int i, bool is_mark) {
      return is_mark ? -1 : any_of({-1, -1, -1, solid, beside[i]});
    });
    add(hitori, cells_by([&](int, bool) {
          return any_of({-1, 1, 2, 3, 4, 5, 6, 7});
        }),
        marks, random);
    add(star_battle, cells_by([&](int i, bool) {
          return any_of({-1, solid, random.below(size.rows), i / size.columns, i / size.columns});
        }),
        marks, random);
    add(akari, wall_numbers, marks, random);
    add(nonogram, {}, marks, random);
    add(kakurasu, {}, marks, random);
    add(tents, cells_by([&](int i, bool) { return wall_numbers[i] < 0 ? -1 : solid; }), marks,
        random);
  }

  // The plain verdict under one rule.
  [[nodiscard]] std::string verdict(Rule rule, const reference::Marks& marks) const {
    const auto own = std::ranges::find_if(
        genres, [&](const Genre* genre) { return (genre->rules & rule) != 0; });
    return reference::MarkingJudge(plain_[own - genres.begin()], marks)
        .verdict(std::string(name(reason_of(rule))));
  }

  Clues clues;

 private:
  void add(const Genre& genre, const std::vector<int>& cells, const Lines& marks, Random& random) {
    Board& board = boards_.emplace_back();
    set_cells(clues.size, cells, board);
    clear_parts(board, &genre.traits);
    if (&genre == &star_battle) set_usual_number(board.parts[0], random.chance(0.8) ? 1 : 2);
    if (&genre == &nonogram) set_line_clues<Measure::runs>(marks, &genre.traits, board);
    if (&genre == &kakurasu) set_line_clues<Measure::sum>(marks, &genre.traits, board);
    if (&genre == &tents) set_line_clues<Measure::count>(marks, &genre.traits, board);
    std::string text;
    spell_line_grid(board, &genre.traits, text);
    // Some lines lose their clue, or get a wrong one.
    const std::string kind(genre.traits.name);
    if (cells.empty()) text = changed_puzzle({kind, text}, random.below(8), random).to_text();
    for (std::size_t at = text.find(':'); &genre == &tents && at < text.size(); ++at) {
      if (text[at] != ':' && text[at] != '/' && random.chance(0.3)) text[at] = '?';
    }
    EXPECT_EQ(read_marking_puzzle(text, &genre.traits, board), "") << text;
    plain_.push_back(reference::marking_puzzle(kind, text));
    const BoardClues& own = views_.emplace_back(genre, board);
    for (int layer = 0; layer < layer_count; ++layer) {
      if (clues.layers[layer].places == nullptr) clues.layers[layer] = own.layers[layer];
    }
  }

  std::list<Board> boards_;
  std::list<BoardClues> views_;
  std::vector<reference::Marking> plain_;
};

constexpr RuleSet all_rules = 2 * marks_beside_trees - 1;

// Each rule alone, each kind whole, parts of the kinds, and mixes of them.
std::vector<RuleSet> some_rule_sets(Random& random) {
  std::vector<RuleSet> sets;
  for_each_rule(all_rules, [&](Rule rule) { sets.push_back(rule); });
  const auto part_of_a_kind = [&](const Genre* genre) {
    return genre->rules & static_cast<RuleSet>(random.next() | random.next());
  };
  for (const Genre* genre : genres) {
    sets.insert(sets.end(), {genre->rules, part_of_a_kind(genre), part_of_a_kind(genre)});
    for (int mix = 0; mix < 3; ++mix)
      sets.push_back(part_of_a_kind(genre) | part_of_a_kind(genres[random.below(genres.size())]));
    sets.push_back(all_rules & static_cast<RuleSet>(random.next() & random.next()));
  }
  return sets;
}

TEST_P(MarkingRuleSets, GiveTheVerdictsAndSolutionsOfABruteForce) {
  constexpr std::size_t most_listed = 300;
  Random random(36);
  RuleSet with_solutions = 0;
  int solvable_mixes = 0;
  constexpr std::array<Size, 12> sizes{{{1, 1},
                                        {1, 6},
                                        {7, 1},
                                        {2, 2},
                                        {2, 3},
                                        {3, 2},
                                        {2, 5},
                                        {3, 3},
                                        {3, 3},
                                        {3, 3},
                                        {1, 9},
                                        {5, 2}}};
  for (std::size_t round = 0; round < 64; ++round) {
    const Size size = round < 60       ? sizes[round % sizes.size()]
                      : round % 2 == 0 ? Size{4, 3}
                                       : Size{3, 4};
    const EveryLayer puzzle(size, random);
    std::vector<RuleSet> broken(bit_at(size.cells()));
    for (std::size_t cells = 0; cells < broken.size(); ++cells) {
      const reference::Marks marks = plain_marks(marks_of(cells, size), size);
      for_each_rule(all_rules, [&](Rule rule) {
        if (puzzle.verdict(rule, marks) != "valid") broken[cells] |= rule;
      });
    }
    for (const RuleSet rules : some_rule_sets(random)) {
      SCOPED_TRACE(to_string(size) + ", rules " + std::to_string(rules));
      std::set<std::uint64_t> expected;
      for (std::size_t cells = 0; cells < broken.size(); ++cells) {
        if ((broken[cells] & rules) == 0) expected.insert(cells);
      }
      for (int answer = 0; answer < 20; ++answer) {
        const std::size_t cells = random.next() & random.next() & (broken.size() - 1);
        const Lines marks = marks_of(cells, size);
        const RuleSet faults = broken[cells] & rules;
        ASSERT_EQ(
            to_string(
                Solver(rules, size, isa()).check(puzzle.clues, NarrowRows(marks, size).masks())),
            faults == 0 ? "valid"
                        : puzzle.verdict(static_cast<Rule>(faults & (0 - faults)),
                                         plain_marks(marks, size)));
      }
      // A rule by itself is always counted to the end.
      const std::size_t limit =
          std::has_single_bit(rules) && size.cells() < 10 ? broken.size() + 1 : most_listed;
      const Lines guide = marks_of(random.next(), size);
      for (const auto budget : budgets) {
        Solver solver(rules, size, isa());
        solver.budget = budget.value_or(solver.budget);
        std::set<std::uint64_t> found;
        const Count count = solver.find(
            puzzle.clues, {.limit = limit, .guide = random.chance(0.5) ? &guide : nullptr},
            [&](const Lines& marks) {
              std::uint64_t cells = 0;
              for (int r = 0; r < size.rows; ++r) cells |= marks[r] << r * size.columns;
              return expected.contains(cells) && found.insert(cells).second;
            });
        ASSERT_FALSE(count.undecided);
        ASSERT_EQ(count.solutions, found.size()) << "budget " << solver.budget;
        ASSERT_EQ(found.size(), std::min(expected.size(), limit)) << "budget " << solver.budget;
      }
      const auto is_within = [&](RuleSet usual) { return has_all(usual, rules); };
      with_solutions |= expected.empty() ? 0 : rules;
      solvable_mixes +=
          !expected.empty() && std::ranges::none_of(usual_rule_sets, is_within) ? 1 : 0;
    }
  }
  EXPECT_EQ(with_solutions, all_rules);
  EXPECT_GT(solvable_mixes, 50);
}

// Each of these once gave a wrong count without the rest of its kind.
TEST_P(MarkingRuleSets, AreTrueByThemselves) {
  for (const auto& [genre, text, rule, solutions] :
       {std::tuple(&tents, ".../.../...:2/2/2:2/2/2", RuleSet{counts_in_lines}, 6U),
        {&akari, "1.1/..#", no_mark_on_walls | marks_beside_walls, 2},
        {&hitori, ".../.../...", unmarked_connected, 219},
        {&akari, "../..", marks_unseen, 7}}) {
    Board board;
    ASSERT_EQ(read_marking_puzzle(text, &genre->traits, board), "");
    for (const auto budget : budgets) {
      Solver solver(rule, board.size, isa());
      solver.budget = budget.value_or(solver.budget);
      EXPECT_EQ(solver.find(BoardClues(*genre, board), {}).solutions, solutions) << text;
    }
  }
}

// Too large for a brute force. The learner alone shares only the first narrowing with the small
// search, and the puzzle's own solution shows that no shortcut cuts too much.
TEST_P(MarkingRuleSets, AgreeOnLargerBoardsWhicheverWayTheyGo) {
  constexpr std::uint64_t limit = 6;
  Random random(37);
  for (const Genre* genre : genres) {
    for (const int side : {5, 7, 8, 9, 11, 12, 14, 16, 17, 20, 33}) {
      const bool is_square = genre == &star_battle;
      if (side > 12 && (genre == &kakurasu || (is_square && side > 20))) continue;
      const Size size{is_square || side <= 12 ? side : 4 + random.below(5), side};
      const Draft draft =
          make_draft(*genre, {size, side == 11 || side == 14 ? 2 : 1}, 0, random).value();
      const BoardClues clues(*genre, draft.puzzle);
      for (const RuleSet rules :
           {genre->rules, genre->rules & static_cast<RuleSet>(random.next() | random.next())}) {
        SCOPED_TRACE(std::string(genre->traits.name) + " " + to_string(size) + ", rules " +
                     std::to_string(rules));
        std::set<std::uint64_t> counts;
        for (const auto budget : budgets) {
          Solver solver(rules, size, isa());
          solver.budget = budget.value_or(solver.budget);
          std::vector<Lines> found;
          counts.insert(solver
                            .find(clues, {.limit = limit, .guide = &draft.marks},
                                  [&](const Lines& marks) {
                                    EXPECT_TRUE(Solver(rules, size)
                                                    .check(clues, NarrowRows(marks, size).masks())
                                                    .valid());
                                    EXPECT_EQ(std::ranges::count(found, marks), 0);
                                    found.push_back(marks);
                                    return true;
                                  })
                            .solutions);
          EXPECT_TRUE(found.size() == limit || std::ranges::count(found, draft.marks) == 1);
        }
        EXPECT_EQ(counts.size(), 1U);
      }
    }
  }
}

TEST_P(MarkingRuleSets, GiveUpAtTheSamePlaceOnEveryBackEndAndInABatch) {
  Random random(38);
  std::set<bool> outcomes;
  for (const Genre* genre : genres) {
    for (const int side : {7, 10, 18}) {
      const Size size{side, side};
      const Draft draft = make_draft(*genre, {size}, 0, random).value();
      const BoardClues clues(*genre, draft.puzzle);
      for (const std::uint64_t steps : {0, 10, 30, 100, 1000}) {
        const auto search = [&](Isa with) {
          std::vector<Lines> found;
          const Count count =
              Solver(genre->rules, size, with).find(clues, {2, steps}, [&](const Lines& marks) {
                found.push_back(marks);
                return true;
              });
          return std::pair(found, count.undecided);
        };
        const auto [found, is_undecided] = search(isa());
        ASSERT_EQ(std::pair(found, is_undecided), search(Isa::scalar));
        outcomes.insert(is_undecided);
        Lines first{};
        const auto quickly =
            Solver(genre->rules, size, isa()).find_quickly(clues, 2, steps, nullptr, first.data());
        if (!quickly) continue;
        ASSERT_FALSE(is_undecided);
        ASSERT_EQ(quickly->solutions, found.size());
        ASSERT_EQ(lines_of(first.data(), size), found.at(0));
      }
    }
  }
  EXPECT_EQ(outcomes.size(), 2U);
}

INSTANTIATE_TEST_SUITE_P(On, MarkingRuleSets, back_ends, back_end_name);

// Lines alone decide few of their cells, so the search has to find a whole picture.
TEST(MarkingLearner, FindsPicturesForSparseNonograms) {
  Random random(39);
  for (int round = 0; round < 4; ++round) {
    Board board;
    set_cells({25, 25}, {}, board);
    set_line_clues<Measure::runs>(random_marks(board.size, 0.33, random), &nonogram.traits, board);
    const Count count = find_solutions(nonogram, {board, {2, 300'000}}, [&](const Lines& marks) {
      return Solver(nonogram_rules, board.size)
          .check(BoardClues(nonogram, board), NarrowRows(marks, board.size).masks())
          .valid();
    });
    EXPECT_EQ(count.solutions, 2U) << round;
  }
}

}  // namespace
}  // namespace gridsieve::marking
