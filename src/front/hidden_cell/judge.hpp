#pragma once

#include <string>
#include <vector>

#include "front/hidden_cell/score.hpp"
#include "system/io/output_file.hpp"

namespace gridsieve::hidden_cell {

struct Match {
  std::vector<std::string> player;  // its command
  int n = 50;
  int cases = 50;
  std::function<Cell(int index)> hidden;  // the cell of each case
  std::uint64_t query_limit = 120;
  double timeout_seconds = 5;  // for each message
  OutputFile* transcript = nullptr;
  std::function<void()> after_case = [] {};
};

struct Outcome {
  Score score;
  std::string fault;  // of the player, if it failed
};

// Throws Failure if the player cannot be started.
Outcome judge(const Match& match);

}  // namespace gridsieve::hidden_cell
