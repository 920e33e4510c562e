// Grading and making puzzles of the marking kinds, as whole processes on one thread.
#include "file_tools.hpp"
#include "support/marking_puzzles.hpp"

namespace gridsieve::bench {
namespace {

// The command must print so many lines.
void add_making(const std::string& job, std::string_view who, const std::string& command,
                int count) {
  const auto body = [=](benchmark::State& state) {
    std::string made;
    measure(state, count, [&] { made = run(command); });
    require(std::ranges::count(made, '\n') == count, command);
  };
  add({"making", job, who}, body)->UseRealTime()->Iterations(1)->Unit(benchmark::kMillisecond);
}

void add_our_making(const std::string& job, std::string_view who, const std::string& program,
                    const std::string& flags, int full_count) {
  const int count = is_smoke_run() ? 5 : full_count;
  add_making(job, who,
             program + " generate --threads 1 --count " + std::to_string(count) + " " + flags,
             count);
}

void add_beside_simon_tatham(const std::string& kind, const std::string& level,
                             const std::string& game_and_parameters) {
  const std::string job = kind + "-" + level;
  const int count = is_smoke_run() ? 1 : 200;
  add_our_making(job, "ours", "gridsieve", "--size 10 --kind " + kind + " --difficulty " + level,
                 2000);
  add_making(job, "theirs", game_and_parameters + " --generate " + std::to_string(count), count);
}

}  // namespace

void add_making_benchmarks() {
  for (const std::string& kind : marking::kind_names) {
    const File file = file_of("grading-" + kind,
                              pool("--puzzles --size 10 --kind " + kind, 5000) + " | cut -d' ' -f1",
                              "--kind " + kind, is_smoke_run() ? 0 : 4'000'000);
    const std::string check = "gridsieve check -q --threads 1 \"$F\" " + file.flags;
    add_command(file, "proofs", check);
    add_command(file, "grades", check + " --facts difficulty");
  }
  add_beside_simon_tatham("akari", "easy", "sgt-lightup 10x10b20s2d0");
  add_beside_simon_tatham("akari", "medium", "sgt-lightup 10x10b20s2d1");
  add_beside_simon_tatham("akari", "hard", "sgt-lightup 10x10b20s2d2");
  add_beside_simon_tatham("tents", "easy", "sgt-tents 10x10de");
  add_beside_simon_tatham("tents", "medium", "sgt-tents 10x10dt");
  const std::string queens = "--puzzles --size 8 --kind queens";
  add_our_making("queens", "ours", "gridsieve", queens, 2000);
  add_our_making("queens", "theirs", program_of(Release::v0_3_0), queens, 2000);
}

}  // namespace gridsieve::bench
