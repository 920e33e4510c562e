// The finder of answers, on seeded replies.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include "kinds/binario/generator.hpp"
#include "kinds/binario/kind.hpp"
#include "kinds/nurikabe/generator.hpp"
#include "kinds/nurikabe/kind.hpp"
#include "read/replies/answer.hpp"
#include "read/spelling/spell.hpp"

namespace gridsieve {
namespace {

using Rows = std::vector<std::vector<std::string>>;

// `row` is a format for a row's joined cells and its number.
std::string joined(const Rows& rows, const std::string& between_cells, const std::string& row,
                   const std::string& between_rows) {
  std::vector<std::string> texts;
  texts.reserve(rows.size());
  for (const auto& cells : rows)
    texts.push_back(
        fmt::format(fmt::runtime(row), fmt::join(cells, between_cells), texts.size() + 1));
  return fmt::format("{}", fmt::join(texts, between_rows));
}

std::string table_head(std::size_t columns, bool numbered) {
  std::string names = numbered ? "| |" : "|";
  std::string rule = numbered ? "|---|" : "|";
  for (std::size_t c = 1; c <= columns; ++c) {
    names += fmt::format(fmt::runtime(numbered ? " {} |" : " Col {} |"), c);
    rule += ":---:|";
  }
  return names + "\n" + rule + "\n";
}

constexpr int spelling_count = 44;

std::string spelt(const Rows& rows, int spelling) {
  switch (spelling) {
    case 0: return joined(rows, " ", "{0}", "\n");
    case 1: return joined(rows, "", "{0}", "\n");
    case 2: return joined(rows, ", ", "    {0}", "\r\n");
    case 3: return joined(rows, " ", "**{0}**", "  \n");
    case 4: return joined(rows, " ", "Row {1}: {0}", "\n");
    case 5: return joined(rows, ", ", "- **Row {1}:** [{0}]", "\n");
    case 6: return joined(rows, " ", "{0}", "\n\n");
    case 7: return "```text\n" + joined(rows, " ", "{0}", "\n") + "\n```";
    case 8: return "The grid is [" + joined(rows, ", ", "[{0}]", ", ") + "], I think.";
    case 9: return "grid = [" + joined(rows, "', '", "['{0}']", ",\n        ") + "]";
    case 10: return "array([" + joined(rows, " ", "[{0}]", "\n ") + "])";
    case 11:
      return "{\"answer\": [\n" + joined(rows, "\",\n    \"", "  [\n    \"{0}\"\n  ]", ",\n") +
             "\n]}";
    case 12: return "[" + joined(rows, "", "\"{0}\"", ", ") + "]";
    case 13: return table_head(rows[0].size(), false) + joined(rows, " | ", "| {0} |", "\n");
    case 14:
      return table_head(rows[0].size(), true) + joined(rows, " | ", "| **{1}** | {0} |", "\n");
    case 15:
      return "$$\\boxed{\\begin{bmatrix}" + joined(rows, " & ", "{0}", " \\\\ ") +
             "\\end{bmatrix}}$$";
    case 16:
      return "\\[\n\\begin{array}{|c|c|}\n\\hline\n" +
             joined(rows, " & ", "{0} \\\\\n\\hline", "\n") + "\n\\end{array}\n\\]";
    case 17: return "So it is " + joined(rows, "", "{0}", "/") + ", surely.";
    case 18: return "Answer: " + joined(rows, " ", "{0}", " / ");
    case 19: return "The cells are `" + joined(rows, "", "{0}", "") + "`.";
    case 20: return "[" + joined(rows, ", ", "{0}", ", ") + "]";
    case 21: return "{\"grid\": \"" + joined(rows, " ", "{0}", "\\n") + "\", \"done\": true}";
    case 22: return "+---+---+\n" + joined(rows, " | ", "| {0} |\n+---+---+", "\n");
    case 23: return "**The grid:** " + joined(rows, " ", "{0}", "\n");
    case 24: return joined(rows, " ", "{1}. {0}", "\n");
    case 25: return joined(rows, " ", "{0} (balanced)", "\n");
    case 26: return joined(rows, "", "{0} ✓", "\n");
    case 27: return "[\n" + joined(rows, ", ", "  [{0}],  # row {1}", "\n") + "\n]";
    case 28: return joined(rows, " ", "Ligne {1} : {0}", "\n");
    case 29:
      return "答案如下：\n" + joined(rows, " ", "第{1}行：{0}（正确）", "\n") +
             "\n以上就是最终答案。";
    case 30: return joined(rows, ", ", "Строка {1}: {0} — всё верно", "\n");
    case 31: return joined(rows, " ", "- Zeile {1}: {0} -> 2 ones and as many zeros", "\n");
    case 32: return "The solution is " + joined(rows, " ", "{0}", "\n");
    case 33: return "<solution>" + joined(rows, " ", "{0}", "\n") + "</solution><|im_end|>";
    case 34: return joined(rows, " ", "{0}", "<br>") + "<｜end▁of▁sentence｜>";
    case 35: return joined(rows, " ", "<row>{0}</row>", "\n");
    case 36: return "\\begin{aligned}" + joined(rows, "\\ ", "&{0}", " \\\\ ") + "\\end{aligned}";
    case 37: return "{\n" + joined(rows, ", ", "  \"row_{1}\": [{0}]", ",\n") + "\n}";
    case 38: return joined(rows, " ", "**Line {1}:** {0} (2 ones) ✅", "\n\n");
    case 39: return "grid = [" + joined(rows, ", ", "[{0}], // line {1}", "\n        ") + "\n]";
    case 40: return joined(rows, " ", "{0} - no three alike", "\n");
    case 41: return "即得" + joined(rows, "", "{0}", "/") + "。";
    case 42: return joined(rows, " ", "{1}. {0} (checked)", "\n");
    default: return "(" + joined(rows, ", ", "({0})", ", ") + ")</s>";
  }
}

Rows rows_of(const Board& board, Kind kind) {
  std::string text;
  spell_rows(board, kind->codec, {}, text);
  Rows rows;
  for (std::string_view rest = text; !rest.empty();) {
    rows.emplace_back();
    for (const char cell : take_until(rest, '\n')) rows.back().emplace_back(1, cell);
  }
  return rows;
}

const std::array<const char*, 8> prose{"Let me think.",
                                       "Row 2 has three 1s, so cell (2, 3) must be 0.",
                                       "Wait: 2 + 2 = 4, and 1/2 of it is 2.",
                                       "Column 1: 0 1 0 1 0 1\nColumn 2: 1 0 1 0 1 0",
                                       "The columns are 0101, 1001, 1010, 0110.",
                                       "### Step 12 of 14\n---",
                                       "I am sure of it now!",
                                       "That is all, in 2024 terms."};

class Answers : public testing::TestWithParam<Kind> {
 protected:
  Board any_grid(Size size) {
    Board board;
    if (GetParam() == nurikabe::kind) {
      board = nurikabe::random_grid(size, 9, random_).value();
      board.know_ones_and_clues();
    } else {
      board.set_finished(size, binario::GridMaker(size, {}).grid(random_));
      if (random_.chance(0.5))
        board.ones[random_.below(size.rows)] ^= bit_at(random_.below(size.columns));
    }
    return board;
  }
  std::string some_prose() {
    return std::string("\n\n").append(prose[random_.below(prose.size())]).append("\n\n");
  }

