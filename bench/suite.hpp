#pragma once

#include <benchmark/benchmark.h>

#include <stdexcept>
#include <string>
#include <vector>

#include "core/simd/dispatch.hpp"

namespace gridsieve::bench {

void add_binario_benchmarks();
void add_solver_benchmarks();
void add_nurikabe_solver_benchmarks();
void add_marking_benchmarks();
void add_making_benchmarks();
void add_filtering_benchmarks();
void add_reading_benchmarks();
void add_other_kind_benchmarks();
void add_file_benchmarks();
void add_puzzle_benchmarks();
void add_scaling_benchmarks();

// Whether this run only shows that each benchmark still works, on tiny inputs.
bool is_smoke_run();

// Its name is the parts, joined by slashes.
template <class Body>
benchmark::internal::Benchmark* add(const std::vector<std::string_view>& parts, Body body) {
  std::string name;
  for (const std::string_view part : parts) name.append(name.empty() ? "" : "/").append(part);
  return benchmark::RegisterBenchmark(name.c_str(), std::move(body));
}

// Times `work`, which handles `items` things.
template <class Work>
void measure(benchmark::State& state, std::size_t items, Work work) {
  for ([[maybe_unused]] auto iteration : state) {
    work();
    benchmark::ClobberMemory();
  }
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(items));
}

// A wrong answer ends the whole run: no figure of it can be trusted.
inline void require(bool right, const std::string& what) {
  if (!right) throw std::logic_error("wrong answer: " + what);
}

inline std::vector<Isa> back_ends() {
  std::vector<Isa> found;
  for (const Isa isa : simd::all_isas) {
    if (available(isa)) found.push_back(isa);
  }
  return found;
}

}  // namespace gridsieve::bench
