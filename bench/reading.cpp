// Reading each kind, as a whole process on one thread, beside earlier releases.
#include "file_tools.hpp"

namespace gridsieve::bench {
namespace {

// What the command prints for each of the sides as $n, spelt by marking_records.py.
std::string respelt(const std::string& spelling, const std::string& kind,
                    const std::string& sides = "6 7 8 9 10 11 12", const std::string& flags = "") {
  return "for n in " + (is_smoke_run() ? "6" : sides) + "; do " +
         released_pool("--size $n --kind " + kind + flags, 1000) +
         "; done | /usr/bin/python3 -B '" SOURCE_DIR "/bench/marking_records.py' " + spelling +
         " " + kind;
}

struct Reading {
  std::string name;
  std::string kind;
  std::string records;  // a command that prints them
  std::uint64_t bytes;
  Release release = Release::v0_3_0;
  std::string command = "check --require consistent";
};

// Both programs must find every record valid, or for `dedupe` keep the same ones.
File add_reading(const Reading& job) {
  const std::string flags = "--kind " + job.kind;
  const File file = file_of("reading-" + job.name, job.records, flags + " --require consistent",
                            is_smoke_run() ? 0 : job.bytes);
  const std::string arguments = " " + job.command + " -q --threads 1 " + flags;
  const std::string release = program_of(job.release);
  const auto checked_path = [=] {
    // The start of the file, which must not end amid a block's rows.
    const std::string start = "sed '1000,${/^[^01]/Q}' '" + file.path() + "' | ";
    const std::string whole = arguments + (job.command == "dedupe" ? "" : " --report verdicts");
    require(run(start + "gridsieve" + whole) == run(start + release + whole), job.name);
    return file.path();
  };
  const File checked{file.name, checked_path, file.flags};
  add_command(checked, "ours", "gridsieve" + arguments + " \"$F\" >/dev/null");
  add_command(checked, "release", release + arguments + " \"$F\" >/dev/null");
  return file;
}

}  // namespace

void add_reading_benchmarks() {
  constexpr std::uint64_t bytes = 60'000'000;
  for (const std::string kind :
       {"hitori", "star-battle", "akari", "nonogram", "kakurasu", "tents"}) {
    add_reading({kind + "-lines", kind, respelt("lines", kind), bytes});
    add_on(add_reading({kind + "-arrays", kind, respelt("arrays", kind), bytes}), "simdjson",
           bare_simdjson);
    add_reading({kind + "-links", kind, respelt("links", kind), bytes / 4});
    add_reading({.name = kind + "-dedupe",
                 .kind = kind,
                 .records = respelt("lines", kind),
                 .bytes = bytes / 3,
                 .command = "dedupe"});
  }
  const auto converted = [](const std::string& kind, const std::string& sides,
                            const std::string& flags, const std::string& format) {
    return "for n in " + sides + "; do " + released_pool("--size $n --kind " + kind + flags, 1000) +
           "; done | shuf | gridsieve convert -q --only puzzle --kind " + kind + " --to " + format;
  };
  add_reading({"nurikabe-links", "nurikabe",
               converted("nurikabe", is_smoke_run() ? "6" : "6 7 8 9 10 11 12", "", "puzzlink"),
               bytes / 2});
  add_reading(
      {"unruly", "binario", converted("binario", "6 8 10 12", " --puzzles", "unruly"), bytes});
  add_reading(
      {"tango-edges", "tango", respelt("edges", "tango", "6 8 10 12", " --puzzles"), bytes});
  for (const std::string spelling : {"blocks", "packed"})
    add_reading({"binario-" + spelling, "binario", shuffled(spelling), 5 * bytes, Release::v0_2_0});
}

}  // namespace gridsieve::bench
