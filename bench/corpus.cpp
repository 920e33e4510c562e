#include "corpus.hpp"

#include <sys/wait.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "suite.hpp"

namespace gridsieve::bench {

namespace fs = std::filesystem;

std::string run(const std::string& command) {
  FILE* pipe = popen(("PATH='" PROGRAM_DIR "':$PATH:/usr/games; " + command).c_str(), "r");
  if (pipe == nullptr) throw std::runtime_error("cannot start: " + command);
  std::string output;
  std::array<char, 4096> bytes;
  while (const std::size_t count = std::fread(bytes.data(), 1, bytes.size(), pipe))
    output.append(bytes.data(), count);
  const int status = pclose(pipe);
  if (!WIFEXITED(status) || WEXITSTATUS(status) > 1) throw std::runtime_error("failed: " + command);
  return output;
}

std::uint64_t corpus_bytes() { return is_smoke_run() ? 200'000 : 1'000'000'000; }

std::string corpus(const std::string& command, std::uint64_t at_least) {
  const char* chosen = std::getenv("GRIDSIEVE_BENCH_CACHE");
  const fs::path folder = chosen != nullptr ? chosen : PROGRAM_DIR "/corpora";
  const fs::path file =
      folder / (std::to_string(std::hash<std::string>{}(command)) + "-" + std::to_string(at_least));
  if (!fs::exists(file)) {
    fs::create_directories(folder);
    const fs::path partial = folder / "partial";
    run("(" + command + ") > '" + partial.string() + "'");
    require(fs::file_size(partial) > 0, "nothing from " + command);
    if (std::uint64_t size = fs::file_size(partial); size < at_least) {
      std::string pool(size, '\0');
      std::ifstream(partial, std::ios::binary).read(pool.data(), std::ssize(pool));
      std::ofstream out(partial, std::ios::binary | std::ios::app);
      out.exceptions(std::ios::failbit | std::ios::badbit);
      for (; size < at_least; size += pool.size()) out << pool;
      out.close();
    }
    // Writing back must not go on during a measurement.
    run("sync '" + partial.string() + "'");
    fs::rename(partial, file);
  }
  return file.string();
}

}  // namespace gridsieve::bench
