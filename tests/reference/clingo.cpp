#include "reference/clingo.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdio>
#include <stdexcept>

namespace reference {
namespace {

std::string facts_of(const NurikabePuzzle& puzzle) {
  std::string facts = fmt::format("size({},{}).", puzzle.rows, puzzle.columns);
  for (int i = 0; i < puzzle.rows * puzzle.columns; ++i) {
    const std::string cell = fmt::format("({},{})", i / puzzle.columns, i % puzzle.columns);
    if (puzzle.clues[i] != Nurikabe::no_clue)
      facts += fmt::format("clue({},{}).", cell, puzzle.clues[i]);
    if (puzzle.known[i] != '.')
      facts += fmt::format("known({},{}).", cell, puzzle.known[i] == '#' ? "black" : "white");
  }
  return facts;
}

double number_after(const std::string& report, const std::string& key) {
  const std::size_t at = report.find(key);
  if (at == std::string::npos) throw std::runtime_error("clingo failed: " + report);
  return std::stod(report.substr(at + key.size()));
}

}  // namespace

ClingoCount count_with_clingo(const NurikabePuzzle& puzzle, int limit) {
  const std::string command =
      fmt::format("exec clingo --models={} --quiet=2 --outf=2 --warn=none '" SOURCE_DIR
                  "/tests/reference/nurikabe.lp' - <<END\n{}\nEND",
                  limit, facts_of(puzzle));
  FILE* const output = popen(command.c_str(), "r");
  if (output == nullptr) throw std::runtime_error("cannot start clingo");
  std::string report;
  std::array<char, 4096> block{};
  while (const std::size_t size = std::fread(block.data(), 1, block.size(), output))
    report.append(block.data(), size);
  pclose(output);
  if (report.find("SATISFIABLE") == std::string::npos)
    throw std::runtime_error("clingo failed: " + report);
  return {static_cast<int>(number_after(report, "\"Number\":")),
          number_after(report, "\"Solve\":")};
}

}  // namespace reference
