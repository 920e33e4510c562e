#include <cstdlib>
#include <iostream>

#include "suite.hpp"

bool gridsieve::bench::is_smoke_run() { return std::getenv("GRIDSIEVE_BENCH_SMOKE") != nullptr; }

int main(int argc, char** argv) try {
  using namespace gridsieve::bench;
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::AddCustomContext("compiler", __VERSION__);
  benchmark::AddCustomContext("isa", std::string(name(gridsieve::best_isa())));
  add_binario_benchmarks();
  add_solver_benchmarks();
  add_nurikabe_solver_benchmarks();
  add_marking_benchmarks();
  add_making_benchmarks();
  add_filtering_benchmarks();
  add_reading_benchmarks();
  add_other_kind_benchmarks();
  add_file_benchmarks();
  add_puzzle_benchmarks();
  add_scaling_benchmarks();
  return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 2;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
