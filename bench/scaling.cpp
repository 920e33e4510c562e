// Jobs that have a serial part: on one thread and on two, and how their time divides among the
// stages.
#include <filesystem>
#include "file_tools.hpp"
#include "run/ops/check.hpp"
#include "run/ops/dedupe.hpp"
#include "run/ops/filter.hpp"

namespace gridsieve::bench {
namespace {

struct Job {
  File file;
  std::string command;    // check, filter or dedupe
  std::string suffix;     // of the output, which is otherwise thrown away
  bool in_parts = false;  // the input is the files of a folder beside the file
};

std::string output_of(const Job& job, const std::string& path) {
  return job.suffix.empty() ? "/dev/null" : path + ".out" + job.suffix;
}

std::vector<std::string> inputs_of(const Job& job, const std::string& path) {
  if (!job.in_parts) return {path};
  const std::string folder = path + ".parts";
  if (!std::filesystem::exists(folder))
    run("mkdir '" + folder + "' && split -a 4 -n l/" + (is_smoke_run() ? "4" : "4000") + " '" +
        path + "' '" + folder + "/'");
  std::vector<std::string> parts;
  for (const auto& part : std::filesystem::directory_iterator(folder)) parts.push_back(part.path());
  return parts;
}

void run_as_command(benchmark::State& state, const Job& job, const std::string& path,
                    const std::string& threads) {
  inputs_of(job, path);
  const std::string command = "gridsieve " + job.command + " -q --require consistent --threads " +
                              threads + " '" + path + (job.in_parts ? ".parts'/*" : "'") + " -o '" +
                              output_of(job, path) + "'";
  if (!job.suffix.empty()) std::filesystem::remove(output_of(job, path));
  measure(state, 1, [&] { run(command); });
}

void time_stages(benchmark::State& state, const Job& job, const std::string& path) {
  StageTimes times;
  const Config config({.judge = {.level = Level::consistent, .isa = best_isa()},
                       .run = {.threads = 1, .times = &times}});
  ByteSource source = ByteSource::files(inputs_of(job, path));
  const Destination to = Destination::file(output_of(job, path));
  Observer silent;
  measure(state, 1, [&] {
    const Summary summary = job.command == "check" ? check(config, source, {}, to, silent)
                            : job.command == "filter"
                                ? filter(config, source, {{to}}, silent)
                                : dedupe(config, source, {}, {to}, silent).read;
    require(summary.any_record && !summary.had_errors(), job.file.name);
  });
  // The tables of `dedupe` work side by side, so only the slowest counts.
  double serial = 0;
  double slowest_table = 0;
  for (const auto& [stage, seconds] : times.serial_seconds) {
    state.counters["stage " + stage] = seconds / times.seconds;
    if (stage.starts_with("table")) {
      slowest_table = std::max(slowest_table, seconds);
    } else {
      serial += seconds;
    }
  }
  state.counters["serial"] = (serial + slowest_table) / times.seconds;
}

}  // namespace

void add_scaling_benchmarks() {
  const std::string consistent = "--require consistent";
  const auto distinct = [](int count) { return corpus(pool("--size 14", count)); };
  const auto plain = [=](const std::string& name, int count) {
    return File{name, [=] { return distinct(count); }};
  };
  const auto packed = [=](const std::string& name, const std::string& command) {
    return File{name, [=] { return corpus("F='" + distinct(1'500'000) + "'; " + command); }};
  };
  const File gzip = packed("from-gzip", "gzip -1 < \"$F\"");
  for (const Job& job : std::vector<Job>{
           {plain("plain", 1'500'000), "check"},
           {file_of("titled", shuffled("blocks"), "", corpus_bytes() * 3 / 10), "check"},
           {plain("parts", 1'500'000), "check", "", true},
           {file_of("document", shuffled("document", 200'000), consistent, 0), "check"},
           {packed("from-ours", "gridsieve filter -q \"$F\" -o \"$F.zst\" && cat \"$F.zst\""),
            "check"},
           {packed("from-pzstd", "pzstd -qc \"$F\""), "check"},
           {gzip, "check"},
           {plain("to-gzip", 200'000), "filter", ".gz"},
           {plain("to-zstd", 500'000), "filter", ".zst"},
           {plain("deduped", 5'000'000), "dedupe"}}) {
    for (const std::string threads : {"1", "2"}) {
      add_on(job.file, "threads-" + threads, [=](benchmark::State& state, const std::string& path) {
        run_as_command(state, job, path, threads);
      });
    }
    add_on(job.file, "stages", [=](benchmark::State& state, const std::string& path) {
      time_stages(state, job, path);
    });
  }
  add_command(gzip, "gzip", "gzip -t < \"$F\"");
}

}  // namespace gridsieve::bench
