// Proofs as a generator's filter needs them, beside release 0.3.0, on one thread.
#include <chrono>
#include <map>
#include <sstream>

#include "file_tools.hpp"

namespace gridsieve::bench {
namespace {

struct Filtering {
  std::string name;
  std::string kind;
  std::string records;  // a command that prints them
  std::uint64_t bytes = 0;
  bool is_whole = false;  // if not, the time of `--require consistent` is taken off
  bool is_slow = false;
};

// Every record has a solution. Whichever program runs second must agree where both decide.
void check_verdicts(const std::string& name, const std::string& verdicts, bool is_release) {
  static std::map<std::string, std::string> first_of;
  std::istringstream own(verdicts);
  std::istringstream first(first_of.try_emplace(name, verdicts).first->second);
  for (std::string line, other; std::getline(own, line);) {
    require(std::getline(first, other) &&
                (line == other || line == "undecided" || other == "undecided"),
            name);
    require(
        line == "valid" || line == "invalid many-solutions" || (is_release && line == "undecided"),
        name);
  }
}

void add_filtering(const Filtering& job) {
  for (const bool is_release : {false, true}) {
    const auto body = [=](benchmark::State& state) {
      const std::string file = corpus(job.records, is_smoke_run() ? 0 : job.bytes);
      const std::string check = (is_release ? program_of(Release::v0_3_0) : "gridsieve") +
                                " check -q --threads 1 --report verdicts --kind " + job.kind +
                                " '" + file + "'";
      const auto seconds_of = [&](const std::string& flags) {
        const auto start = std::chrono::steady_clock::now();
        run(check + flags + " >'" + file + ".verdicts'");
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
      };
      for ([[maybe_unused]] auto iteration : state) {
        const double reading = seconds_of(" --require consistent");
        const double whole = seconds_of("");
        state.SetIterationTime(job.is_whole || is_smoke_run() ? whole
                                                              : std::max(whole - reading, 1e-6));
      }
      const std::string verdicts = run("cat '" + file + ".verdicts'");
      check_verdicts(job.name, verdicts, is_release);
      state.SetItemsProcessed(std::ranges::count(verdicts, '\n'));
    };
    auto* const row = add({"filter", job.name, is_release ? "release" : "ours"}, body);
    row->UseManualTime()->Iterations(1)->Unit(benchmark::kMillisecond);
    if (job.is_slow) row->Repetitions(1);
  }
}

void add_bare_and_pairs(const std::string& name, const std::string& kind, const std::string& flags,
                        int count, std::uint64_t bytes) {
  const std::string pairs = released_pool("--kind " + kind + " " + flags, count);
  add_filtering({name + "-puzzles", kind, pairs + " | cut -d' ' -f1", bytes});
  add_filtering({name + "-pairs", kind, pairs, 2 * bytes});
  if (bytes == 0) return;
  add_filtering({name + "-puzzles-whole", kind, pairs + " | cut -d' ' -f1", bytes, true});
  add_filtering({name + "-pairs-whole", kind, pairs, 2 * bytes, true});
}

}  // namespace

void add_filtering_benchmarks() {
  for (const auto& [kind, side] : {std::pair<std::string, std::string>("tents", "10"),
                                   {"akari", "10"},
                                   {"nonogram", "10"},
                                   {"star-battle", "8"},
                                   {"hitori", "8"},
                                   {"kakurasu", "7"}})
    add_bare_and_pairs(kind, kind, "--size " + side, 10'000, 4'000'000);
  add_bare_and_pairs("two-stars", "star-battle", "--size 10 --stars 2", 2000, 0);

  // The sides from 15 to 30 at which each kind's maker is quick.
  for (const auto& [kind, sides] : {std::pair<std::string, std::string>("tents", "15 18 20"),
                                    {"akari", "15 20 25 30"},
                                    {"nonogram", "15 20 25 30"},
                                    {"star-battle", "15 18 20"},
                                    {"hitori", "15 20 25 30"},
                                    {"kakurasu", "15"}}) {
    const std::string loop = "for n in " + (is_smoke_run() ? "6" : sides) + "; do ";
    // Hitori's proofs are a small part of its time, and Kakurasu's take long.
    const std::uint64_t bytes = kind == "hitori" ? 20'000'000 : kind == "kakurasu" ? 0 : 1'000'000;
    add_filtering(
        {kind + "-large", kind,
         loop + released_pool("--puzzles --size $n --kind " + kind, 60) + "; done | cut -d' ' -f1",
         bytes});
  }
  add_filtering({.name = "four-stars",
                 .kind = "star-battle",
                 .records = released_pool(is_smoke_run() ? "--kind queens --size 6"
                                                         : "--kind queens --size 17 --stars 4",
                                          40) +
                            " | cut -d' ' -f1"});
  add_filtering({.name = "tournament",
                 .kind = "nonogram",
                 .records = std::string("/usr/bin/python3 -B '" SOURCE_DIR "/bench/pictures.py' ") +
                            (is_smoke_run() ? "10 20" : "25 1000"),
                 .is_slow = true});

  const std::string with_some_given =
      R"( | awk '{for (i = 1; i <= length($0); ++i) printf "%s", rand() < 0.45 ? substr($0, i, 1) : "."; print "", $0}')";
  for (const std::string side : {"10", "14"}) {
    add_filtering({.name = "binario-" + side,
                   .kind = "binario",
                   .records = pool("--size " + side, 20'000) + with_some_given,
                   .bytes = 40'000'000,
                   .is_whole = true});
  }
}

}  // namespace gridsieve::bench
