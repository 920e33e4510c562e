// The commands that prove, grade and make Binario puzzles, beside release 0.2.0.
#include "file_tools.hpp"

namespace gridsieve::bench {
namespace {

// The file, if there is one, is $F.
void add_timed(std::string_view job, std::string_view who, const std::string& command,
               const std::function<std::string()>& file) {
  add({"race", job, who},
      [=](benchmark::State& state) {
        const std::string with_file = file ? "F='" + file() + "'; " : "";
        if (file) run(with_file + "cat \"$F\" >/dev/null");
        measure(state, 1, [&] { run(with_file + command + " >/dev/null"); });
      })
      ->UseRealTime()
      ->Iterations(1)
      ->Unit(benchmark::kMillisecond);
}

// Where there is a file, both programs must print the same for its start.
void add_race(std::string_view job, const std::string& arguments,
              const std::function<std::string()>& path = {}) {
  const std::string ours = "gridsieve " + arguments;
  const std::string theirs = "'" + folder_of(Release::v0_2_0) + "'/" + ours;
  const auto checked_path = [=] {
    const std::string start = "head -n 2000 '" + path() + "' | ";
    require(run(start + ours) == run(start + theirs), arguments);
    return path();
  };
  const std::function<std::string()> file = path ? checked_path : path;
  const std::string rest = path ? " \"$F\" --threads " : " --threads ";
  add_timed(job, "release", theirs + rest + "1", file);
  for (const char* threads : {"1", "2"})
    add_timed(job, std::string("threads-") + threads,
              std::string(ours).append(rest).append(threads), file);
}

// The lines that the command prints for each side from 6 to 14 as $n, shuffled and repeated.
std::function<std::string()> of_mixed_sizes(const std::string& command, std::uint64_t bytes) {
  return [=] { return corpus("for n in 6 8 10 12 14; do " + command + "; done | shuf", bytes); };
}

void add_audits(const std::string& keep_some) {
  // No record is there twice, so the tables of keys grow to their full size.
  const auto fresh = [](const std::string& flags, const std::string& then = "") {
    return [=] { return corpus(pool(flags, 400'000) + then, 0); };
  };
  for (const auto& [set, file] : {std::pair("pairs", fresh("--puzzles --size 10")),
                                  {"puzzles", fresh("--puzzles --size 10", " | cut -d' ' -f1")},
                                  {"grids", fresh("--size 14")}}) {
    const std::string job = std::string("audit-") + set;
    add_timed(job, "audit", "gridsieve audit \"$F\"", file);
    add_timed(job, "apart",
              "gridsieve check -q --facts difficulty \"$F\" >/dev/null; gridsieve dedupe -q \"$F\"",
              file);
  }
  const auto thinned = [=] { return corpus(pool("--size 10", 40'000) + keep_some, 0); };
  add_timed("repair", "repair", "gridsieve repair -q \"$F\"", thinned);
  add_timed("repair", "check", "gridsieve check -q \"$F\"", thinned);
}

}  // namespace

void add_puzzle_benchmarks() {
  const auto count = [](int full) { return std::to_string(is_smoke_run() ? 20 : full); };
  if (const char* shared = std::getenv("GRIDSIEVE_SHARED")) {
    const std::string puzzles = std::string(" '") + shared + "/corpora/binarypuzzle/puzzles.txt'";
    add_checks(file_of("binarypuzzle", "for i in $(seq 20); do cat" + puzzles + "; done | shuf", "",
                       corpus_bytes() * 3 / 10));
  }
  const auto normal =
      of_mixed_sizes("sgt-unruly --generate " + count(1000) + " ${n}x${n}udn", corpus_bytes() / 25);
  add_race("check", "check -q", normal);
  add_race("solve", "solve -q", normal);
  add_race("grade", "check -q --facts difficulty", normal);
  add_race("generate", "generate --puzzles --size 14 --count " + count(30'000));
  add_race("hard", "generate --difficulty hard --size 14 --count " + count(8000));

  const std::string keep_some =
      R"( | awk '{for (i = 1; i <= length($0); ++i) printf "%s", rand() < 0.45 ? substr($0, i, 1) : "."; print ""}')";
  add_race("random", "check -q --report verdicts",
           of_mixed_sizes(pool("--size $n", 4000) + keep_some, corpus_bytes() / 50));
  add_audits(keep_some);
  add_race("minimal", "check -q",
           of_mixed_sizes(pool("--minimal --size $n", 1000), corpus_bytes() / 50));

  for (const char* way : {"pipe", "call"}) {
    for (const auto& [who, folder] :
         {std::pair("release", folder_of(Release::v0_2_0)), {"threads-1", PROGRAM_DIR}}) {
      // Python ends with 1 on an exception, which would pass for a verdict.
      add_timed(way, who,
                std::string("/usr/bin/python3 -B '" SOURCE_DIR "/bench/one_by_one.py' ")
                    .append(way)
                    .append(" '")
                    .append(folder)
                    .append("' \"$F\" || exit 2"),
                of_mixed_sizes(pool("--puzzles --size $n", 4000), 0));
    }
  }
}

}  // namespace gridsieve::bench
