#include "file_tools.hpp"

#include <fcntl.h>
#include <simdjson.h>
#include <cstdlib>
#include <filesystem>
#include <map>
#include "system/io/buffer.hpp"
#include "system/io/descriptor.hpp"

namespace gridsieve::bench {

namespace {

// Returns how many records there are.
double check_answers(const File& file, const std::string& path) {
  const std::string summary =
      run("gridsieve " + file.command + " --report summary " + file.flags + " '" + path + "'");
  const auto count = [&](const std::string& key) {
    return std::stod(summary.substr(summary.find('"' + key + "\":") + key.size() + 3));
  };
  const double share = count("valid") / count("records");
  require(file.faulty ? share > 0.35 && share < 0.65 : share == 1, file.name + ": " + summary);
  return count("records");
}

// Calls `use` with the file's whole lines, a block at a time.
template <class Use>
void read_blocks(const std::string& path, Use use) {
  constexpr std::size_t block = 256 << 10;
  const Descriptor file(open(path.c_str(), O_RDONLY));
  Buffer buffer;
  buffer.reserve(block);
  off_t offset = 0;
  for (ssize_t got = 0; (got = pread(file.get(), buffer.data(), block, offset)) > 0;) {
    const std::string_view bytes(buffer.data(), got);
    const std::string_view lines = bytes.substr(0, bytes.rfind('\n') + 1);
    use(lines);
    offset += std::ssize(lines.empty() ? bytes : lines);
  }
}

}  // namespace

std::string folder_of(Release release) {
  const char* folder =
      std::getenv(release == Release::v0_2_0 ? "GRIDSIEVE_BENCH_RELEASE" : "GRIDSIEVE_BENCH_0_3_0");
  return folder != nullptr ? folder : PROGRAM_DIR;
}

std::string pool(const std::string& flags, int count) {
  return "gridsieve generate -q --count " + std::to_string(is_smoke_run() ? 100 : count) + " " +
         flags;
}

std::string released_pool(const std::string& flags, int count) {
  return "'" + folder_of(Release::v0_3_0) + "'/" + pool(flags, count);
}

std::string shuffled(const std::string& spelling, int count) {
  return "/usr/bin/python3 '" SOURCE_DIR "/bench/shuffled.py' " + spelling + " " +
         std::to_string(is_smoke_run() ? 100 : count);
}

File file_of(std::string name, const std::string& command, std::string flags, std::uint64_t bytes) {
  return {std::move(name), [=] { return corpus(command, bytes); }, std::move(flags),
          command.find("--faulty") != std::string::npos};
}

void add_on(const File& file, std::string_view tool, const WorkOnFile& work, int iterations) {
  add({"file", file.name, tool},
      [=](benchmark::State& state) {
        static std::map<std::string, double> records_in;
        const std::string path = file.path();
        if (!records_in.contains(path)) records_in[path] = check_answers(file, path);
        // Other files may have pushed this one out of the page cache.
        run("cat '" + path + "' >/dev/null");
        work(state, path);
        state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(records_in[path]));
        state.SetBytesProcessed(state.iterations() *
                                static_cast<std::int64_t>(std::filesystem::file_size(path)));
      })
      ->UseRealTime()
      ->Iterations(iterations)
      ->Unit(benchmark::kMillisecond);
}

void add_command(const File& file, std::string_view tool, const std::string& command,
                 int iterations) {
  add_on(
      file, tool,
      [=](benchmark::State& state, const std::string& path) {
        std::string output;
        measure(state, 1, [&] { output = run("F='" + path + "'; " + command); });
        if (command.find("%M") != std::string::npos) state.counters["peak_kb"] = std::stod(output);
      },
      iterations);
}

std::string with_peak_memory(const std::string& command) {
  return "/usr/bin/time -qf %M " + command + " 2>&1 >/dev/null";
}

void add_checks(const File& file) {
  add_command(file, "wc", with_peak_memory("wc -l \"$F\""));
  for (const std::string threads : {"1", "2"}) {
    add_command(
        file, "check-" + threads,
        with_peak_memory("gridsieve check -q \"$F\" --threads " + threads + " " + file.flags));
  }
}

void bare_read(benchmark::State& state, const std::string& path) {
  measure(state, 1, [&] { read_blocks(path, [](std::string_view) {}); });
}

void bare_simdjson(benchmark::State& state, const std::string& path) {
  simdjson::dom::parser parser;
  bool all_objects = true;
  measure(state, 1, [&] {
    read_blocks(path, [&](std::string_view lines) {
      simdjson::dom::document_stream documents =
          parser.parse_many(lines.data(), lines.size(), simdjson::dom::DEFAULT_BATCH_SIZE);
      for (auto document : documents) all_objects &= document.is_object();
    });
  });
  require(all_objects, "a line that is not an object");
}

}  // namespace gridsieve::bench
