#include "support/program_test.hpp"

namespace gridsieve {
namespace {

class Show : public ProgramTest {
 protected:
  // The drawn rows, without their numbers and spaces.
  std::string cells(const std::string& record, const std::string& flags = "") const {
    return out("gridsieve show " + flags + " | sed -n 's/^ [0-9] //p' | tr -d ' ' | paste -sd/",
               record);
  }
  std::string on_terminal(const std::string& commands) const {
    write("commands", commands);
    return out("TERM=xterm script -qec 'bash commands' /dev/null");
  }
};

TEST_F(Show, MarksTheFaultyCellsAndTheGivens) {
  EXPECT_EQ(cells(repeat_4), "0*1*0*1*/1010/0*1*0*1*/1010\n");
  EXPECT_EQ(cells("1.../1.../1.../...."), "[1]*.../[1]*.../[1]*.../....\n");
  EXPECT_EQ(cells("1.../..../..../.... " + grid_4), "[0]*101/1010/0011/1100\n");
  EXPECT_EQ(cells("5../##./##.", "--kind nurikabe"), "[5]../#*#*./#*#*.\n");
  EXPECT_EQ(cells("110/011", "--kind path"), "1*1*0/01*1*\n");
  EXPECT_EQ(
      cells(open_4 + " " + grid_4),
      "[0][1][0][1]/[1][0][1][0]/[0]0*11*/11*00*/[0][1][0][1]/[1][0][1][0]/[0]1*10*/10*01*\n");
}

TEST_F(Show, ChoosesRecords) {
  const std::string records = grid_4 + "\n" + repeat_4 + "\n" + grid_6 + "\n";
  EXPECT_EQ(out("gridsieve show --invalid | grep record", records),
            "-:2: record 2: invalid repeat row 2\n");
  EXPECT_EQ(out("(cat; yes " + grid_4 + ") | gridsieve show --record 3 | grep record", records),
            "-:3: record 3: valid\n");
  EXPECT_EQ(out("gridsieve show --svg --invalid | grep -c 'stroke-width'", records), "8\n");
  expect_error("gridsieve show --record 4", "no record 4", records);
}

TEST_F(Show, UsesColourOnATerminalUnlessToldNotTo) {
  write("set", repeat_4);
  EXPECT_THAT(on_terminal("env -u NO_COLOR gridsieve show set"), HasSubstr("\x1b["));
  EXPECT_THAT(on_terminal("NO_COLOR=1 gridsieve show set"),
              testing::AllOf(HasSubstr("repeats"), Not(HasSubstr("\x1b"))));
}

TEST_F(Show, ProgressAppearsOnlyOnATerminal) {
  const std::string slow = "(echo " + grid_4 + "; sleep 3) | gridsieve filter -o good";
  EXPECT_THAT(on_terminal(slow), HasSubstr("\r\x1b[K1 record in 0:0"));
  EXPECT_THAT(on_terminal(slow + " 2>&1 | cat"),
              testing::AllOf(HasSubstr("passed 1"), Not(HasSubstr("\x1b"))));
}

}  // namespace
}  // namespace gridsieve
