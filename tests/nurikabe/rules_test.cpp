// Each of the solver's rules alone, on a drawing, and the grounds that they give.
#include <gmock/gmock.h>
#include <set>
#include "kinds/nurikabe/regions.hpp"
#include "kinds/nurikabe/solver/deducer.hpp"
#include "support/nurikabe_puzzles.hpp"

namespace gridsieve::nurikabe {
namespace {

class NurikabeRule : public testing::Test {
 protected:
  void start(const std::string& text) {
    plain_ = reference::nurikabe_puzzle(text);
    deducer_->reset(board_of(plain_, puzzle_of(plain_).black));
  }

  // The puzzle with the cells that are decided, or "conflict".
  [[nodiscard]] std::string drawing() const {
    if (trail_.conflict()) return "conflict";
    Plain plain = plain_;
    for (int i = 0; i < std::ssize(plain.known); ++i) {
      const Truth black = trail_[site_of({i / plain.columns, i % plain.columns})];
      plain.known[i] = black == Truth::yes ? '#' : black == Truth::no ? '+' : '.';
    }
    std::string text = text_of(plain);
    std::erase(text, ',');
    return text;
  }

  std::string after_cell_rules(const std::string& text) {
    start(text);
    settle_cells(0);
    return drawing();
  }

  // The cell rules carry what the rule finds over to the colours.
  template <class Apply>
  std::string after_island_rule(const std::string& text, Apply apply) {
    after_cell_rules(text);
    const auto rules = std::make_unique<IslandRules>(choices_, trail_);
    rules->reset();
    for (int time = 0; time < trail_.now(); ++time) {
      if (!choices_.is_colour(variable_of(trail_.at(time).literal))) rules->notice(trail_.at(time));
    }
    const int before = trail_.now();
    apply(*rules);
    settle_cells(before);
    return drawing();
  }

  template <class Rule>
  void apply_to_white_cells(const std::string& text, Rule& rule) {
    start(text);
    rule.reset();
    for (int time = 0, end = trail_.now(); time < end; ++time) {
      const Literal literal = trail_.at(time).literal;
      if (!is_yes(literal)) rule.notice_white(variable_of(literal));
    }
  }

  void settle_cells(int time) {
    for (; time < trail_.now(); ++time) CellRules(choices_, trail_).notice(trail_.at(time).literal);
  }

