// The whole program on cached files, beside wc, cat, sort, zstd, simdjson and a bare read.
#include <fcntl.h>
#include <simdjson.h>

#include <filesystem>
#include <functional>
#include <set>

#include "corpus.hpp"
#include "io/buffer.hpp"
#include "io/descriptor.hpp"
#include "suite.hpp"

namespace gridsieve::bench {
namespace {

struct File {
  std::string name;
  std::function<std::string()> path;
  std::string flags;    // that reading it takes
  bool faulty = false;  // half of it
};

std::string pool(const std::string& flags, int count = 50'000) {
  return "gridsieve generate -q --count " + std::to_string(is_smoke_run() ? 100 : count) + " " +
         flags;
}

File file_of(std::string name, const std::string& command, std::string flags = "",
             std::uint64_t bytes = corpus_bytes()) {
  return {std::move(name), [=] { return corpus(command, bytes); }, std::move(flags),
          command.find("--faulty") != std::string::npos};
}

void check_answers(const File& file, const std::string& path) {
  const std::string summary =
      run("gridsieve check --report summary " + file.flags + " '" + path + "'");
  const auto count = [&](const std::string& key) {
    return std::stod(summary.substr(summary.find('"' + key + "\":") + key.size() + 3));
  };
  const double share = count("valid") / count("records");
  require(file.faulty ? share > 0.35 && share < 0.65 : share == 1, file.name + ": " + summary);
}

template <class Work>
void add_on(const File& file, std::string_view tool, Work work, int iterations = 1) {
  add({"file", file.name, tool},
      [=](benchmark::State& state) {
        static std::set<std::string> checked;
        const std::string path = file.path();
        if (checked.insert(path).second) check_answers(file, path);
        // Other files may have pushed this one out of the page cache.
        run("cat '" + path + "' >/dev/null");
        work(state, path);
        state.SetBytesProcessed(state.iterations() *
                                static_cast<std::int64_t>(std::filesystem::file_size(path)));
      })
      ->UseRealTime()
      ->Iterations(iterations)
      ->Unit(benchmark::kMillisecond);
}

// The file is $F.
void add_command(const File& file, std::string_view tool, const std::string& command,
                 int iterations = 1) {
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

}  // namespace

void add_file_benchmarks() {
  const std::string grids = pool("--size 14");
  const std::string pairs = pool("--size 14 --puzzles", 5'000);
  const std::string consistent = "--require consistent";
  const File lines = file_of("lines", grids);
  const File faulty = file_of("faulty", pool("--size 14 --faulty 0.5"));
  const File jsonl = file_of(
      "jsonl", pairs + " | awk '{print $0, NR}' | gridsieve convert --to jsonl", consistent);
  const File zst{"zst", [=] { return corpus("zstd -c '" + lines.path() + "'"); }, consistent};
  for (const File& file :
       {lines, faulty, jsonl, zst, file_of("tenth", grids, "", corpus_bytes() / 10),
        file_of("lines6", pool("--size 6")),
        file_of("blocks", grids + " --to blocks | sed 's/./& /g; s/ $//'"),
        file_of("classic", grids + " --to classic"), file_of("crlf", grids + " | sed 's/$/\\r/'"),
        file_of("pairs", pairs, consistent),
        file_of("labelled", grids + " | awk '{print $0, \"generated/number\" NR}'"),
        file_of("masks", grids + " --to masks", "--format masks --size 14", corpus_bytes() / 4),
        file_of("nurikabe", pool("--kind nurikabe --size 10", 5'000), "--kind nurikabe",
                corpus_bytes() / 10),
        file_of("proofs", pool("--size 14 --minimal", 2'000), "", corpus_bytes() / 100)}) {
    add_checks(file);
  }
  add_on(lines, "read", bare_read);
  add_on(jsonl, "simdjson", bare_simdjson);
  add_command(zst, "zstd", "zstd -qt < \"$F\"");
  add_command(faulty, "cat", "cat \"$F\" | cat | cat >/dev/null");
  add_command(faulty, "filter", "cat \"$F\" | gridsieve filter -q | cat >/dev/null");

  const File small = file_of("small", pool("--size 14", 100), "", 0);
  add_command(small, "wc", "wc -l \"$F\"", 50);
  add_command(small, "check", "gridsieve check -q \"$F\"", 50);

  const File distinct = file_of("distinct", pool("--size 14", 10'000'000), "", 0);
  add_command(distinct, "sort", "LC_ALL=C sort -u \"$F\" >/dev/null");
  add_command(distinct, "dedupe", with_peak_memory("gridsieve dedupe -q \"$F\""));
}

}  // namespace gridsieve::bench
