#pragma once

#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace gridsieve {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

inline const std::string grid_4 = "0101/1010/0011/1100";
inline const std::string repeat_4 = "0101/1010/0101/1010";
inline const std::string open_4 = "0101/1010/0.../....";
inline const std::string grid_6 = "001101101010010101110010101100010011";
inline const std::string puzzle_6 = "0.11...0.......1.1........1.000.0...";
inline const std::string block_6 = "001101\n101010\n010101\n110010\n101100\n010011\n";

class ProgramTest : public testing::Test, protected Shell {
 protected:
  [[nodiscard]] std::string verdicts(const std::string& input,
                                     const std::string& flags = "") const {
    return run("gridsieve check --report verdicts " + flags, input).out;
  }

  // Status 2, and a message that has `words`.
  void expect_error(const std::string& commands, const std::string& words,
                    const std::string& input = "") const {
    const Result result = run(commands, input);
    EXPECT_EQ(result.status, 2) << commands << "\n" << result.err;
    EXPECT_THAT(result.out + result.err, HasSubstr(words)) << commands;
  }
};

}  // namespace gridsieve
