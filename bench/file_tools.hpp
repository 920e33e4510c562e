// Benchmarks that run a command or a baseline on a cached file.
#pragma once

#include <functional>
#include "corpus.hpp"
#include "suite.hpp"

namespace gridsieve::bench {

struct File {
  std::string name;
  std::function<std::string()> path;
  std::string flags;    // that reading it takes
  bool faulty = false;  // half of it
  std::string command = "check";
};

enum class Release : std::uint8_t { v0_2_0, v0_3_0 };
// Its build folder. A smoke run does without it, and has ours.
std::string folder_of(Release release);
inline std::string program_of(Release release) { return "'" + folder_of(release) + "'/gridsieve"; }

// A command that prints records.
std::string pool(const std::string& flags, int count = 50'000);
// The same from the makers of release 0.3.0, for rows whose targets were set on its records.
std::string released_pool(const std::string& flags, int count);
// A command that prints them in one of the spellings of shuffled.py.
std::string shuffled(const std::string& spelling, int count = 20'000);
File file_of(std::string name, const std::string& command, std::string flags = "",
             std::uint64_t bytes = corpus_bytes());

using WorkOnFile = std::function<void(benchmark::State& state, const std::string& path)>;
void add_on(const File& file, std::string_view tool, const WorkOnFile& work, int iterations = 1);
// The file is $F.
void add_command(const File& file, std::string_view tool, const std::string& command,
                 int iterations = 1);
std::string with_peak_memory(const std::string& command);
// `wc -l`, and `check` on one thread and on two.
void add_checks(const File& file);

void bare_read(benchmark::State& state, const std::string& path);
void bare_simdjson(benchmark::State& state, const std::string& path);

}  // namespace gridsieve::bench