  Random random_{17};
  ReadOptions options_{.kind = GetParam(), .alphabet = Alphabet(GetParam())};
};

TEST_P(Answers, AreTheFinalGridAloneInEverySpelling) {
  AnswerReader reader(options_);
  for (const Size size : {Size{4, 4}, {6, 6}, {8, 8}, {6, 10}, {12, 8}, {14, 14}, {20, 20}}) {
    for (int round = 0; round < 8 * spelling_count; ++round) {
      ParsedRecord parsed{.shape = {size, GetParam(), Form::puzzle}, .grid = any_grid(size)};
      parsed.grid = parsed.clues_alone();
      for (int r = 0; r < size.rows && GetParam() == binario::kind; ++r)
        parsed.grid.known[r] &= random_.next();
      std::string reply = "The puzzle:\n" +
                          spelt(rows_of(parsed.grid, GetParam()), random_.below(spelling_count)) +
                          some_prose();
      for (int drafts = random_.below(3); drafts > 0; --drafts)
        reply += spelt(rows_of(any_grid(size), GetParam()), random_.below(spelling_count)) +
                 some_prose();
      Rows rows = rows_of(any_grid(size), GetParam());
      const int spelling = round % spelling_count;
      const bool is_flat = spelling == 19 || spelling == 20;
      const int fault = round / spelling_count;
      if (fault == 0 && !is_flat && spelling != 13 && spelling != 14) rows.pop_back();
      if (fault == 1) rows[random_.below(size.rows)][1 + random_.below(size.columns - 1)] = "Z";
      if (fault == 2 && !is_flat) rows[1].pop_back();
      reply +=
          "Final answer:\n" + spelt(rows, spelling) + (random_.chance(0.5) ? some_prose() : "");

      reader.read({reply}, parsed);
      const bool is_unreadable = fault == 1 || rows[1].size() != rows[0].size();
      ASSERT_EQ(parsed.shape.solution_fault, is_unreadable ? Reason::unreadable_solution
                                             : std::ssize(rows) != size.rows ? Reason::size
                                                                             : Reason::none)
          << reply;
      if (parsed.shape.has_solution()) {
        parsed.solution.known = GetParam() == nurikabe::kind ? Lines{} : parsed.solution.known;
        ASSERT_EQ(rows_of(parsed.solution, GetParam()), rows) << reply;
      }
    }
  }
}

// Each has a place for a grid, where it does not count.
const std::array<const char*, 14> before_the_answer{
    "<think>{}</think>",
    "{}\n</think>",
    "<THINKING>\n{}\n</THINKING>",
    "<thought>{}</thought>",
    "<reasoning>I may use <think> or </think>.\n{}</reasoning>",
    "<seed:think>{}</seed:think>",
    "[THINK]{}[/THINK]",
    "◁think▷{}◁/think▷",
    "<|begin_of_thought|>{}<|end_of_thought|>",
    "<|channel>thought\n{}<channel|>",
    "<|channel|>analysis<|message|>{}<|end|><|start|>assistant<|channel|>final<|message|>",
    "analysisWe try\n{}\nassistantfinal",
    "<think><answer>{}</answer></think>",
    "{}[/think]"};
const std::array<const char*, 8> after_the_answer{"\n<think>{}",
                                                  "\n[think]\n{}\nor",
                                                  "\n<thinking>{}</think>\n{}",
                                                  "◁think▷{}",
                                                  "<|channel|>analysis\n{}",
                                                  "<reasoning>{}</reasoning>Done.",
                                                  "<|channel>thought\n{}",
                                                  "\n\n<seed:think><answer>{}</answer>"};

TEST_P(Answers, AreNeverARightGridInAPlaceThatDoesNotCount) {
  AnswerReader reader(options_);
  const auto verdict_on = [&](const std::string& reply, Size size) {
    ParsedRecord parsed{.shape = {size, GetParam(), Form::puzzle}, .grid = {size}};
    reader.read({reply}, parsed);
    if (GetParam() == nurikabe::kind) parsed.solution.known = {};
    return parsed.shape.has_solution() ? rows_of(parsed.solution, GetParam()) : Rows();
  };
  for (const Size size : {Size{4, 4}, {6, 6}, {8, 12}}) {
    for (int spelling = 0; spelling < spelling_count; ++spelling) {
      const Rows right = rows_of(any_grid(size), GetParam());
      const auto hidden = [&](const char* place) {
        const std::string grid = spelt(right, random_.below(spelling_count));
        return fmt::format(fmt::runtime(place), grid, grid);
      };
      for (const char* before : before_the_answer) {
        const Rows last = random_.chance(0.5) ? right : rows_of(any_grid(size), GetParam());
        const std::string start =
            hidden(before) + (random_.chance(0.5) ? "" : hidden("Draft:\n{}\n\nFinal:\n"));
        const std::string end = hidden(after_the_answer[random_.below(after_the_answer.size())]);
        const std::string reply = std::string(start).append(spelt(last, spelling)).append(end);
        ASSERT_EQ(verdict_on(reply, size), last) << reply;
        const std::string silent = hidden(before).append("I give up.").append(end);
        ASSERT_EQ(verdict_on(silent, size), Rows()) << silent;
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Kinds, Answers, testing::Values(binario::kind, nurikabe::kind),
                         [](const auto& each) { return std::string(each.param->name); });

}  // namespace
}  // namespace gridsieve