  Plain plain_;
  std::unique_ptr<Deducer> deducer_ = std::make_unique<Deducer>();
  Trail& trail_ = deducer_->trail;
  const Choices& choices_ = deducer_->choices;
};

TEST_F(NurikabeRule, Cells) {
  EXPECT_EQ(after_cell_rules("?.../##../#.../...."), "?.../##../#+../....");
  EXPECT_EQ(after_cell_rules("3+.+3/....."), "3+#+3/..#..");
  EXPECT_EQ(after_cell_rules("?../.##/.##"), "conflict");
}

TEST_F(NurikabeRule, ReachAndCuts) {
  const auto reach = [](IslandRules& rules) { rules.apply_reach(); };
  EXPECT_EQ(after_island_rule("..3+../", reach), "#.3+.#");
  EXPECT_EQ(after_island_rule("4#../....", reach), "4###/+++#");
  EXPECT_EQ(after_island_rule("?.#./..../..#+", reach), "?.#./.+++/..#+");
  EXPECT_EQ(after_island_rule("4.#./.#..", reach), "conflict");
}

TEST_F(NurikabeRule, Shapes) {
  const auto shapes = [](IslandRules& rules) {
    while (rules.apply_reach()) {
    }
    while (rules.apply_shapes()) {
    }
  };
  EXPECT_EQ(after_island_rule("2.../..../...?", shapes), "2.../.#../...?");
}

TEST_F(NurikabeRule, Sea) {
  const auto rule = std::make_unique<SeaRules>(choices_, trail_);
  apply_to_white_cells("#+../.+../..../?..#", *rule);
  rule->apply_cuts();
  EXPECT_EQ(drawing(), "#+../#+../##../?..#");
  apply_to_white_cells("..+./..+./++../?..#", *rule);
  EXPECT_EQ(drawing(), "+++./+++./++../?..#");
  apply_to_white_cells("#+./+?./..#", *rule);
  EXPECT_EQ(drawing(), "conflict");
}

TEST_F(NurikabeRule, Cover) {
  CoverRule rule(choices_, trail_);
  for (const auto& [text, is_short] :
       {std::pair("..../.4../..../....", false), {"4.../..../..../....", true}}) {
    apply_to_white_cells(text, rule);
    rule.apply();
    EXPECT_EQ(trail_.conflict().has_value(), is_short) << text;
  }
}

// A learned clause is sound only if this holds of every deduction.
TEST_F(NurikabeRule, EverySolutionThatMeetsTheGroundsMeetsTheDeduction) {
  Random random(4);
  std::set<Rule> rules;
  for (const char* text : {"?.../..../..../...?", "..../.7../..../....", "5.../..../...4/....",
                           "....../.?..../....5.", "3.../..../.?../...3"}) {
    start(text);
    std::vector<Lines> solutions;
    for (const std::vector<char>& cells : reference::nurikabe_solutions(plain_)) {
      Lines& black = solutions.emplace_back();
      for (int i = 0; i < std::ssize(cells); ++i)
        black[i / plain_.columns] |= static_cast<std::uint64_t>(cells[i]) << i % plain_.columns;
    }
    const auto holds_in = [&](const Lines& black, Literal literal) {
      const Variable variable = variable_of(literal);
      if (variable == never) return !is_yes(literal);
      const Cell cell = cell_at(choices_[variable].site);
      if (choices_.is_colour(variable))
        return has_bit(black[cell.row], cell.column) == is_yes(literal);
      const Cell clue = cell_at(choices_[choices_.islands()[choices_[variable].island].clue].site);
      return has_bit(region_at(clue, white_cells(black, choices_.size()), plain_.rows)[cell.row],
                     cell.column) == is_yes(literal);
    };
    const auto expect_sound = [&](const Deduction& deduction, int time) {
      if (deduction.cause.rule == assumed) return;
      rules.insert(static_cast<Rule>(deduction.cause.rule));
      Literals grounds;
      deducer_->explain(deduction, time, grounds);
      for (const Literal ground : grounds)
        ASSERT_TRUE(trail_.holds(ground) && trail_.time_of(variable_of(ground)) < time);
      for (const Lines& black : solutions) {
        ASSERT_TRUE(
            holds_in(black, deduction.literal) ||
            !std::ranges::all_of(grounds, [&](Literal ground) { return holds_in(black, ground); }))
            << text << ", rule " << static_cast<int>(deduction.cause.rule);
      }
    };
    for (int round = 0; round < 60; ++round) {
      start(text);
      while (deducer_->deduce(no_limit) && !trail_.conflict() && deducer_->next_guess(nullptr)) {
        const Site site = site_of({random.below(plain_.rows), random.below(plain_.columns)});
        if (trail_[site] == Truth::open) trail_.guess(random.chance(0.5) ? yes(site) : no(site));
      }
      for (int time = trail_.end_of(0); time < trail_.now(); ++time)
        expect_sound(trail_.at(time), time);
      if (trail_.conflict()) expect_sound(*trail_.conflict(), trail_.now());
    }
  }
  EXPECT_THAT(rules,
              testing::IsSupersetOf({Rule::follows, Rule::pool, Rule::last_choice, Rule::cover,
                                     Rule::out_of_reach, Rule::too_large, Rule::too_small,
                                     Rule::island_cut, Rule::shape, Rule::cut_off, Rule::sea_cut}));
}

}  // namespace
}  // namespace gridsieve::nurikabe
